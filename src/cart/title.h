// A cart's title and author, which PICO-8 takes from the first two comments of its code.
#ifndef TP8_CART_TITLE_H
#define TP8_CART_TITLE_H

#include "base/lines.h"
#include "cart/cart.h"

// Parts of the cart's code. Either may be empty.
struct cart_title {
    struct span title, author;
    bool is_credit; // the author came after the word "by"; if not, it is the whole second comment
};

struct cart_title cart_title(const struct cart *cart);

#endif
