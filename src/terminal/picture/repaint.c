// Cells are grouped by colour since a change of colour costs as much as two or three cursor moves.
#include "terminal/picture/repaint.h"

#include "terminal/picture/colour_order.h"
#include "terminal/picture/paint_runs.h"

enum {
    // What a solid run saves by being spaces rather than full blocks, in eighths of a byte.
    DUE_GAIN = 32,
    OPTIONAL_GAIN = 2,
    FEW_SOLIDS = 5, // so few solid runs do not repay swapping ink and paper
};

// Two colours to paint with. Either may be the paper, and either may be NO_COLOUR.
struct two_colours {
    int32_t one, other;
    struct colour_pair *pair; // NULL if no cell has both
};

struct repaint_job {
    struct text_output *output;
    const struct grid *grid;
    struct dirty_runs *dirty;
    struct row_band band;
};

static int32_t solids_pending(const struct repaint_job *job, int32_t colour)
{
    return job->dirty->work[colour].solids_pending;
}

// A solid cell can be painted along with any pair that has its colour. It is due only at the last
// such pair, since by then many have been painted in passing.
static bool solids_due(const struct repaint_job *job, int32_t colour)
{
    return job->dirty->work[colour].pairs_pending == 0 && solids_pending(job, colour) > 0;
}

// Whether a pair has runs that can only be painted on this paper.
static bool needs_paper(const struct colour_pair *pair, int32_t paper)
{
    return pair && pair->is_paper[pair->colours[1] == paper];
}

// A solid cell is a one-byte space in the paper's colour, and a three-byte block in the ink's.
static int32_t cost_with_paper(const struct repaint_job *job, int32_t ink, int32_t paper)
{
    const int32_t gain = solids_due(job, paper) ? DUE_GAIN : OPTIONAL_GAIN;
    return 8 * sgr_cost(&job->output->sgr, job->grid->colours, ink, paper) -
           gain * solids_pending(job, paper);
}

static int32_t first_paper(const struct repaint_job *job, struct two_colours colours)
{
    if (colours.one == NO_COLOUR || colours.other == NO_COLOUR)
        return MIN(colours.one, colours.other);
    if (needs_paper(colours.pair, colours.one) != needs_paper(colours.pair, colours.other))
        return needs_paper(colours.pair, colours.one) ? colours.one : colours.other;
    return cost_with_paper(job, colours.one, colours.other) <
                   cost_with_paper(job, colours.other, colours.one)
               ? colours.other
               : colours.one;
}

static void paint_with(const struct repaint_job *job, int32_t ink, int32_t paper,
                       struct due_runs due)
{
    sgr_set(&job->output->sgr, job->grid->colours, ink, paper, &job->output->bytes);
    paint_runs(job->output, job->grid, job->dirty, job->band, due);
}

static void paint_colours(const struct repaint_job *job, struct two_colours colours)
{
    if (!colours.pair && !solids_due(job, colours.one) && !solids_due(job, colours.other))
        return;
    const int32_t paper = first_paper(job, colours), ink = colours.one + colours.other - paper;
    struct dirty_run *mixed = colours.pair ? colours.pair->runs : NULL;
    const bool in_ink =
        grid_may_invert(job->grid, cell_solid(BLACK)) && solids_pending(job, ink) <= FEW_SOLIDS;
    paint_with(job, ink, paper,
               (struct due_runs){mixed, solids_due(job, paper), in_ink && solids_due(job, ink)});
    if (needs_paper(colours.pair, ink) || solids_due(job, ink))
        paint_with(job, paper, ink, (struct due_runs){mixed, solids_due(job, ink), false});
}

// Bold is easier to read over a picture, but among 16 colours it would change the colour.
static void paint_letters(struct text_output *output, const struct grid *grid, struct row_band band)
{
    const bool is_bold = grid->caps.depth != COLOURS_16;
    bool has_begun = false;
    for (ptrdiff_t at = grid_row(grid, band.top); at < grid_row(grid, band.bottom); at++) {
        const cell look = grid->wanted.looks[at];
        if (!cell_is_letter(look) || look == output->shown[at])
            continue;
        sgr_set_unreversed(&output->sgr, grid->colours, cell_ink(look), cell_paper(look),
                           &output->bytes);
        buffer_add_text(&output->bytes, is_bold && !has_begun ? "\33[1m" : "");
        has_begun = true;
        const int32_t column = (int32_t)(at % grid->columns);
        text_output_move(output, grid, (int32_t)(at / grid->columns), column);
        char scratch[2];
        const char *text = charset_utf8((uint8_t)(cell_pattern(look) - CELL_PATTERNS), scratch);
        buffer_add_text(&output->bytes, text);
        // A terminal may have its own idea of a symbol's width.
        const bool is_sure = !text[1] && output->cursor.column + 1 < grid->caps.columns;
        output->cursor.column = is_sure ? output->cursor.column + 1 : CURSOR_UNKNOWN;
    }
    buffer_add_text(&output->bytes, is_bold && has_begun ? "\33[22m" : "");
}

void repaint(struct text_output *output, const struct grid *grid, struct dirty_runs *dirty,
             struct row_band band)
{
    dirty_runs_find(dirty, grid, output->shown, band);
    const struct repaint_job job = {output, grid, dirty, band};
    paint_colours(&job, (struct two_colours){output->sgr.paper, NO_COLOUR, NULL});
    for (struct colour_pair *pair; (pair = colour_order_next(dirty, output));)
        paint_colours(&job, (struct two_colours){pair->colours[0], pair->colours[1], pair});
    for (int32_t i = 0; i < dirty->colour_count; i++) // colours that are in no pair
        paint_colours(&job, (struct two_colours){dirty->colours[i], NO_COLOUR, NULL});
    if (grid->lettering)
        paint_letters(output, grid, band);
}
