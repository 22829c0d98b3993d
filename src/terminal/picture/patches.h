// The cells that differ from the wanted picture, as runs of one look, listed by their colours.
// Signs of lettering are left out, since they are painted last.
#ifndef TP8_TERMINAL_PICTURE_PATCHES_H
#define TP8_TERMINAL_PICTURE_PATCHES_H

#include "terminal/picture/draft.h"

struct patch {
    struct patch *next;       // in the same list, further left or further up
    struct patch *next_start; // in its row; see tour.c
    cell look;
    int16_t row, start, end;
    bool pending;
    bool adjoins; // the patch before it
};

// Two colours that share a cell.
struct pair {
    struct patch *patches;
    struct pair *next[2]; // of those that have each of the colours
    int16_t colours[2];   // the lower first
    bool is_paper[2];     // of any patch that cannot be inverted
    bool is_painted;
};

// What is to be painted in one colour.
struct colour_work {
    struct pair *pairs;
    struct patch *solids;
    int32_t pairs_pending, solids_pending;
    bool is_listed;
};

struct patches {
    struct patch *all; // in reading order, between two that are in no row
    struct pair *pairs;
    int32_t count, pair_count, colour_count;
    int32_t first_pending;         // all pairs before this one are painted
    int16_t colours[COLOUR_LIMIT]; // that have any work
    struct colour_work work[COLOUR_LIMIT + 1];
    // Where the pair of each lower and higher colour is, if the one that is there agrees.
    uint16_t (*pair_index)[COLOUR_LIMIT];
};

// It must be all zeroes. False if memory is short; it must be closed either way.
bool patches_open(struct patches *patches, size_t cells);
void patches_close(struct patches *patches);

void patches_find(struct patches *patches, const struct scene *scene, const cell *shown,
                  struct band band);

// NULL if no patch has both colours.
struct pair *patches_pair(const struct patches *patches, int32_t one, int32_t other);

#endif
