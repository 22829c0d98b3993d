// Paints every cell that is wrong in a band of rows, a pair of colours at a time: a change of
// colour costs as much as three moves of the cursor.
#include "terminal/picture/repaint.h"

enum {
    // What a solid patch gains by being spaces rather than full blocks, in eighths of a byte.
    DUE_GAIN = 32,
    OPTIONAL_GAIN = 2,
    FEW_SOLIDS = 5, // patches, which do not repay swapping ink and paper
};

struct job {
    struct draft *draft;
    const struct scene *scene;
    struct workspace *workspace;
    struct band band;
    int32_t due_at[PICTURE_COLOURS + 1]; // the stop by which each colour's solid cells are painted
};

static int32_t solids_pending(const struct job *job, int32_t colour)
{
    return colour == NO_COLOUR ? 0 : job->workspace->patches.solids_pending[colour];
}

static bool solids_due(const struct job *job, int32_t colour, int32_t stop)
{
    return job->due_at[colour] == stop && solids_pending(job, colour) > 0;
}

// A solid cell is a one-byte space in the paper's colour, and a three-byte block in the ink's.
static int32_t cost_with_paper(const struct job *job, int32_t ink, int32_t paper, int32_t stop)
{
    const int32_t gain = solids_due(job, paper, stop) ? DUE_GAIN : OPTIONAL_GAIN;
    return 8 * pen_cost(&job->draft->pen, &job->scene->colours, ink, paper) -
           gain * solids_pending(job, paper);
}

static void paint_with(const struct job *job, int32_t ink, int32_t paper, struct errands errands)
{
    pen_set(&job->draft->pen, &job->scene->colours, ink, paper, &job->draft->bytes);
    tour_paint(job->draft, job->scene, job->workspace, job->band, errands);
}

static void paint_stop(const struct job *job, struct stop colours, int32_t stop)
{
    int32_t paper = MIN(colours.one, colours.other);
    int32_t ink = MAX(colours.one, colours.other);
    struct patch *mixed = ink == NO_COLOUR ? NULL : job->workspace->patches.lists[paper][ink];
    if (!mixed && !solids_due(job, paper, stop) && !solids_due(job, ink, stop))
        return;
    if (ink != NO_COLOUR &&
        cost_with_paper(job, paper, ink, stop) < cost_with_paper(job, ink, paper, stop)) {
        ink = paper;
        paper = MAX(colours.one, colours.other);
    }
    const bool has_full_block = glyphs_have_ink(&job->scene->glyphs);
    const bool in_ink = has_full_block && solids_pending(job, ink) <= FEW_SOLIDS;
    paint_with(job, ink, paper,
               (struct errands){mixed, solids_due(job, paper, stop),
                                in_ink && solids_due(job, ink, stop)});
    if (!solids_due(job, ink, stop))
        return;
    if (has_full_block && solids_pending(job, ink) == 1)
        paint_with(job, ink, paper, (struct errands){.ink_solids = true});
    else
        paint_with(job, paper, ink, (struct errands){.paper_solids = true});
}

void repaint(struct draft *draft, const struct scene *scene, struct workspace *workspace,
             struct band band, enum solids_order solids)
{
    patches_find(&workspace->patches, scene, draft->shown, band);
    struct stop stops[ITINERARY_MAX_STOPS];
    const int32_t count = itinerary_plan(workspace->patches.needs, &draft->pen, stops);

    struct job job = {draft, scene, workspace, band, {0}};
    for (int32_t i = 0; i < count; i++) {
        const int32_t stop = solids == SOLIDS_FIRST ? count - 1 - i : i;
        job.due_at[stops[stop].one] = job.due_at[stops[stop].other] = stop;
    }
    for (int32_t stop = 0; stop < count; stop++)
        paint_stop(&job, stops[stop], stop);
}
