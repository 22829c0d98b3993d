// Finds the insertions and deletions that bring a row on the screen nearest to the wanted one.
#ifndef TP8_TERMINAL_PICTURE_ALIGN_H
#define TP8_TERMINAL_PICTURE_ALIGN_H

#include "terminal/picture/text_output.h"

enum { ALIGN_MAX_EDITS = 12, ALIGN_REACH = 16 };

struct edit {
    int16_t first, last; // it may be made at any of these columns of the finished row
    int16_t cells;       // inserted, or if negative deleted
};

struct alignment {
    int32_t cost; // a guess at the bytes for the edits and for what is then left to paint
    int32_t count;
    struct edit edits[ALIGN_MAX_EDITS]; // from left to right
    int32_t erase_from;                 // afterwards; the row's length if nothing is erased
};

// Plans how to make the wanted `row` out of the row that is now at `from`.
struct alignment align_row(const struct grid *grid, int32_t row, int32_t from);

// The cost of the same change by painting alone, with no edits.
int32_t align_plain_cost(const struct grid *grid, int32_t row, int32_t from);

// Plans a band whose rows have scrolled `down`. `alignments` is indexed by the picture's rows.
void align_band(const struct grid *grid, struct row_band band, int32_t down,
                struct alignment *alignments);

#endif
