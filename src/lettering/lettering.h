// Lettering: in a window too small for every pixel, the cart's text is taken out of the picture and
// shown as the terminal's own characters. It knows cells, but nothing else of a terminal.
#ifndef TP8_LETTERING_LETTERING_H
#define TP8_LETTERING_LETTERING_H

#include "base/picture.h"
#include "base/printed.h"
#include "lettering/spelling.h"

// A cell of text. Its colours are the picture's.
struct lettered_cell {
    int16_t row, column;
    int16_t top, bottom; // the lines of pixels that its phrase stood on
    uint8_t sign;        // see spelling.h; a space between two letters is one too
    uint8_t ink;
    uint8_t backdrop; // what the ink stood against: its outline, or the ground
};

struct lettered {
    struct picture picture; // without the text
    int32_t count;
    struct lettered_cell *cells;
};

struct lettering;

// For a picture of so many cells, at most 256 by 128. NULL if memory is short.
struct lettering *lettering_new(int32_t columns, int32_t rows, const struct spelling *spelling);
void lettering_free(struct lettering *lettering);

// Valid until the next call. It remembers each picture's text, to keep the next one's steady.
const struct lettered *lettering_apply(struct lettering *lettering, const struct picture *picture,
                                       const struct printed_text *printed);

#endif
