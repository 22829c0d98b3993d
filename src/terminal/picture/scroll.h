// Detects that the picture has scrolled up or down, and moves a band of the screen's rows to match.
#ifndef TP8_TERMINAL_PICTURE_SCROLL_H
#define TP8_TERMINAL_PICTURE_SCROLL_H

#include "terminal/picture/align.h"

struct scroll {
    struct row_band band; // the rows that are kept, where they end up
    int32_t down;         // 0 for no scroll
};

// Given each row's alignment as the screen stands, finds a scroll that seems to pay, and fills
// `scrolled` with the alignments after it.
struct scroll scroll_plan(const struct grid *grid, const struct alignment *unscrolled,
                          struct alignment *scrolled);

void scroll_rows(struct text_output *output, const struct grid *grid, struct scroll scroll);

#endif
