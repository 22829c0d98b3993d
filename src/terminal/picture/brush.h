// Writes cells from left to right with one pen, folding runs of a glyph into REP.
#ifndef TP8_TERMINAL_PICTURE_BRUSH_H
#define TP8_TERMINAL_PICTURE_BRUSH_H

#include "terminal/picture/draft.h"
#include "terminal/picture/route.h"

struct brush {
    const struct scene *scene;
    struct pen pen;
    uint32_t colours;          // that it can paint with, a bit for each
    struct stroke_ends stroke; // so far; the cursor is at its end
    struct bytes *bytes;
    // The run in hand, which the cursor has passed but the bytes do not hold yet.
    cell look;
    int32_t length;
};

static inline bool brush_can_paint(const struct brush *brush, cell look)
{
    return (cell_colours(look) & ~brush->colours) == 0;
}

// The bytes that a run takes by itself.
int32_t brush_run_cost(const struct brush *brush, cell look, int32_t length);

void brush_paint(struct brush *brush, cell look, int32_t length);

// Starts a stroke.
void brush_put_down(struct brush *brush, struct cursor at);

// Writes out the run in hand.
void brush_lift(struct brush *brush);

#endif
