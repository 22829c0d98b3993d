// The cells that differ from the wanted picture, as runs of one look, listed by their colours.
#ifndef TP8_TERMINAL_PICTURE_PATCHES_H
#define TP8_TERMINAL_PICTURE_PATCHES_H

#include "terminal/picture/draft.h"
#include "terminal/picture/itinerary.h"
#include "terminal/picture/layout.h"

struct patch {
    struct patch *next;       // in the same list, further left or further up
    struct patch *next_start; // in its row; see tour.c
    uint32_t colours;         // as cell_colours gives them
    cell look;
    int16_t row, start, end;
    bool pending;
    bool adjoins; // the patch before it
};

struct patches {
    // In reading order, between two that are in no row. There is room for one to a cell.
    struct patch *all;
    int32_t count;
    struct needs needs;
    // By lower and higher colour, which for a solid patch are the same.
    struct patch *lists[PICTURE_COLOURS][PICTURE_COLOURS];
    int32_t solids_pending[PICTURE_COLOURS];
};

void patches_find(struct patches *patches, const struct scene *scene, const cell *shown,
                  struct band band);

#endif
