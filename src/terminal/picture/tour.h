// Paints the patches that suit one pen, in an order that keeps the cursor's moves short.
#ifndef TP8_TERMINAL_PICTURE_TOUR_H
#define TP8_TERMINAL_PICTURE_TOUR_H

#include "terminal/picture/patches.h"

// What must be painted with this pen, if it can be. Other solid patches in its colours are, if they
// lie on the way.
struct errands {
    struct patch *mixed;
    bool paper_solids, ink_solids;
};

void tour_paint(struct draft *draft, const struct scene *scene, struct patches *patches,
                struct band band, struct errands errands);

#endif
