// Optical character recognition: finds words by the shapes of the built-in font, for text that
// print() did not put there: on a cart's label, in its sprites, or copied about the screen.
#ifndef TP8_LETTERING_OCR_H
#define TP8_LETTERING_OCR_H

#include "lettering/letters.h"

enum { SHAPE_KEYS = 1 << 15 };

// For each bitmap of 3 by 5 dots, the character that looks so, or 0.
struct ocr {
    uint8_t characters[SHAPE_KEYS];
};

// `ocr` must be all zeroes beforehand.
void ocr_init(struct ocr *ocr);

// Adds to `letters` the words that are not among them, outside the box `ignored`.
void ocr_find(const struct ocr *ocr, const struct picture *picture, struct box ignored,
              struct letters *letters);

#endif
