// The frame that is wanted, as cells, and the terminal that is to show it.
#ifndef TP8_TERMINAL_PICTURE_SCENE_H
#define TP8_TERMINAL_PICTURE_SCENE_H

#include "lettering/lettering.h"
#include "terminal/picture/cursor.h"
#include "terminal/picture/glyphs.h"
#include "terminal/picture/scaler.h"

// A loop over a block of cells may read this far past the last.
enum { FRAME_SLACK = 48 };

struct frame {
    cell *looks;
    int16_t *alike; // for each cell, as cells_count_alike gives it within the row
};

// Rows and columns are the picture's, from 0. In an enlarged picture a column is a pixel wide, and
// each of its cells stands for several of the terminal's, so there is less to plan.
struct scene {
    struct canvas canvas;
    struct placement placement;
    int32_t columns, column_width;
    const struct colours *colours;
    struct glyphs glyphs;
    struct scaler *scaler;                         // NULL if the picture is exact
    struct lettering *lettering;                   // NULL if so, or if it is not wanted
    cell halves[PICTURE_COLOURS][PICTURE_COLOURS]; // by the pixels above and below
    struct picture picture;
    struct frame wanted;
    struct frame former; // what is on the screen, and then a row that is all unknown
    cell blank;          // what erased and inserted cells are made to look like, or CELL_UNKNOWN
};

// Rows from `top` up to, and not including, `bottom`.
struct band {
    int32_t top, bottom;
};

// False if memory is short. It must be closed either way.
bool scene_open(struct scene *scene, const struct canvas *canvas,
                const struct presentation *presentation, const struct placement *placement,
                const struct colours *colours);
void scene_close(struct scene *scene);

// What was wanted is taken to be on the screen by now. Returns whether the picture looks any
// different.
bool scene_set_picture(struct scene *scene, const struct picture *picture,
                       const struct printed_text *printed);

// Where a row starts in an array of cells.
static inline ptrdiff_t scene_row(const struct scene *scene, int32_t row)
{
    return (ptrdiff_t)row * scene->columns;
}

// How many rows in a run are alike, because they show the same line of an enlarged picture.
static inline int32_t scene_row_step(const struct scene *scene)
{
    const int32_t rows = scene->placement.rows;
    return rows % PICTURE_SIZE == 0 ? rows / PICTURE_SIZE : 1;
}

// Whether a block cell may be painted with its two colours the other way round.
static inline bool scene_may_invert(const struct scene *scene, cell look)
{
    const int32_t opposite = (cell_pattern(look) ^ scene->glyphs.full) % CELL_PATTERNS;
    return scene->canvas.draws_blocks & (scene->glyphs.by_pattern[opposite].length > 0);
}

// The row of `former` that is all unknown.
static inline int32_t scene_unknown_row(const struct scene *scene)
{
    return scene->placement.rows;
}

static inline struct cursor scene_cursor(const struct scene *scene, int32_t row, int32_t column)
{
    return (struct cursor){scene->placement.row + row,
                           scene->placement.column + column * scene->column_width};
}

// It may lie outside the picture.
static inline int32_t scene_column_at(const struct scene *scene, struct cursor cursor)
{
    return (cursor.column - scene->placement.column) / scene->column_width;
}

static inline bool scene_reaches_right_edge(const struct scene *scene)
{
    return scene->placement.column + scene->placement.columns == scene->canvas.columns;
}

#endif
