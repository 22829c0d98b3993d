// Writes a .p8 file as an edit of another, so that every line that has not changed keeps its bytes.
#ifndef TP8_CART_P8_WRITER_H
#define TP8_CART_P8_WRITER_H

#include <stdio.h>

#include "cart/cart.h"

// A part that is NULL stays as it is.
struct p8_changes {
    const uint8_t *rom;
    const struct picture *label;
    const char *code; // P8SCII
};

// An empty `file` becomes a new cart. Any other that sections_recognise() refuses is written
// unchanged.
void p8_write(FILE *stream, const struct file_contents *file, struct p8_changes changes);

#endif
