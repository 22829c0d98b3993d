// Gathers the code of a .p8 file and of all that it includes, and notes where each line is from.
#ifndef TP8_CART_P8_CODE_H
#define TP8_CART_P8_CODE_H

#include "base/lines.h"
#include "cart/cart.h"

// From `code_line` on, the code's lines are those of `file` from `file_line` on.
struct origin {
    int32_t code_line, file_line;
    char *file;
};

bool p8_code_read(struct cart *cart, const struct file_contents *file,
                  const struct cart_includer *includer, struct problem *problem);

// What follows "#include", or nothing if the line is not one.
struct span p8_include_target(struct span line);

#endif
