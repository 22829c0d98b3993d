// The hexadecimal rows of a .p8 file, to and from the ROM and the label.
#ifndef TP8_CART_P8_DATA_H
#define TP8_CART_P8_DATA_H

#include <stdio.h>

#include "cart/cart.h"

// Fills the ROM and the label. Short rows end in zeroes, and what is too long is ignored.
void p8_data_read(struct cart *cart, const struct file_contents *file);

// Writes the .p8 `file` again with another ROM, and its code and label as they were. An empty
// file becomes a new cart. Any other that sections_recognise() refuses is written unchanged.
void p8_data_rewrite(FILE *stream, const struct file_contents *file,
                     const uint8_t rom[CART_ROM_SIZE]);

#endif
