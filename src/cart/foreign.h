// Tells a cart or code that is not quite a .p8 from the other files that are mistaken for carts.
#ifndef TP8_CART_FOREIGN_H
#define TP8_CART_FOREIGN_H

#include "cart/cart.h"

// True if the file is to be read as text. If not, the problem says what it is instead.
bool foreign_accept_text(const struct cart_file *file, struct problem *problem);

#endif
