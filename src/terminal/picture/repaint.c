// Paints every cell that is wrong in a band of rows, a pair of colours at a time: a change of
// colour costs as much as two or three moves of the cursor.
#include "terminal/picture/repaint.h"

#include "terminal/picture/itinerary.h"
#include "terminal/picture/tour.h"

enum {
    // What a solid patch gains by being spaces rather than full blocks, in eighths of a byte.
    DUE_GAIN = 32,
    OPTIONAL_GAIN = 2,
    FEW_SOLIDS = 5, // patches, which do not repay swapping ink and paper
};

// The two colours of a pen. Either may be the paper, and either may be NO_COLOUR.
struct stop {
    int32_t one, other;
    struct pair *pair; // NULL if no cell has both
};

struct job {
    struct draft *draft;
    const struct scene *scene;
    struct patches *patches;
    struct band band;
};

static int32_t solids_pending(const struct job *job, int32_t colour)
{
    return job->patches->work[colour].solids_pending;
}

// A solid cell can be painted with any pen that has its colour. It waits for the last of those,
// since by then many have been picked up on the way.
static bool solids_due(const struct job *job, int32_t colour)
{
    return job->patches->work[colour].pairs_pending == 0 && solids_pending(job, colour) > 0;
}

// Whether a pair has patches that can only be painted on this paper.
static bool needs_paper(const struct pair *pair, int32_t paper)
{
    return pair && pair->is_paper[pair->colours[1] == paper];
}

// A solid cell is a one-byte space in the paper's colour, and a three-byte block in the ink's.
static int32_t cost_with_paper(const struct job *job, int32_t ink, int32_t paper)
{
    const int32_t gain = solids_due(job, paper) ? DUE_GAIN : OPTIONAL_GAIN;
    return 8 * pen_cost(&job->draft->pen, job->scene->colours, ink, paper) -
           gain * solids_pending(job, paper);
}

static int32_t first_paper(const struct job *job, struct stop stop)
{
    if (stop.one == NO_COLOUR || stop.other == NO_COLOUR)
        return MIN(stop.one, stop.other);
    if (needs_paper(stop.pair, stop.one) != needs_paper(stop.pair, stop.other))
        return needs_paper(stop.pair, stop.one) ? stop.one : stop.other;
    return cost_with_paper(job, stop.one, stop.other) < cost_with_paper(job, stop.other, stop.one)
               ? stop.other
               : stop.one;
}

static void paint_with(const struct job *job, int32_t ink, int32_t paper, struct errands errands)
{
    pen_set(&job->draft->pen, job->scene->colours, ink, paper, &job->draft->bytes);
    tour_paint(job->draft, job->scene, job->patches, job->band, errands);
}

static void paint_stop(const struct job *job, struct stop stop)
{
    if (!stop.pair && !solids_due(job, stop.one) && !solids_due(job, stop.other))
        return;
    const int32_t paper = first_paper(job, stop), ink = stop.one + stop.other - paper;
    struct patch *mixed = stop.pair ? stop.pair->patches : NULL;
    const bool in_ink =
        scene_may_invert(job->scene, cell_solid(BLACK)) && solids_pending(job, ink) <= FEW_SOLIDS;
    paint_with(job, ink, paper,
               (struct errands){mixed, solids_due(job, paper), in_ink && solids_due(job, ink)});
    if (needs_paper(stop.pair, ink) || solids_due(job, ink))
        paint_with(job, paper, ink, (struct errands){mixed, solids_due(job, ink), false});
}

// Bold is easier to read over a picture, but among 16 colours it would change the colour.
static void paint_signs(struct draft *draft, const struct scene *scene, struct band band)
{
    const bool is_bold = scene->canvas.depth != COLOURS_16;
    bool has_begun = false;
    for (ptrdiff_t at = scene_row(scene, band.top); at < scene_row(scene, band.bottom); at++) {
        const cell look = scene->wanted.looks[at];
        if (!cell_is_sign(look) || look == draft->shown[at])
            continue;
        pen_set_upright(&draft->pen, scene->colours, cell_ink(look), cell_paper(look),
                        &draft->bytes);
        bytes_add_text(&draft->bytes, is_bold && !has_begun ? "\33[1m" : "");
        has_begun = true;
        const int32_t column = (int32_t)(at % scene->columns);
        draft_move(draft, scene, (int32_t)(at / scene->columns), column);
        char scratch[2];
        const char *text = spelling_utf8((uint8_t)(cell_pattern(look) - CELL_PATTERNS), scratch);
        bytes_add_text(&draft->bytes, text);
        // A terminal may have its own idea of a symbol's width.
        const bool is_sure = !text[1] && draft->cursor.column + 1 < scene->canvas.columns;
        draft->cursor.column = is_sure ? draft->cursor.column + 1 : CURSOR_UNKNOWN;
    }
    bytes_add_text(&draft->bytes, is_bold && has_begun ? "\33[22m" : "");
}

void repaint(struct draft *draft, const struct scene *scene, struct patches *patches,
             struct band band)
{
    patches_find(patches, scene, draft->shown, band);
    const struct job job = {draft, scene, patches, band};
    paint_stop(&job, (struct stop){draft->pen.paper, NO_COLOUR, NULL});
    for (struct pair *pair; (pair = itinerary_next(patches, &draft->pen));)
        paint_stop(&job, (struct stop){pair->colours[0], pair->colours[1], pair});
    for (int32_t i = 0; i < patches->colour_count; i++) // those that are in no pair
        paint_stop(&job, (struct stop){patches->colours[i], NO_COLOUR, NULL});
    if (scene->lettering)
        paint_signs(draft, scene, band);
}
