// Moves a band of rows up or down, when the picture has.
#ifndef TP8_TERMINAL_PICTURE_SCROLL_H
#define TP8_TERMINAL_PICTURE_SCROLL_H

#include "terminal/picture/align.h"

struct scroll {
    struct band band; // the rows that are kept, where they end up
    int32_t down;     // 0 for no scroll
};

// Given each row's alignment as the screen stands, finds a scroll that seems to pay, and fills
// `scrolled` with the alignments after it.
struct scroll scroll_plan(const struct scene *scene, const struct alignment *unscrolled,
                          struct alignment *scrolled);

void scroll_rows(struct draft *draft, const struct scene *scene, struct scroll scroll);

#endif
