// The part of a picture that is sent as one image, to lie over those sent before.
#ifndef TP8_TERMINAL_PICTURE_SUBIMAGE_H
#define TP8_TERMINAL_PICTURE_SUBIMAGE_H

#include "base/box.h"
#include "base/picture.h"

enum { SUBIMAGE_CLEAR = PICTURE_COLOURS }; // a colour that lets the last picture show through

struct subimage {
    struct box box;
    int32_t colour_count;
    uint8_t colours[PICTURE_COLOURS + 1];        // OVERLAY_CLEAR, if it is there, is the first
    uint8_t indices[PICTURE_SIZE][PICTURE_SIZE]; // into `colours`; set only within the box
};

// The smallest box around the pixels that differ. Its bottom is 0 if none do.
struct box subimage_bounds(const struct picture *picture, const struct picture *last);

// Copies `box` out of the picture. Unless `last` is NULL, unchanged pixels become transparent.
void subimage_cut(struct subimage *image, struct box box, const struct picture *picture,
                  const struct picture *last);

#endif
