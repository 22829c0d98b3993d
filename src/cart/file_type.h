// Tells a cart's text, even if it is not a clean .p8, from other files that are mistaken for carts.
#ifndef TP8_CART_FILE_TYPE_H
#define TP8_CART_FILE_TYPE_H

#include "cart/cart.h"

// True if the file is to be read as text. If not, the problem says what it is instead.
bool file_type_accept_text(const struct file_contents *file, struct problem *problem);

#endif
