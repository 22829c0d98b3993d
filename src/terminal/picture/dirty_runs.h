// Finds the dirty runs: stretches of cells that are wrong on the screen and need the same look.
// They are listed by their colours. Letters are left out, since they are painted last.
#ifndef TP8_TERMINAL_PICTURE_DIRTY_RUNS_H
#define TP8_TERMINAL_PICTURE_DIRTY_RUNS_H

#include "terminal/picture/text_output.h"

struct dirty_run {
    struct dirty_run *next;       // in the same list, further left or further up
    struct dirty_run *next_start; // in its row; see paint_runs.c
    cell look;
    int16_t row, start, end;
    bool pending;
    bool adjoins; // it starts where the run before it ends
};

// Two colours that share a cell.
struct colour_pair {
    struct dirty_run *runs;
    struct cell_position first;  // where its first run starts, in the window
    struct colour_pair *next[2]; // in the list of each of the two colours
    int16_t colours[2];          // the lower first
    bool is_paper[2];            // for some run whose colours cannot be swapped
    bool is_painted;
};

// What is to be painted in one colour.
struct colour_work {
    struct colour_pair *pairs;
    struct dirty_run *solids;
    int32_t pairs_pending, solids_pending;
    bool is_listed;
};

struct dirty_runs {
    struct dirty_run *all; // in reading order, with a sentinel at each end
    struct colour_pair *pairs;
    int32_t count, pair_count, colour_count;
    int32_t first_pending;         // all pairs before this one are painted
    int16_t colours[COLOUR_LIMIT]; // those that have anything to paint
    struct colour_work work[COLOUR_LIMIT + 1];
    // Indices into `pairs`, by lower and higher colour. It is never cleared, so check the pair.
    uint16_t (*pair_index)[COLOUR_LIMIT];
};

// `dirty` must be all zeroes. False if memory is short; close it either way.
bool dirty_runs_open(struct dirty_runs *dirty, size_t cells);
void dirty_runs_close(struct dirty_runs *dirty);

void dirty_runs_find(struct dirty_runs *dirty, const struct grid *grid, const cell *shown,
                     struct row_band band);

// NULL if no run has both colours.
struct colour_pair *dirty_runs_pair(const struct dirty_runs *dirty, int32_t one, int32_t other);

#endif
