// The block characters of each text form, by the dots that they fill.
#ifndef TP8_TERMINAL_PICTURE_GLYPHS_H
#define TP8_TERMINAL_PICTURE_GLYPHS_H

#include "terminal/picture/cell.h"
#include "terminal/picture/painter.h"

// How a text form divides a cell.
struct dots {
    int32_t across, down;
};

struct block_glyph {
    char utf8[4];
    int32_t length;
};

struct glyphs {
    int32_t full;                                 // the pattern with every dot set
    struct block_glyph by_pattern[CELL_PATTERNS]; // of length 0 if there is none
};

struct dots glyphs_dots(enum display_mode mode);
void glyphs_init(struct glyphs *glyphs, enum display_mode mode);

#endif
