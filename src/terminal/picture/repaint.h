// Paints every cell that is wrong in a band of rows, a pair of colours at a time.
#ifndef TP8_TERMINAL_PICTURE_REPAINT_H
#define TP8_TERMINAL_PICTURE_REPAINT_H

#include "terminal/picture/patches.h"

// It leaves draft->shown as it was. `patches` is only room to work in.
void repaint(struct draft *draft, const struct scene *scene, struct patches *patches,
             struct band band);

#endif
