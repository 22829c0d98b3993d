// What the console displays: the one thing that the machine and the terminal both know.
#ifndef TP8_BASE_PICTURE_H
#define TP8_BASE_PICTURE_H

#include <stdint.h>

#include "base/box.h"

enum { PICTURE_SIZE = 128, PICTURE_COLOURS = 32 };

#define WHOLE_PICTURE ((struct box){0, 0, PICTURE_SIZE, PICTURE_SIZE})

// Colours 0-15 are the ordinary palette; 16-31 are those that PICO-8 numbers 128-143.
struct picture {
    uint8_t pixels[PICTURE_SIZE][PICTURE_SIZE];
};

// Each colour as 0xRRGGBB.
extern const uint32_t picture_palette[PICTURE_COLOURS];

#endif
