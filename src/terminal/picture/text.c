// Paints pictures as coloured block characters: scrolls and shifts what is on the screen, and then
// repaints what is still wrong.
#include "terminal/picture/text.h"

#include "terminal/picture/layout.h"
#include "terminal/picture/repaint.h"
#include "terminal/picture/scroll.h"
#include "terminal/picture/shift.h"

enum {
    MAX_BYTES_A_CELL = 96, // both colours, a jump and a glyph, and as much again for edits
    MAX_BANDS = 8,
};

struct text_painter {
    struct scene scene;
    struct patches patches;
    struct alignment unscrolled[LAYOUT_MAX_ROWS], scrolled[LAYOUT_MAX_ROWS];
    struct draft draft;
};

struct text_painter *text_painter_new(const struct canvas *canvas,
                                      const struct presentation *presentation,
                                      const struct placement *placement,
                                      const struct colours *colours)
{
    struct text_painter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    const size_t cells = (size_t)placement->columns * (size_t)placement->rows;
    painter->draft.shown = calloc(cells, sizeof(cell));
    painter->draft.bytes =
        (struct bytes){malloc(cells * MAX_BYTES_A_CELL), 0, cells * MAX_BYTES_A_CELL};
    if (!painter->draft.shown || !painter->draft.bytes.data ||
        !patches_open(&painter->patches, cells) ||
        !scene_open(&painter->scene, canvas, presentation, placement, colours)) {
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
    scene_close(&painter->scene);
    patches_close(&painter->patches);
    free(painter->draft.bytes.data);
    free(painter->draft.shown);
    free(painter);
}

void text_painter_forget_cursor(struct text_painter *painter)
{
    painter->draft.cursor = (struct cursor){CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    painter->draft.pen = PEN_UNKNOWN;
}

// Cuts the rows into bands of about equal cost, and returns how many. Each band sets most colours
// anew, so they are no narrower than they need be.
static int32_t cut_into_bands(const struct alignment *alignments, int32_t rows,
                              size_t bytes_at_a_glance, struct band bands[MAX_BANDS])
{
    int32_t total = 0;
    for (int32_t row = 0; row < rows; row++)
        total += alignments[row].cost;
    const size_t bytes = (size_t)total;
    const int32_t count = bytes <= bytes_at_a_glance
                              ? 1
                              : (int32_t)MIN(2 + bytes / (3 * bytes_at_a_glance + 1), MAX_BANDS);
    for (int32_t i = 0, row = 0, spent = 0; i < count; i++) {
        bands[i].top = row;
        while (row < rows && (i == count - 1 || spent < total * (i + 1) / count))
            spent += alignments[row++].cost;
        bands[i].bottom = row;
    }
    return count;
}

const struct bytes *text_painter_paint(struct text_painter *painter, const struct picture *picture,
                                       const struct printed_text *printed, size_t bytes_at_a_glance)
{
    struct scene *scene = &painter->scene;
    struct draft *draft = &painter->draft;
    const int32_t rows = scene->placement.rows;
    draft->bytes.length = 0;
    if (!scene_set_picture(scene, picture, printed))
        return &draft->bytes;
    memcpy(draft->shown, scene->former.looks, (size_t)scene_row(scene, rows) * sizeof(cell));

    align_band(scene, (struct band){0, rows}, 0, painter->unscrolled);
    const struct scroll scroll = scroll_plan(scene, painter->unscrolled, painter->scrolled);
    const struct alignment *alignments = scroll.down ? painter->scrolled : painter->unscrolled;
    if (scroll.down)
        scroll_rows(draft, scene, scroll);

    struct band bands[MAX_BANDS];
    const int32_t count = cut_into_bands(
        alignments, rows, scene->canvas.synchronised ? SIZE_MAX : bytes_at_a_glance, bands);
    for (int32_t i = 0; i < count; i++) {
        // The gap that a scroll leaves is filled first.
        const struct band band = bands[scroll.down < 0 ? count - 1 - i : i];
        shift_rows(draft, scene, alignments, band);
        repaint(draft, scene, &painter->patches, band);
    }
    return &draft->bytes;
}
