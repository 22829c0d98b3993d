// Finds words by the shapes of the built-in font, for text that print() did not put there: on a
// cart's label, in its sprites, or copied about the screen.
#ifndef TP8_LETTERING_SHAPES_H
#define TP8_LETTERING_SHAPES_H

#include "lettering/letters.h"

enum { SHAPE_KEYS = 1 << 15 };

// The character of each glyph of 3 by 5 dots, or 0.
struct shapes {
    uint8_t characters[SHAPE_KEYS];
};

// It must be all zeroes.
void shapes_init(struct shapes *shapes);

// Adds to `letters` the words that are not among them, outside the box `ignored`.
void shapes_find(const struct shapes *shapes, const struct picture *picture, struct box ignored,
                 struct letters *letters);

#endif
