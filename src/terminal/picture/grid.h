// The picture as a grid of character cells, both as it is wanted and as it is on the screen.
#ifndef TP8_TERMINAL_PICTURE_GRID_H
#define TP8_TERMINAL_PICTURE_GRID_H

#include "lettering/lettering.h"
#include "terminal/picture/cursor_moves.h"
#include "terminal/picture/glyphs.h"
#include "terminal/picture/scaler.h"

// A loop over a block of cells may read this far past the last.
enum { GRID_SLACK = 48 };

struct cell_array {
    cell *looks;
    int16_t *run_lengths; // for each cell, as cells_measure_runs() gives it within the row
};

// Rows and columns are the picture's, from 0. In an enlarged picture a column is a pixel wide, and
// stands for `column_width` of the terminal's columns, so there is less to plan.
struct grid {
    struct capabilities caps;
    struct placement placement;
    int32_t columns, column_width;
    int32_t tab_columns; // see cursor_moves.h
    const struct colours *colours;
    struct glyphs glyphs;
    struct scaler *scaler;                         // NULL if the picture is exact
    struct lettering *lettering;                   // NULL if exact, or turned off
    cell halves[PICTURE_COLOURS][PICTURE_COLOURS]; // by the pixels above and below
    struct picture picture;
    struct cell_array wanted;
    struct cell_array previous; // what is on the screen, and then a row that is all unknown
    cell blank; // what erased and inserted cells are made to look like, or CELL_UNKNOWN
};

// Rows from `top` up to, and not including, `bottom`.
struct row_band {
    int32_t top, bottom;
};

// False if memory is short. Close the grid either way.
bool grid_open(struct grid *grid, const struct capabilities *caps,
               const struct presentation *presentation, const struct placement *placement,
               const struct colours *colours);
void grid_close(struct grid *grid);

// Makes `picture` the wanted one, taking the last to be on the screen. True if any cell differs.
bool grid_set_picture(struct grid *grid, const struct picture *picture,
                      const struct printed_text *printed);

// Where a row starts in an array of cells.
static inline ptrdiff_t grid_row(const struct grid *grid, int32_t row)
{
    return (ptrdiff_t)row * grid->columns;
}

// How many rows in succession show the same line of an enlarged picture.
static inline int32_t grid_row_step(const struct grid *grid)
{
    const int32_t rows = grid->placement.rows;
    return rows % PICTURE_SIZE == 0 ? rows / PICTURE_SIZE : 1;
}

// Whether a block cell may be painted with its two colours the other way round.
static inline bool grid_may_invert(const struct grid *grid, cell look)
{
    const int32_t opposite = (cell_pattern(look) ^ grid->glyphs.full) % CELL_PATTERNS;
    return grid->caps.draws_blocks & (grid->glyphs.by_pattern[opposite].length > 0);
}

// The row of `previous` that is all unknown.
static inline int32_t grid_unknown_row(const struct grid *grid)
{
    return grid->placement.rows;
}

static inline struct cell_position grid_cursor(const struct grid *grid, int32_t row, int32_t column)
{
    return (struct cell_position){grid->placement.row + row,
                                  grid->placement.column + column * grid->column_width};
}

// The grid's column at a position, which may lie outside the picture.
static inline int32_t grid_column_at(const struct grid *grid, struct cell_position cursor)
{
    return (cursor.column - grid->placement.column) / grid->column_width;
}

static inline bool grid_reaches_right_edge(const struct grid *grid)
{
    return grid->placement.column + grid->placement.columns == grid->caps.columns;
}

#endif
