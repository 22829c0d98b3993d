// Paints pictures as coloured block characters. It drafts each frame in the ways that look
// promising, as far as time allows, and sends the shortest.
#include "terminal/picture/text.h"

#include "terminal/picture/repaint.h"
#include "terminal/picture/scroll.h"
#include "terminal/picture/shift.h"

enum {
    MAX_BYTES_A_CELL = 96, // both colours, a jump and a glyph, and as much again for edits
    MAX_BANDS = 8,
    EFFORT = 7000, // the bytes that may be drafted for a frame, which bounds the time it takes
    CLOSE_PERCENT = 140, // an approach guessed to cost more than this of the best is not drafted
    SPARSE_COST = 5000,  // guessed bytes, up to which a frame is painted at leisure
    CROWDED_COST = 8000, // and past which a large frame is painted in a hurry
};

enum { SCROLLED, SHIFTED, PLAIN, APPROACHES };

// What is done to the screen before the rest is repainted.
struct approach {
    struct scroll scroll;
    struct alignment rows[LAYOUT_MAX_ROWS];
    int32_t cost; // the sum of the rows' guesses
};

struct text_painter {
    struct scene scene;
    struct workspace workspace;
    struct approach approaches[APPROACHES];
    struct draft sent, best, trial;
    cell *shown; // by the draft in hand
};

static bool draft_open(struct draft *draft, size_t cells)
{
    draft->bytes.capacity = cells * MAX_BYTES_A_CELL;
    draft->bytes.data = malloc(draft->bytes.capacity);
    return draft->bytes.data;
}

static void draft_close(struct draft *draft)
{
    free(draft->bytes.data);
}

static void swap_drafts(struct draft *one, struct draft *other)
{
    const struct draft held = *one;
    *one = *other;
    *other = held;
}

struct text_painter *text_painter_new(const struct canvas *canvas,
                                      const struct placement *placement)
{
    struct text_painter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    const size_t cells = (size_t)placement->columns * (size_t)placement->rows;
    painter->workspace.patches.all = calloc(cells + 2, sizeof(struct patch));
    painter->shown = calloc(cells, sizeof(cell));
    if (!painter->shown || !painter->workspace.patches.all ||
        !route_open(&painter->workspace.route, cells) ||
        !scene_open(&painter->scene, canvas, placement) || !draft_open(&painter->sent, cells) ||
        !draft_open(&painter->best, cells) || !draft_open(&painter->trial, cells)) {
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
    draft_close(&painter->sent);
    draft_close(&painter->best);
    draft_close(&painter->trial);
    route_close(&painter->workspace.route);
    free(painter->workspace.patches.all);
    free(painter->shown);
    free(painter);
}

void text_painter_forget_cursor(struct text_painter *painter)
{
    painter->sent.cursor = (struct cursor){CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    painter->sent.pen = PEN_UNKNOWN;
}

// Puts the approaches worth drafting in `order`, likeliest first, and returns how many.
static int32_t plan(struct text_painter *painter, const struct approach *order[APPROACHES])
{
    const struct scene *scene = &painter->scene;
    struct approach *all = painter->approaches;
    align_band(scene, (struct band){0, scene->placement.rows}, 0, all[PLAIN].rows,
               all[SHIFTED].rows);
    all[SCROLLED].scroll = scroll_plan(scene, all[SHIFTED].rows, all[SCROLLED].rows);

    int32_t count = 0;
    for (int32_t i = all[SCROLLED].scroll.down ? SCROLLED : SHIFTED; i < APPROACHES; i++) {
        all[i].cost = 0;
        for (int32_t row = 0; row < scene->placement.rows; row++)
            all[i].cost += all[i].rows[row].cost;
        if (count == 0 || (all[i].cost != order[count - 1]->cost &&
                           100 * all[i].cost <= CLOSE_PERCENT * order[0]->cost))
            order[count++] = &all[i];
    }
    return count;
}

// Cuts the rows into bands of about equal cost.
static void cut_into_bands(const struct approach *approach, int32_t rows, struct band *bands,
                           int32_t count)
{
    int32_t row = 0;
    int32_t spent = 0;
    for (int32_t i = 0; i < count; i++) {
        bands[i].top = row;
        while (row < rows && (i == count - 1 || spent < approach->cost * (i + 1) / count))
            spent += approach->rows[row++].cost;
        bands[i].bottom = row;
    }
}

static enum pace pace_for(const struct scene *scene, int32_t cost)
{
    if (cost <= SPARSE_COST)
        return PACE_LEISURELY;
    // With more dots than pixels, the steps before this one have left less time.
    const bool has_many_dots = scene->placement.columns * scene->mosaic.dots.across > PICTURE_SIZE;
    return cost > CROWDED_COST && has_many_dots ? PACE_HURRIED : PACE_BRISK;
}

static void draft_frame(struct text_painter *painter, const struct approach *approach,
                        enum solids_order solids, int32_t band_count)
{
    const struct scene *scene = &painter->scene;
    struct draft *draft = &painter->trial;
    draft->bytes.length = 0;
    draft->pace = pace_for(scene, approach->cost);
    draft->cursor = painter->sent.cursor;
    draft->pen = painter->sent.pen;
    draft->shown = memcpy(painter->shown, scene->former.looks,
                          (size_t)scene_row(scene, scene->placement.rows) * sizeof(cell));

    if (approach->scroll.down != 0)
        scroll_rows(draft, scene, approach->scroll);
    struct band bands[MAX_BANDS];
    cut_into_bands(approach, scene->placement.rows, bands, band_count);
    for (int32_t i = 0; i < band_count; i++) {
        // The gap that a scroll leaves is filled first.
        const struct band band = bands[approach->scroll.down < 0 ? band_count - 1 - i : i];
        shift_rows(draft, scene, approach->rows, band);
        repaint(draft, scene, &painter->workspace, band, solids);
    }
}

static int32_t bands_for(size_t bytes, size_t bytes_at_a_glance)
{
    if (bytes <= bytes_at_a_glance)
        return 1;
    // Each band sets most colours anew, so they are no narrower than they need be.
    return (int32_t)MIN(2 + bytes / (3 * bytes_at_a_glance + 1), MAX_BANDS);
}

static void draft_best(struct text_painter *painter, size_t bytes_at_a_glance)
{
    const struct approach *order[APPROACHES];
    const int32_t count = plan(painter, order);
    int32_t bands = bands_for((size_t)order[0]->cost, bytes_at_a_glance);
    draft_frame(painter, order[0], SOLIDS_LAST, bands);
    if (bands == 1 && painter->trial.bytes.length > bytes_at_a_glance) {
        bands = bands_for(painter->trial.bytes.length, bytes_at_a_glance);
        draft_frame(painter, order[0], SOLIDS_LAST, bands);
    }
    swap_drafts(&painter->best, &painter->trial);

    const size_t affordable = EFFORT / MAX(painter->best.bytes.length, 1);
    for (size_t i = 1; i < MIN(affordable, (size_t)count * SOLIDS_ORDERS); i++) {
        draft_frame(painter, order[i / SOLIDS_ORDERS], (enum solids_order)(i % SOLIDS_ORDERS),
                    bands);
        if (painter->trial.bytes.length < painter->best.bytes.length)
            swap_drafts(&painter->best, &painter->trial);
    }
}

const struct bytes *text_painter_paint(struct text_painter *painter, const struct picture *picture,
                                       size_t bytes_at_a_glance)
{
    struct scene *scene = &painter->scene;
    painter->sent.bytes.length = 0;
    if (!scene_set_picture(scene, picture))
        return &painter->sent.bytes;
    draft_best(painter, scene->canvas.synchronised ? SIZE_MAX : bytes_at_a_glance);
    swap_drafts(&painter->sent, &painter->best);
    return &painter->sent.bytes;
}
