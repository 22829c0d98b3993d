// Where everything lives in the console's 64 KiB.
#ifndef TP8_MACHINE_MEMORY_MAP_H
#define TP8_MACHINE_MEMORY_MAP_H

#include "base/rom.h"

enum {
    ADDR_FONT = 0x5600,
    ADDR_CARTDATA = 0x5e00,

    ADDR_DRAW_PALETTE = 0x5f00,
    ADDR_SCREEN_PALETTE = 0x5f10,
    ADDR_CLIP = 0x5f20, // left, top, right, bottom
    ADDR_CURSOR_HOME = 0x5f24,
    ADDR_PEN = 0x5f25,
    ADDR_CURSOR = 0x5f26, // x, y
    ADDR_CAMERA = 0x5f28, // x, y; 16 bits each
    ADDR_SCREEN_MODE = 0x5f2c,
    ADDR_DEVKIT = 0x5f2d,
    ADDR_PERSIST = 0x5f2e, // which state outlasts the cart
    ADDR_AUDIO_PAUSE = 0x5f2f,
    ADDR_SUPPRESS_PAUSE = 0x5f30,
    ADDR_FILL_PATTERN = 0x5f31, // 16 bits
    ADDR_FILL_FLAGS = 0x5f33,
    ADDR_COLOUR_FLAGS = 0x5f34,
    ADDR_LINE_UNSET = 0x5f35,
    ADDR_CHIPSET = 0x5f36,
    ADDR_RELOAD_FLAGS = 0x5f37,
    ADDR_TLINE_WRAP = 0x5f38,   // width, height
    ADDR_TLINE_OFFSET = 0x5f3a, // x, y
    ADDR_LINE_END = 0x5f3c,     // x, y; 16 bits each

    ADDR_AUDIO_EFFECTS = 0x5f40, // clock, reverb, distortion, low-pass
    ADDR_RANDOM = 0x5f44,        // two words
    ADDR_BUTTONS = 0x5f4c,       // a byte for each player
    ADDR_SPRITES_PAGE = 0x5f54,
    ADDR_SCREEN_PAGE = 0x5f55,
    ADDR_MAP_PAGE = 0x5f56,
    ADDR_MAP_WIDTH = 0x5f57,
    ADDR_TEXT_DEFAULTS = 0x5f58, // four bytes
    ADDR_SGET_OUTSIDE = 0x5f59,  // these three share the text defaults' bytes
    ADDR_MGET_OUTSIDE = 0x5f5a,
    ADDR_PGET_OUTSIDE = 0x5f5b,
    ADDR_REPEAT_DELAY = 0x5f5c,
    ADDR_REPEAT_INTERVAL = 0x5f5d,
    ADDR_BIT_PLANES = 0x5f5e,
    ADDR_HIGH_COLOUR = 0x5f5f,
    ADDR_SECOND_PALETTE = 0x5f60,
    ADDR_SCANLINE_BITS = 0x5f70,

    ADDR_GPIO = 0x5f80,
    ADDR_SCREEN = 0x6000,
    ADDR_UPPER = 0x8000,
    MEMORY_SIZE = 0x10000,
};

// The bits of ADDR_CHIPSET.
enum {
    CHIPSET_FOUR_DISPLAYS = 0x01,
    CHIPSET_EVEN_CIRCLES = 0x02,
    CHIPSET_NO_NEWLINE = 0x04,
    CHIPSET_DRAW_TILE_ZERO = 0x08,
    CHIPSET_CUSTOM_OUTSIDE = 0x10,
    CHIPSET_RAW_PCM = 0x20,
    CHIPSET_NO_SCROLL = 0x40,
    CHIPSET_WRAP_TEXT = 0x80,
};

#endif
