// Chooses how the picture is shown in a window, and where.
#ifndef TP8_TERMINAL_PICTURE_PLACEMENT_H
#define TP8_TERMINAL_PICTURE_PLACEMENT_H

#include "terminal/picture/painter.h"

// Larger pictures would take the terminal, and us, too long to draw.
enum {
    PLACEMENT_MAX_COLUMNS = 4 * PICTURE_SIZE,
    PLACEMENT_MAX_DISTINCT_COLUMNS =
        2 * PICTURE_SIZE, // a wider picture is exact, and repeats itself
    PLACEMENT_MAX_ROWS = PLACEMENT_MAX_COLUMNS / 2,
    PLACEMENT_MAX_KITTY_SCALE = 8,
    PLACEMENT_MAX_SIXEL_SCALE = 7, // xterm crops at 1000 pixels
};

// A graphics mode that is asked for, but has no room or no known cell size, gives way to text.
struct placement placement_choose(const struct capabilities *caps,
                                  const struct presentation *presentation);

#endif
