// The keys that save a screenshot or a GIF in the data folder.
#ifndef TP8_APP_PLAY_CAPTURE_KEYS_H
#define TP8_APP_PLAY_CAPTURE_KEYS_H

#include "app/run/run.h"

// Each returns what to tell the user: where the file is, or what went wrong.
struct message capture_screenshot(const struct run *run);
struct message capture_gif(const struct run *run);

#endif
