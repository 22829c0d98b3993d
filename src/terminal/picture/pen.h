// The terminal's current colours. Reverse video swaps them for fewer bytes than setting either.
#ifndef TP8_TERMINAL_PICTURE_PEN_H
#define TP8_TERMINAL_PICTURE_PEN_H

#include "terminal/picture/bytes.h"
#include "terminal/picture/colours.h"

struct pen {
    int32_t ink, paper; // as they show: a glyph's colour and a space's
    bool reversed;
    bool known; // if not, any attribute may be set
};

#define PEN_UNKNOWN ((struct pen){NO_COLOUR, NO_COLOUR, false, false})

// The ink may be NO_COLOUR, if it does not matter.
int32_t pen_cost(const struct pen *pen, const struct colours *colours, int32_t ink, int32_t paper);
void pen_set(struct pen *pen, const struct colours *colours, int32_t ink, int32_t paper,
             struct bytes *bytes);

// The same, without reverse video.
void pen_set_upright(struct pen *pen, const struct colours *colours, int32_t ink, int32_t paper,
                     struct bytes *bytes);

// Sets the colour that erased cells get; NO_COLOUR is the terminal's default. Terminals disagree
// on erasing in reverse video, so that is turned off.
void pen_set_eraser(struct pen *pen, const struct colours *colours, int32_t colour,
                    struct bytes *bytes);

#endif
