// Paints the dirty runs that suit the current colours, in an order that keeps cursor moves short.
#ifndef TP8_TERMINAL_PICTURE_PAINT_RUNS_H
#define TP8_TERMINAL_PICTURE_PAINT_RUNS_H

#include "terminal/picture/dirty_runs.h"

// The runs that are due, and so must be painted now if they can be. Other solid runs in the current
// colours are painted only if they lie on the way.
struct due_runs {
    struct dirty_run *mixed;
    bool paper_solids, ink_solids;
};

void paint_runs(struct text_output *output, const struct grid *grid, struct dirty_runs *dirty,
                struct row_band band, struct due_runs due);

#endif
