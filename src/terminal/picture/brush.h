// Writes cells from left to right with one pen, folding runs of a glyph into REP.
#ifndef TP8_TERMINAL_PICTURE_BRUSH_H
#define TP8_TERMINAL_PICTURE_BRUSH_H

#include "terminal/picture/draft.h"

struct brush {
    const struct scene *scene;
    struct draft *draft;
    int32_t paper, ink;
    const struct glyph *last_glyph; // written by this brush, or NULL
    // The run in hand, which the cursor has passed but the bytes do not hold yet.
    cell look;
    int32_t length;
};

// It uses & and |, since branches on these could not be predicted.
static inline bool brush_can_paint(const struct brush *brush, cell look)
{
    const int32_t paper = cell_paper(look), ink = cell_ink(look);
    const bool may_invert = scene_may_invert(brush->scene, look), is_block = !cell_is_sign(look);
    return ((paper == brush->paper) | ((paper == brush->ink) & may_invert)) &
           ((ink == brush->ink) | (ink == brush->paper)) & is_block;
}

// The bytes that a run takes by itself.
int32_t brush_run_cost(const struct brush *brush, cell look, int32_t length);

// From the cursor on.
void brush_paint(struct brush *brush, cell look, int32_t length);

// Writes out the run in hand.
void brush_lift(struct brush *brush);

#endif
