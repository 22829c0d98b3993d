// Writes cells from left to right in the current two colours, folding runs of a glyph into REP.
#ifndef TP8_TERMINAL_PICTURE_GLYPH_WRITER_H
#define TP8_TERMINAL_PICTURE_GLYPH_WRITER_H

#include "terminal/picture/text_output.h"

struct glyph_writer {
    const struct grid *grid;
    struct text_output *output;
    int32_t paper, ink;
    const struct block_glyph *last_glyph; // the last that this writer wrote, or NULL
    // The pending run, which the cursor has passed but the bytes do not hold yet.
    cell look;
    int32_t length;
};

// Whether the colours suit the cell. It uses & and |, since these branches could not be predicted.
static inline bool glyph_writer_suits(const struct glyph_writer *writer, cell look)
{
    const int32_t paper = cell_paper(look), ink = cell_ink(look);
    const bool may_invert = grid_may_invert(writer->grid, look), is_block = !cell_is_letter(look);
    return ((paper == writer->paper) | ((paper == writer->ink) & may_invert)) &
           ((ink == writer->ink) | (ink == writer->paper)) & is_block;
}

// The bytes that a run takes by itself.
int32_t glyph_writer_cost(const struct glyph_writer *writer, cell look, int32_t length);

// Adds `length` cells at the cursor.
void glyph_writer_add(struct glyph_writer *writer, cell look, int32_t length);

// Writes out the pending run.
void glyph_writer_flush(struct glyph_writer *writer);

#endif
