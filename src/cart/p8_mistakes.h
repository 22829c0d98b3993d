// Finds the mistakes in a .p8 file that reading it passes over in silence.
#ifndef TP8_CART_P8_MISTAKES_H
#define TP8_CART_P8_MISTAKES_H

#include <stdio.h>

#include "cart/cart.h"

// Writes a line of "file:line:column: cause" for each, but for at most one bad row in a section.
// Returns whether there was any.
bool p8_report_mistakes(FILE *stream, const struct file_contents *file);

#endif
