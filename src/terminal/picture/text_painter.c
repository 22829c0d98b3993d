// Each frame scrolls and shifts what is on the screen, and then repaints what is still wrong.
#include "terminal/picture/text_painter.h"

#include "terminal/picture/placement.h"
#include "terminal/picture/repaint.h"
#include "terminal/picture/scroll.h"
#include "terminal/picture/shift.h"

enum {
    MAX_BYTES_A_CELL = 96, // both colours, a jump and a glyph, and as much again for edits
    MAX_BANDS = 8,
};

struct text_painter {
    struct grid grid;
    struct dirty_runs dirty;
    struct alignment unscrolled[PLACEMENT_MAX_ROWS], scrolled[PLACEMENT_MAX_ROWS];
    struct text_output output;
    bool has_scrolled;
};

struct text_painter *text_painter_new(const struct capabilities *caps,
                                      const struct presentation *presentation,
                                      const struct placement *placement,
                                      const struct colours *colours)
{
    struct text_painter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    const size_t cells = (size_t)placement->columns * (size_t)placement->rows;
    painter->output.shown = calloc(cells, sizeof(cell));
    painter->output.bytes =
        (struct buffer){malloc(cells * MAX_BYTES_A_CELL), 0, cells * MAX_BYTES_A_CELL};
    if (!painter->output.shown || !painter->output.bytes.data ||
        !dirty_runs_open(&painter->dirty, cells) ||
        !grid_open(&painter->grid, caps, presentation, placement, colours)) {
        text_painter_free(painter);
        return NULL;
    }
    text_painter_forget_cursor(painter);
    return painter;
}

void text_painter_free(struct text_painter *painter)
{
    if (!painter)
        return;
    grid_close(&painter->grid);
    dirty_runs_close(&painter->dirty);
    free(painter->output.bytes.data);
    free(painter->output.shown);
    free(painter);
}

void text_painter_forget_cursor(struct text_painter *painter)
{
    painter->output.cursor = (struct cell_position){CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    painter->output.sgr = SGR_UNKNOWN;
}

bool text_painter_has_scrolled(const struct text_painter *painter)
{
    return painter->has_scrolled;
}

// Cuts the rows into bands of about equal cost, and returns how many. Each band sets most colours
// anew, so they are no narrower than they need be.
static int32_t cut_into_bands(const struct alignment *alignments, int32_t rows,
                              size_t instant_bytes, struct row_band bands[MAX_BANDS])
{
    int32_t total = 0;
    for (int32_t row = 0; row < rows; row++)
        total += alignments[row].cost;
    const size_t bytes = (size_t)total;
    const int32_t count =
        bytes <= instant_bytes ? 1 : (int32_t)MIN(2 + bytes / (3 * instant_bytes + 1), MAX_BANDS);
    for (int32_t i = 0, row = 0, spent = 0; i < count; i++) {
        bands[i].top = row;
        while (row < rows && (i == count - 1 || spent < total * (i + 1) / count))
            spent += alignments[row++].cost;
        bands[i].bottom = row;
    }
    return count;
}

const struct buffer *text_painter_paint(struct text_painter *painter, const struct picture *picture,
                                        const struct printed_text *printed, size_t instant_bytes)
{
    struct grid *grid = &painter->grid;
    struct text_output *output = &painter->output;
    const int32_t rows = grid->placement.rows;
    output->bytes.length = 0;
    painter->has_scrolled = false;
    if (!grid_set_picture(grid, picture, printed))
        return &output->bytes;
    memcpy(output->shown, grid->previous.looks, (size_t)grid_row(grid, rows) * sizeof(cell));

    align_band(grid, (struct row_band){0, rows}, 0, painter->unscrolled);
    const struct scroll scroll = scroll_plan(grid, painter->unscrolled, painter->scrolled);
    const struct alignment *alignments = scroll.down ? painter->scrolled : painter->unscrolled;
    painter->has_scrolled = scroll.down != 0;
    if (scroll.down)
        scroll_rows(output, grid, scroll);

    struct row_band bands[MAX_BANDS];
    const int32_t count =
        cut_into_bands(alignments, rows, grid->caps.synchronised ? SIZE_MAX : instant_bytes, bands);
    for (int32_t i = 0; i < count; i++) {
        // The gap that a scroll leaves is filled first.
        const struct row_band band = bands[scroll.down < 0 ? count - 1 - i : i];
        shift_rows(output, grid, alignments, band);
        repaint(output, grid, &painter->dirty, band);
    }
    return &output->bytes;
}
