// The built-in font.
#ifndef TP8_MACHINE_TEXT_FONT_H
#define TP8_MACHINE_TEXT_FONT_H

#include <stdint.h>

#include "base/printed.h"

enum { FIRST_PRINTABLE = 16, FIRST_BROAD = 128 };
enum { FONT_WIDTH = 4, FONT_BROAD_WIDTH = 8, FONT_HEIGHT = 6 };
enum { FONT_ROWS = 5 }; // the first so many have all the ink

// Eight rows of eight pixels: the top row in the lowest byte, its left end in the lowest bit.
typedef uint64_t bitmap;
enum { GLYPH_SIZE = 8 };

// `character` is FIRST_PRINTABLE or more.
bitmap font_glyph(uint8_t character);

// A byte for each of the eight pixels of one of its first FONT_ROWS. Those with ink are odd.
const uint8_t *font_row(uint8_t character, int32_t row);

// A character in the usual style, as it stands when it has just been printed.
struct printed_glyph font_printed(uint8_t character, struct point at, uint8_t colour);

#endif
