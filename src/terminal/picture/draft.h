// A frame that is being painted in text: its bytes so far, and the state they leave the terminal
// in.
#ifndef TP8_TERMINAL_PICTURE_DRAFT_H
#define TP8_TERMINAL_PICTURE_DRAFT_H

#include "terminal/picture/cursor.h"
#include "terminal/picture/pen.h"
#include "terminal/picture/scene.h"

struct draft {
    struct bytes bytes;
    struct cursor cursor;
    struct pen pen;
    cell *shown;
};

static inline void draft_move(struct draft *draft, const struct scene *scene, int32_t row,
                              int32_t column)
{
    cursor_move(&draft->cursor, scene_cursor(scene, row, column), &draft->bytes);
}

// Makes erased cells look like scene->blank, or else like the rest of the window.
static inline void draft_set_eraser(struct draft *draft, const struct scene *scene)
{
    if (scene->blank != CELL_UNKNOWN)
        pen_set_eraser(&draft->pen, scene->colours, cell_paper(scene->blank), &draft->bytes);
    else if (!scene_reaches_right_edge(scene))
        pen_set_eraser(&draft->pen, scene->colours, NO_COLOUR, &draft->bytes);
}

#endif
