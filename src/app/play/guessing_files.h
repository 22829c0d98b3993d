// Remembers how key releases are guessed, in the data folder: each cart's style in styles/, and the
// rest in keyboard.txt. A kiosk neither reads nor writes them.
#ifndef TP8_APP_PLAY_GUESSING_FILES_H
#define TP8_APP_PLAY_GUESSING_FILES_H

#include "host/settings.h"
#include "terminal/guessing.h"

// What is missing or damaged is as for a first run.
struct guessing guessing_read(const struct host_settings *settings);

// Writes what differs from `old`. A file that cannot be written is not worth a complaint.
void guessing_write(const struct host_settings *settings, struct guessing old, struct guessing new);

#endif
