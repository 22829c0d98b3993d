// A frame being written as text: its bytes so far, and the state that they leave the terminal in.
#ifndef TP8_TERMINAL_PICTURE_TEXT_OUTPUT_H
#define TP8_TERMINAL_PICTURE_TEXT_OUTPUT_H

#include "terminal/picture/cursor_moves.h"
#include "terminal/picture/grid.h"
#include "terminal/picture/sgr.h"

struct text_output {
    struct buffer bytes;
    struct cell_position cursor;
    struct sgr_state sgr;
    cell *shown;
};

static inline void text_output_move(struct text_output *output, const struct grid *grid,
                                    int32_t row, int32_t column)
{
    cursor_move(&output->cursor, grid_cursor(grid, row, column), grid->tab_columns, &output->bytes);
}

// Sets the colours so that erased cells look like grid->blank, or else like the rest of the window.
static inline void text_output_prepare_erase(struct text_output *output, const struct grid *grid)
{
    if (grid->blank != CELL_UNKNOWN)
        sgr_set_erase_colour(&output->sgr, grid->colours, cell_paper(grid->blank), &output->bytes);
    else if (!grid_reaches_right_edge(grid))
        sgr_set_erase_colour(&output->sgr, grid->colours, NO_COLOUR, &output->bytes);
}

#endif
