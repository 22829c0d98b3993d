// The keys that save a screenshot, a GIF or a label.
#ifndef TP8_APP_PLAY_CAPTURE_KEYS_H
#define TP8_APP_PLAY_CAPTURE_KEYS_H

#include "app/run/run.h"

// Each returns what to tell the user: where the file is, or what went wrong.
struct message capture_screenshot(const struct host_settings *host, struct log *log,
                                  const struct picture *picture);
struct message capture_gif(const struct run *run);

// Puts the picture in the cart if that is a .p8 file, and otherwise saves it as a screenshot is.
struct message capture_label(const struct run *run);

#endif
