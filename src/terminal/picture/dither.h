// Finds where a picture is dithered, and gives those pixels the colour that the eye would see.
// Scaled as they are, they would beat against the terminal's dots and make moiré.
#ifndef TP8_TERMINAL_PICTURE_DITHER_H
#define TP8_TERMINAL_PICTURE_DITHER_H

#include "base/picture.h"
#include "terminal/picture/light.h"

enum {
    DITHER_PIXELS = PICTURE_SIZE * PICTURE_SIZE,
    DITHER_REACH = 8, // a line of the result depends on those up to so far above and below
};

// For each pixel, whether it is the top left of a tile that repeats across and down, and is not all
// of one colour. Fill patterns have tiles of 2 by 2 or 4 by 4.
struct dither {
    uint8_t small_tiles[DITHER_PIXELS], large_tiles[DITHER_PIXELS];
};

void dither_find(struct dither *dither, const struct picture *picture);

// `palette` has the light of each of the picture's colours.
void dither_flatten_line(const struct dither *dither, const struct picture *picture,
                         const light *palette, int32_t y, light line[PICTURE_SIZE]);

#endif
