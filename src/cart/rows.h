// The hexadecimal rows of a .p8 file, to and from the ROM and the label.
#ifndef TP8_CART_ROWS_H
#define TP8_CART_ROWS_H

#include <stdio.h>

#include "cart/cart.h"

// Fills the ROM and the label. Short rows end in zeroes, and what is too long is ignored.
void rows_read(struct cart *cart, const struct cart_file *file);

// Writes the .p8 `file` again with another ROM, and its code and label as they were. An empty
// file becomes a new cart. Any other that sections_recognise() refuses is written unchanged.
void rows_rewrite(FILE *stream, const struct cart_file *file, const uint8_t rom[CART_ROM_SIZE]);

#endif
