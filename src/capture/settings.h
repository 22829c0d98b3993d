// Where screenshots and GIFs go, and how large they are. All zeroes asks for the usual.
#ifndef TP8_CAPTURE_SETTINGS_H
#define TP8_CAPTURE_SETTINGS_H

#include <stdint.h>

enum { LARGEST_SCREENSHOT_SCALE = 8, LARGEST_GIF_SCALE = 4, LONGEST_GIF_SECONDS = 120 };

struct capture_settings {
    const char *folder;
    int32_t screenshot_scale, gif_scale, gif_seconds;
};

#endif
