// The code in a .p8.png or .p8.rom: plain, or in either of PICO-8's two compressions.
#ifndef TP8_CART_DECOMPRESS_H
#define TP8_CART_DECOMPRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DECOMPRESSED_LIMIT = 0xffff };

// A magic number, then the code's length and its compressed size, each in two big-endian bytes.
enum { COMPRESSED_HEADER_SIZE = 8 };

bool code_is_compressed(const uint8_t *bytes, size_t size);

// Writes the code, terminated. False if it is damaged.
bool decompress_code(const uint8_t *bytes, size_t size, char code[DECOMPRESSED_LIMIT + 1]);

#endif
