// Turns a picture into character cells, at any size.
#ifndef TP8_TERMINAL_PICTURE_MOSAIC_H
#define TP8_TERMINAL_PICTURE_MOSAIC_H

#include "terminal/picture/colours.h"
#include "terminal/picture/glyphs.h"
#include "terminal/picture/layout.h"

// The pixels that one dot stands for, along one axis.
struct pixel_span {
    int16_t first, last;
};

enum { MOSAIC_MAX_DOTS_ACROSS = 2 * LAYOUT_MAX_DISTINCT_COLUMNS };

struct mosaic {
    struct dots dots;
    int32_t columns, rows;
    struct pixel_span across[MOSAIC_MAX_DOTS_ACROSS];
    int32_t distance[PICTURE_COLOURS][PICTURE_COLOURS];
};

void mosaic_init(struct mosaic *mosaic, enum display_mode mode, int32_t columns, int32_t rows);

// Whether any line of pixels that a row of cells depends on has changed.
bool mosaic_row_is_stale(const struct mosaic *mosaic, const bool changed[PICTURE_SIZE],
                         int32_t row);

// Whether a row of cells shows nothing but the line of pixels that the row above does.
bool mosaic_repeats_row(const struct mosaic *mosaic, int32_t row);

void mosaic_lay_row(const struct mosaic *mosaic, const struct picture *picture, int32_t row,
                    cell *cells);

#endif
