// Paints every cell that is wrong in a band of rows, a pair of colours at a time.
#ifndef TP8_TERMINAL_PICTURE_REPAINT_H
#define TP8_TERMINAL_PICTURE_REPAINT_H

#include "terminal/picture/dirty_runs.h"

// It does not update output->shown. `dirty` is only room to work in.
void repaint(struct text_output *output, const struct grid *grid, struct dirty_runs *dirty,
             struct row_band band);

#endif
