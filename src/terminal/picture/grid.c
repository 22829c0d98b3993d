#include "terminal/picture/grid.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    LONG_RUN = 8,      // cells; a longer run takes hardly more bytes to paint
    LOWER_HALF = 2,    // as a pattern
    GOOD_CONTRAST = 80 // in brightness, between a letter and its paper
};

static bool cell_array_open(struct cell_array *array, const struct grid *grid)
{
    const int32_t cells = (int32_t)grid_row(grid, grid_unknown_row(grid) + 1) + GRID_SLACK;
    array->looks = calloc((size_t)cells, sizeof *array->looks);
    array->run_lengths = calloc((size_t)cells, sizeof *array->run_lengths);
    if (array->looks)
        cells_fill(array->looks, cells, CELL_UNKNOWN);
    return array->looks && array->run_lengths;
}

bool grid_open(struct grid *grid, const struct capabilities *caps,
               const struct presentation *presentation, const struct placement *placement,
               const struct colours *colours)
{
    *grid = (struct grid){*caps, *placement, .colours = colours};
    grid->columns = placement->exact ? placement->shown.x : placement->columns;
    grid->column_width = placement->columns / grid->columns;
    grid->tab_columns = caps->tab_width == TAB_WIDTH ? caps->columns : NO_TABS;
    glyphs_init(&grid->glyphs, placement->mode);
    for (int32_t upper = 0; upper < PICTURE_COLOURS; upper++)
        for (int32_t lower = 0; lower < PICTURE_COLOURS; lower++)
            grid->halves[upper][lower] =
                colours_cell(colours, colours->stand_in[upper], colours->stand_in[lower],
                             LOWER_HALF, grid->glyphs.full, 0);
    memset(&grid->picture, UINT8_MAX, sizeof grid->picture); // unlike any picture

    struct charset charset = presentation->charset;
    charset.has_symbols = placement->mode != DISPLAY_ASCII && caps->quadrants;
    const bool has_lettering = !placement->exact && !presentation->hides_lettering;
    if (has_lettering)
        grid->lettering = lettering_new(placement->columns, placement->rows, &charset);
    if (!placement->exact)
        grid->scaler = scaler_new(placement, colours);
    return (grid->lettering || !has_lettering) && (grid->scaler || placement->exact) &&
           cell_array_open(&grid->wanted, grid) && cell_array_open(&grid->previous, grid);
}

void grid_close(struct grid *grid)
{
    lettering_free(grid->lettering);
    free(grid->scaler);
    free(grid->wanted.looks);
    free(grid->wanted.run_lengths);
    free(grid->previous.looks);
    free(grid->previous.run_lengths);
}

// The colour with the most solid runs that have changed, where long ones count for more.
static cell commonest_solid(const struct grid *grid)
{
    int32_t counts[COLOUR_LIMIT] = {0};
    for (int32_t row = 0; row < grid->placement.rows; row += grid->column_width) {
        const ptrdiff_t end = grid_row(grid, row + 1);
        for (ptrdiff_t at = grid_row(grid, row); at < end; at += grid->wanted.run_lengths[at]) {
            const cell look = grid->wanted.looks[at];
            const int32_t length = grid->wanted.run_lengths[at];
            const bool has_changed =
                (look != grid->previous.looks[at]) | (length > grid->previous.run_lengths[at]);
            counts[cell_paper(look)] +=
                (cell_is_solid(look) & has_changed) * MIN(length * grid->column_width, LONG_RUN);
        }
    }
    int32_t best = 0;
    for (int32_t colour = 1; colour < grid->colours->count; colour++)
        if (counts[colour] > counts[best])
            best = colour;
    return cell_solid(best);
}

static void fill_exact(struct grid *grid, const bool changed[PICTURE_SIZE])
{
    const int32_t rows = grid->placement.rows, lines = grid->placement.shown.y;
    const int32_t columns = grid->columns;
    for (int32_t row = 0; row < rows; row++) {
        const int32_t upper = row * lines / rows, lower = (2 * row + 1) * lines / (2 * rows);
        if (!changed[upper] && !changed[lower])
            continue;
        cell *cells = grid->wanted.looks + grid_row(grid, row);
        for (int32_t x = 0; x < columns; x++)
            cells[x] = grid->halves[grid->picture.pixels[upper][x]][grid->picture.pixels[lower][x]];
        cells_measure_runs(cells, columns, grid->wanted.run_lengths + grid_row(grid, row));
    }
}

static int32_t contrast(const struct colours *colours, int32_t one, int32_t other)
{
    return abs(colours->brightness[one] - colours->brightness[other]);
}

// A letter's paper is the picture under it, unless that has less contrast than the cart gave it.
static cell letter_cell(const struct grid *grid, const struct lettered_cell *letter)
{
    const struct colours *colours = grid->colours;
    const int32_t ink = colours->stand_in[letter->ink];
    const int32_t backdrop = colours->stand_in[letter->backdrop];
    int32_t paper = scaler_average(grid->scaler, letter->column, letter->top, letter->bottom);
    if (contrast(colours, ink, paper) < MIN(contrast(colours, ink, backdrop), GOOD_CONTRAST) ||
        paper == ink)
        paper = backdrop;
    return letter->sign == ' ' ? cell_solid(paper)
                               : cell_make(paper, ink, CELL_PATTERNS + letter->sign);
}

static void fill_scaled(struct grid *grid, const bool changed[PICTURE_SIZE],
                        const struct lettered *lettered)
{
    cell *looks = memcpy(grid->wanted.looks, scaler_scale(grid->scaler, &grid->picture, changed),
                         (size_t)grid_row(grid, grid->placement.rows) * sizeof(cell));
    for (int32_t i = 0; lettered && i < lettered->count; i++) {
        const struct lettered_cell *letter = &lettered->cells[i];
        looks[grid_row(grid, letter->row) + letter->column] = letter_cell(grid, letter);
    }
    for (int32_t row = 0; row < grid->placement.rows; row++)
        cells_measure_runs(looks + grid_row(grid, row), grid->columns,
                           grid->wanted.run_lengths + grid_row(grid, row));
}

bool grid_set_picture(struct grid *grid, const struct picture *picture,
                      const struct printed_text *printed)
{
    const size_t count = (size_t)grid_row(grid, grid->placement.rows);
    memcpy(grid->previous.looks, grid->wanted.looks, count * sizeof *grid->wanted.looks);
    memcpy(grid->previous.run_lengths, grid->wanted.run_lengths,
           count * sizeof *grid->wanted.run_lengths);
    const struct lettered *lettered =
        grid->lettering ? lettering_apply(grid->lettering, picture, printed) : NULL;
    if (lettered)
        picture = &lettered->picture;
    bool changed[PICTURE_SIZE];
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        changed[y] = memcmp(grid->picture.pixels[y], picture->pixels[y], PICTURE_SIZE) != 0;
    grid->picture = *picture;
    if (grid->scaler)
        fill_scaled(grid, changed, lettered);
    else
        fill_exact(grid, changed);

    // Erasing reaches the window's edge, so beside a narrower picture it must use the surround.
    grid->blank = !grid->caps.erases_in_colour    ? CELL_UNKNOWN
                  : grid_reaches_right_edge(grid) ? commonest_solid(grid)
                                                  : cell_solid(surround_colour(&grid->caps));
    return memcmp(grid->previous.looks, grid->wanted.looks, count * sizeof(cell)) != 0;
}
