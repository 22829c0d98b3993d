// Lettering: in a window too small for every pixel, the cart's text is taken out of the picture and
// shown as the terminal's own characters. It knows cells, but nothing else of a terminal.
#ifndef TP8_LETTERING_LETTERING_H
#define TP8_LETTERING_LETTERING_H

#include "base/picture.h"
#include "base/printed.h"
#include "lettering/charset.h"

// One terminal cell of text. Its colours are numbered as in the picture.
struct lettered_cell {
    int16_t row, column;
    int16_t top, bottom; // the lines of pixels that its phrase stood on
    uint8_t sign;        // as in struct cell_text; a space has a cell too
    uint8_t ink;
    uint8_t backdrop; // what the ink stood against: its outline, or the ground
};

struct lettered {
    struct picture picture; // without the text
    int32_t count;
    struct lettered_cell *cells;
};

struct lettering;

// For a picture shown in `columns` by `rows` cells, at most 256 by 128. NULL if memory is short.
struct lettering *lettering_new(int32_t columns, int32_t rows, const struct charset *charset);
void lettering_free(struct lettering *lettering);

// The result is valid until the next call, which compares the two texts to keep phrases steady.
const struct lettered *lettering_apply(struct lettering *lettering, const struct picture *picture,
                                       const struct printed_text *printed);

#endif
