// The hexadecimal rows of a .p8 file, to and from the ROM and the label.
#ifndef TP8_CART_P8_DATA_H
#define TP8_CART_P8_DATA_H

#include <stdio.h>

#include "cart/p8_sections.h"

// Fills the ROM and the label. Short rows end in zeroes, and what is too long is ignored.
void p8_data_read(struct cart *cart, const struct file_contents *file);

// How many rows a full section has; 0 for one that is not made of rows.
size_t p8_row_count(enum section section);

// How much of a row's text comes before any character that does not belong in it.
size_t p8_row_good_length(enum section section, struct span row);

// False for a row that is past the end of its section.
bool p8_row_differs(const struct cart *a, const struct cart *b, enum section section, size_t index);

// Writes no line end.
void p8_row_write(FILE *stream, const struct cart *cart, enum section section, size_t index);

#endif
