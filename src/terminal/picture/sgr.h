// Tracks the terminal's current colours, and changes them by the shortest SGR sequence. Reverse
// video swaps the two in fewer bytes than setting either.
#ifndef TP8_TERMINAL_PICTURE_SGR_H
#define TP8_TERMINAL_PICTURE_SGR_H

#include "terminal/picture/buffer.h"
#include "terminal/picture/colours.h"

struct sgr_state {
    int32_t ink, paper; // as they show: a glyph's colour and a space's
    bool reversed;
    bool known; // if not, any attribute may be set
};

#define SGR_UNKNOWN ((struct sgr_state){NO_COLOUR, NO_COLOUR, false, false})

// The ink may be NO_COLOUR, if it does not matter.
int32_t sgr_cost(const struct sgr_state *sgr, const struct colours *colours, int32_t ink,
                 int32_t paper);
void sgr_set(struct sgr_state *sgr, const struct colours *colours, int32_t ink, int32_t paper,
             struct buffer *bytes);

// As sgr_set(), but without reverse video.
void sgr_set_unreversed(struct sgr_state *sgr, const struct colours *colours, int32_t ink,
                        int32_t paper, struct buffer *bytes);

// Sets the colour that erased cells get; NO_COLOUR is the terminal's default. Terminals disagree
// on erasing in reverse video, so that is turned off.
void sgr_set_erase_colour(struct sgr_state *sgr, const struct colours *colours, int32_t colour,
                          struct buffer *bytes);

#endif
