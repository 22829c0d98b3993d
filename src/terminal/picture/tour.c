// Paints the patches that suit one pen, in an order that keeps the cursor's moves short.
//
// Each step goes to the patch that is cheapest to reach: by moving the cursor, or by painting on
// along the row, over cells that look the same already or that a later pen will paint again.
#include "terminal/picture/tour.h"

#include "terminal/picture/brush.h"
#include "terminal/picture/layout.h"

// In bytes, fitted to real carts.
enum {
    FAR = 6,           // from this cost on, going back to the first patch left is as good
    HANDY = 5,         // the most that is paid to paint on to a patch that could wait
    INK_SURCHARGE = 2, // a full block is this much longer than a space
};

enum { MAX_OVERPAINTED = 8 }; // patches; looking further ahead gains nothing

struct tour {
    struct brush brush;
    struct patches *patches;
    int32_t due_solids[2]; // their colours, or NO_COLOUR
    // The patches at which strokes are to start, row by row from the left.
    struct patch **starts;
    int32_t first_row, last_row; // no other row has any
};

struct step {
    struct patch *patch;
    int32_t cost;
    cell filler; // what the way there is painted with, or CELL_UNKNOWN for a move
};

#define NO_STEP ((struct step){NULL, FAR, CELL_UNKNOWN})

// These three use & and |, since branches on them could not be predicted.
static inline bool is_paintable(const struct tour *tour, const struct patch *patch)
{
    return patch->pending & brush_can_paint(&tour->brush, patch->look);
}

// Whether painting the patch before this one would end right at it.
static inline bool follows_on(const struct tour *tour, const struct patch *patch)
{
    return patch->adjoins & is_paintable(tour, patch - 1);
}

static inline bool is_due(const struct tour *tour, const struct patch *patch)
{
    const int32_t paper = cell_paper(patch->look);
    return !cell_is_solid(patch->look) | (paper == tour->due_solids[0]) |
           (paper == tour->due_solids[1]);
}

static bool is_worth(const struct tour *tour, const struct patch *patch, int32_t cost)
{
    const struct patch *next = patch + 1;
    const bool leads_to_due = next->adjoins && is_paintable(tour, next) && is_due(tour, next);
    const int32_t surcharge = INK_SURCHARGE * (cell_paper(patch->look) != tour->brush.paper);
    return (cost < FAR) & (is_due(tour, patch) | leads_to_due | (cost + surcharge <= HANDY));
}

// Patches that follow on from one another are painted together, from the first.
static void add_starts(struct tour *tour, struct patch *list)
{
    for (; list; list = list->next) {
        if (!is_paintable(tour, list))
            continue;
        struct patch *start = list;
        while (follows_on(tour, start) && !is_due(tour, start - 1))
            start--;
        if (follows_on(tour, start))
            continue;
        struct patch **link = &tour->starts[start->row];
        while (*link && *link < start)
            link = &(*link)->next_start;
        start->next_start = *link;
        *link = start;
        tour->first_row = MIN(tour->first_row, start->row);
        tour->last_row = MAX(tour->last_row, start->row);
    }
}

// Painted patches leave their rows only when a search comes across them.
static struct patch *skip_painted(struct patch **link)
{
    while (*link && !(*link)->pending)
        *link = (*link)->next_start;
    return *link;
}

static void search_row(const struct tour *tour, int32_t row, int32_t vertical_cost,
                       struct step *best)
{
    const int32_t from = tour->brush.draft->cursor.column;
    for (struct patch *patch = skip_painted(&tour->starts[row]); patch;
         patch = skip_painted(&patch->next_start)) {
        const int32_t to = scene_cursor(tour->brush.scene, row, patch->start).column;
        const int32_t cost = vertical_cost + cursor_horizontal_cost(from, to);
        best->patch = cost < best->cost ? patch : best->patch;
        best->cost = MIN(cost, best->cost);
        if (to >= from)
            return;
    }
}

// The cheapest to move to, if that costs less than `limit`.
static struct patch *nearest_start(const struct tour *tour, int32_t limit)
{
    static const int32_t offsets[] = {0, 1, -1, 2, 3, -2}; // cheapest first
    const int32_t from = tour->brush.draft->cursor.row;
    struct step best = {.cost = limit};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        const int32_t row = from + offsets[i] - tour->brush.scene->placement.row;
        const int32_t vertical_cost = cursor_vertical_cost(from, from + offsets[i]);
        if (vertical_cost >= best.cost)
            break;
        if (row >= tour->first_row && row <= tour->last_row)
            search_row(tour, row, vertical_cost, &best);
    }
    return best.patch;
}

static struct patch *first_start(struct tour *tour)
{
    for (; tour->first_row <= tour->last_row; tour->first_row++)
        if (skip_painted(&tour->starts[tour->first_row]))
            return tour->starts[tour->first_row];
    return NULL;
}

// What painting up to a patch with `filler` adds to the cost of the run in hand and of the patch.
static int32_t filling_cost(const struct brush *brush, cell filler, int32_t gap,
                            const struct patch *to)
{
    const int32_t before = filler == brush->look ? brush->length : 0;
    const int32_t after = filler == to->look ? to->end - to->start : 0;
    return brush_run_cost(brush, filler, before + gap + after) -
           brush_run_cost(brush, filler, before) - brush_run_cost(brush, filler, after);
}

// `filler` is CELL_UNKNOWN if any look will do.
static struct step cheapest_filling(const struct tour *tour, cell filler, int32_t gap,
                                    struct patch *to)
{
    const struct brush *brush = &tour->brush;
    if (filler != CELL_UNKNOWN)
        return (struct step){to, filling_cost(brush, filler, gap, to), filler};
    const cell choices[] = {cell_solid(brush->paper), brush->look, to->look};
    struct step best = NO_STEP;
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        const int32_t cost = filling_cost(brush, choices[i], gap, to);
        if (cost < best.cost)
            best = (struct step){to, cost, choices[i]};
    }
    return best;
}

// The step along the row from the patch just painted. Cells on the way that are right already must
// all look alike, and suit the pen.
static struct step paint_on(const struct tour *tour, struct patch *last)
{
    const struct scene *scene = tour->brush.scene;
    const cell *wanted = scene->wanted.looks + scene_row(scene, last->row);
    const int16_t *alike = scene->wanted.alike + scene_row(scene, last->row);
    cell filler = CELL_UNKNOWN;
    int32_t at = last->end;
    for (struct patch *patch = last + 1; patch->row == last->row; patch++) {
        if (patch - last > MAX_OVERPAINTED)
            return NO_STEP;
        if (!patch->pending)
            continue;
        if (at < patch->start) {
            if (at + alike[at] < patch->start || (filler != CELL_UNKNOWN && filler != wanted[at]) ||
                !brush_can_paint(&tour->brush, wanted[at]))
                return NO_STEP;
            filler = wanted[at];
        }
        if (is_paintable(tour, patch)) {
            if (patch->start == last->end)
                return (struct step){patch, 0, patch->look};
            const struct step step =
                cheapest_filling(tour, filler, patch->start - last->end, patch);
            return is_worth(tour, patch, step.cost) ? step : NO_STEP;
        }
        at = patch->end;
    }
    return NO_STEP;
}

static struct step next_step(struct tour *tour, struct step best)
{
    struct patch *nearer = nearest_start(tour, best.cost);
    if (!nearer && best.patch)
        return best;
    return (struct step){nearer ? nearer : first_start(tour), 0, CELL_UNKNOWN};
}

static void paint_patch(struct tour *tour, struct patch *patch)
{
    brush_paint(&tour->brush, patch->look, patch->end - patch->start);
    patch->pending = false;
    tour->patches->work[cell_paper(patch->look)].solids_pending -= cell_is_solid(patch->look);
}

// Paints from a patch for as long as the cursor need not be moved. Returns the next to move to.
static struct patch *paint_stroke(struct tour *tour, struct patch *patch)
{
    struct brush *brush = &tour->brush;
    draft_move(brush->draft, brush->scene, patch->row, patch->start);
    for (;;) {
        paint_patch(tour, patch);
        const struct step step = next_step(tour, paint_on(tour, patch));
        if (step.filler == CELL_UNKNOWN) {
            brush_lift(brush);
            return step.patch;
        }
        brush_paint(brush, step.filler, step.patch->start - patch->end);
        patch = step.patch;
    }
}

void tour_paint(struct draft *draft, const struct scene *scene, struct patches *patches,
                struct band band, struct errands errands)
{
    const struct pen pen = draft->pen;
    struct patch *starts[LAYOUT_MAX_ROWS];
    memset(starts, 0, (size_t)band.bottom * sizeof(struct patch *));
    struct tour tour = {
        .brush = {scene, draft, pen.paper, pen.ink, .length = 0},
        .patches = patches,
        .due_solids = {errands.paper_solids ? pen.paper : NO_COLOUR,
                       errands.ink_solids ? pen.ink : NO_COLOUR},
        .starts = starts,
        .first_row = band.bottom,
    };
    add_starts(&tour, errands.mixed);
    add_starts(&tour, patches->work[tour.due_solids[0]].solids);
    add_starts(&tour, patches->work[tour.due_solids[1]].solids);
    for (struct patch *patch = next_step(&tour, NO_STEP).patch; patch;)
        patch = paint_stroke(&tour, patch);
}
