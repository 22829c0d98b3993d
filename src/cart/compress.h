// Compresses code for a .p8.png or .p8.rom, in the format that PICO-8 has written since 0.2.0.
#ifndef TP8_CART_COMPRESS_H
#define TP8_CART_COMPRESS_H

#include "cart/cart.h"

enum { COMPRESSED_LIMIT = 0x8000 - CART_ROM_SIZE }; // the room that a cart has for its code

// Observed: PICO-8 neither counts nor stores the end of the last line.
size_t code_character_count(const struct cart *cart);

enum code_form { CODE_COMPRESSED, CODE_SMALLEST }; // the smallest form may be the plain code

// Writes as much as fits, padded with zeroes, and sets `*size` to the whole size in bytes. The code
// has at most DECOMPRESSED_LIMIT characters, none of them zero. False for want of memory.
bool compress_code(const char *code, size_t length, enum code_form form,
                   uint8_t bytes[COMPRESSED_LIMIT], size_t *size);

#endif
