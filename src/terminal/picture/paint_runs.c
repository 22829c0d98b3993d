// Each step goes to the run that is cheapest to reach: by moving the cursor, or by painting on
// along the row, over cells that look the same already or that later colours will paint again.
#include "terminal/picture/paint_runs.h"

#include "terminal/picture/glyph_writer.h"
#include "terminal/picture/placement.h"

// In bytes, fitted to real carts.
enum {
    JUMP_COST = 6,     // from this cost on, jumping to the first unpainted run is as good
    OPTIONAL_COST = 5, // the most that is paid to paint on to a run that is not yet due
    INK_SURCHARGE = 2, // a full block is this much longer than a space
};

enum { MAX_OVERPAINTED = 8 }; // runs; looking further ahead gains nothing

struct run_painter {
    struct glyph_writer writer;
    struct dirty_runs *dirty;
    int32_t due_solids[2]; // their colours, or NO_COLOUR
    // For each row, from the left, the runs that the cursor may be moved to.
    struct dirty_run **starts;
    int32_t first_row, last_row; // no other row has any
};

struct run_step {
    struct dirty_run *run;
    int32_t cost;
    cell filler; // what the way there is painted with, or CELL_UNKNOWN for a move
};

#define NO_STEP ((struct run_step){NULL, JUMP_COST, CELL_UNKNOWN})

// These three use & and |, since branches on them could not be predicted.
static inline bool is_paintable(const struct run_painter *painter, const struct dirty_run *run)
{
    return run->pending & glyph_writer_suits(&painter->writer, run->look);
}

// Whether painting the run before this one would end right at it.
static inline bool follows_on(const struct run_painter *painter, const struct dirty_run *run)
{
    return run->adjoins & is_paintable(painter, run - 1);
}

static inline bool is_due(const struct run_painter *painter, const struct dirty_run *run)
{
    const int32_t paper = cell_paper(run->look);
    return !cell_is_solid(run->look) | (paper == painter->due_solids[0]) |
           (paper == painter->due_solids[1]);
}

static bool is_worth(const struct run_painter *painter, const struct dirty_run *run, int32_t cost)
{
    const struct dirty_run *next = run + 1;
    const bool leads_to_due = next->adjoins && is_paintable(painter, next) && is_due(painter, next);
    const int32_t surcharge = INK_SURCHARGE * (cell_paper(run->look) != painter->writer.paper);
    return (cost < JUMP_COST) &
           (is_due(painter, run) | leads_to_due | (cost + surcharge <= OPTIONAL_COST));
}

// Runs that follow on from one another are painted together, so only the first is a start.
static void add_starts(struct run_painter *painter, struct dirty_run *list)
{
    for (; list; list = list->next) {
        if (!is_paintable(painter, list))
            continue;
        struct dirty_run *start = list;
        while (follows_on(painter, start) && !is_due(painter, start - 1))
            start--;
        if (follows_on(painter, start))
            continue;
        struct dirty_run **link = &painter->starts[start->row];
        while (*link && *link < start)
            link = &(*link)->next_start;
        start->next_start = *link;
        *link = start;
        painter->first_row = MIN(painter->first_row, start->row);
        painter->last_row = MAX(painter->last_row, start->row);
    }
}

// Painted runs are unlinked from their rows only when a search comes across them.
static struct dirty_run *skip_painted(struct dirty_run **link)
{
    while (*link && !(*link)->pending)
        *link = (*link)->next_start;
    return *link;
}

static void search_row(const struct run_painter *painter, int32_t row, int32_t vertical_cost,
                       struct run_step *best)
{
    const int32_t from = painter->writer.output->cursor.column;
    for (struct dirty_run *run = skip_painted(&painter->starts[row]); run;
         run = skip_painted(&run->next_start)) {
        const int32_t to = grid_cursor(painter->writer.grid, row, run->start).column;
        const int32_t cost =
            vertical_cost + cursor_horizontal_cost(from, to, painter->writer.grid->tab_columns);
        best->run = cost < best->cost ? run : best->run;
        best->cost = MIN(cost, best->cost);
        if (to >= from)
            return;
    }
}

// The start that is cheapest to move to, if that costs less than `limit`.
static struct dirty_run *nearest_start(const struct run_painter *painter, int32_t limit)
{
    static const int32_t offsets[] = {0, 1, -1, 2, 3, -2}; // cheapest first
    const int32_t from = painter->writer.output->cursor.row;
    struct run_step best = {.cost = limit};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        const int32_t row = from + offsets[i] - painter->writer.grid->placement.row;
        const int32_t vertical_cost = cursor_vertical_cost(from, from + offsets[i]);
        if (vertical_cost >= best.cost)
            break;
        if (row >= painter->first_row && row <= painter->last_row)
            search_row(painter, row, vertical_cost, &best);
    }
    return best.run;
}

static struct dirty_run *first_start(struct run_painter *painter)
{
    for (; painter->first_row <= painter->last_row; painter->first_row++)
        if (skip_painted(&painter->starts[painter->first_row]))
            return painter->starts[painter->first_row];
    return NULL;
}

// The extra bytes for filling the gap before run `to` with `filler`, which may join either run.
static int32_t filling_cost(const struct glyph_writer *writer, cell filler, int32_t gap,
                            const struct dirty_run *to)
{
    const int32_t before = filler == writer->look ? writer->length : 0;
    const int32_t after = filler == to->look ? to->end - to->start : 0;
    return glyph_writer_cost(writer, filler, before + gap + after) -
           glyph_writer_cost(writer, filler, before) - glyph_writer_cost(writer, filler, after);
}

// `filler` is CELL_UNKNOWN if any look will do.
static struct run_step cheapest_filling(const struct run_painter *painter, cell filler, int32_t gap,
                                        struct dirty_run *to)
{
    const struct glyph_writer *writer = &painter->writer;
    if (filler != CELL_UNKNOWN)
        return (struct run_step){to, filling_cost(writer, filler, gap, to), filler};
    const cell choices[] = {cell_solid(writer->paper), writer->look, to->look};
    struct run_step best = NO_STEP;
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        const int32_t cost = filling_cost(writer, choices[i], gap, to);
        if (cost < best.cost)
            best = (struct run_step){to, cost, choices[i]};
    }
    return best;
}

// The step along the row from the run just painted. Cells on the way that are right already must
// all look alike, and suit the current colours.
static struct run_step paint_on(const struct run_painter *painter, struct dirty_run *last)
{
    const struct grid *grid = painter->writer.grid;
    const cell *wanted = grid->wanted.looks + grid_row(grid, last->row);
    const int16_t *run_lengths = grid->wanted.run_lengths + grid_row(grid, last->row);
    cell filler = CELL_UNKNOWN;
    int32_t at = last->end;
    for (struct dirty_run *run = last + 1; run->row == last->row; run++) {
        if (run - last > MAX_OVERPAINTED)
            return NO_STEP;
        if (!run->pending)
            continue;
        if (at < run->start) {
            if (at + run_lengths[at] < run->start ||
                (filler != CELL_UNKNOWN && filler != wanted[at]) ||
                !glyph_writer_suits(&painter->writer, wanted[at]))
                return NO_STEP;
            filler = wanted[at];
        }
        if (is_paintable(painter, run)) {
            if (run->start == last->end)
                return (struct run_step){run, 0, run->look};
            const struct run_step step =
                cheapest_filling(painter, filler, run->start - last->end, run);
            return is_worth(painter, run, step.cost) ? step : NO_STEP;
        }
        at = run->end;
    }
    return NO_STEP;
}

static struct run_step next_step(struct run_painter *painter, struct run_step best)
{
    struct dirty_run *nearer = nearest_start(painter, best.cost);
    if (!nearer && best.run)
        return best;
    return (struct run_step){nearer ? nearer : first_start(painter), 0, CELL_UNKNOWN};
}

static void paint_run(struct run_painter *painter, struct dirty_run *run)
{
    glyph_writer_add(&painter->writer, run->look, run->end - run->start);
    run->pending = false;
    painter->dirty->work[cell_paper(run->look)].solids_pending -= cell_is_solid(run->look);
}

// Paints from a run for as long as the cursor need not be moved. Returns the next run to move to.
static struct dirty_run *paint_until_move(struct run_painter *painter, struct dirty_run *run)
{
    struct glyph_writer *writer = &painter->writer;
    text_output_move(writer->output, writer->grid, run->row, run->start);
    for (;;) {
        paint_run(painter, run);
        const struct run_step step = next_step(painter, paint_on(painter, run));
        if (step.filler == CELL_UNKNOWN) {
            glyph_writer_flush(writer);
            return step.run;
        }
        glyph_writer_add(writer, step.filler, step.run->start - run->end);
        run = step.run;
    }
}

void paint_runs(struct text_output *output, const struct grid *grid, struct dirty_runs *dirty,
                struct row_band band, struct due_runs due)
{
    const struct sgr_state sgr = output->sgr;
    struct dirty_run *starts[PLACEMENT_MAX_ROWS];
    memset(starts, 0, (size_t)band.bottom * sizeof(struct dirty_run *));
    struct run_painter painter = {
        .writer = {grid, output, sgr.paper, sgr.ink, .length = 0},
        .dirty = dirty,
        .due_solids = {due.paper_solids ? sgr.paper : NO_COLOUR,
                       due.ink_solids ? sgr.ink : NO_COLOUR},
        .starts = starts,
        .first_row = band.bottom,
    };
    add_starts(&painter, due.mixed);
    add_starts(&painter, dirty->work[painter.due_solids[0]].solids);
    add_starts(&painter, dirty->work[painter.due_solids[1]].solids);
    for (struct dirty_run *run = next_step(&painter, NO_STEP).run; run;)
        run = paint_until_move(&painter, run);
}
