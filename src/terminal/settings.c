#include "terminal/settings.h"

const char *const display_names[] = {
    [DISPLAY_AUTO] = "auto",
    [DISPLAY_HALF_BLOCKS] = "half-blocks",
    [DISPLAY_QUADRANTS] = "quadrants",
    [DISPLAY_SEXTANTS] = "sextants",
    [DISPLAY_OCTANTS] = "octants",
    [DISPLAY_KITTY] = "kitty",
    [DISPLAY_SIXEL] = "sixel",
    [DISPLAY_ASCII] = "ascii",
    NULL,
};

const char *const keyboard_names[] = {
    [KEYBOARD_AUTO] = "auto",
    [KEYBOARD_PLAIN] = "plain",
    [KEYBOARD_KITTY] = "kitty",
    [KEYBOARD_WIN32] = "win32",
    NULL,
};

const char *const depth_names[] = {
    [COLOURS_16] = "16",
    [COLOURS_256] = "256",
    [COLOURS_24_BIT] = "24-bit",
    NULL,
};
