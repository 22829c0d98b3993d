// Measures a cart's code against PICO-8's limits.
#ifndef TP8_APP_AUTHOR_LIMITS_H
#define TP8_APP_AUTHOR_LIMITS_H

#include "cart/cart.h"

enum { MOST_EXCESSES = 2 }; // the tokens, and one of the characters and the compressed size

struct code_measure {
    size_t characters;
    bool is_compressed;                     // not if there are too many characters
    size_t compressed_size;                 // in bytes
    struct problem excesses[MOST_EXCESSES]; // the limits that the cart is past
    size_t excess_count;
};

struct code_measure limits_measure(const struct cart *cart, size_t tokens);

#endif
