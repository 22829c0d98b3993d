// The colours that cells are painted in, and their SGR codes at the terminal's colour depth. The
// picture's own colours come first. The rest, a grid of blends, are for a scaled picture.
#ifndef TP8_TERMINAL_PICTURE_COLOURS_H
#define TP8_TERMINAL_PICTURE_COLOURS_H

#include "terminal/picture/cell.h"
#include "terminal/picture/painter.h"

enum {
    BLACK = 0,
    BLEND_LEVELS = 12, // of each channel. More would cost bytes, for a gain that is hard to see.
    COLOUR_LIMIT = PICTURE_COLOURS + BLEND_LEVELS * BLEND_LEVELS * BLEND_LEVELS,
    NO_COLOUR = COLOUR_LIMIT, // the terminal's default, or whichever is there already
};

enum layer { FOREGROUND, BACKGROUND, LAYERS };

// The parameters of an SGR sequence.
struct colour_code {
    char text[sizeof "38;2;255;255;255"];
    int32_t length;
};

struct colours {
    int32_t count; // of the colours that may be used: those that the terminal tells apart
    uint8_t stand_in[PICTURE_COLOURS]; // the first colour that the terminal shows the same way
    uint32_t rgb[COLOUR_LIMIT];
    uint8_t brightness[COLOUR_LIMIT];
    struct colour_code codes[LAYERS][COLOUR_LIMIT];
};

// There are blends only if they are wanted and the terminal has 24 bits.
void colours_init(struct colours *colours, const struct capabilities *caps, bool wants_blends);

// The index of the colour to show for 0xRRGGBB.
int32_t colours_nearest(const struct colours *colours, uint32_t rgb);

// A cell with the dots of `pattern` in colour `other` and the rest in `one`; `other` has `excess`
// more dots. A font's blocks seldom fill a cell, and the paper shows round them as a seam. So the
// paper is the colour that has more dots, or else the darker, which is noticed less.
static inline cell colours_cell(const struct colours *colours, int32_t one, int32_t other,
                                int32_t pattern, int32_t full_pattern, int32_t excess)
{
    const int32_t darker = colours->brightness[one] - colours->brightness[other];
    const bool other_is_paper = (excess * 256 + darker) * COLOUR_LIMIT + one - other > 0;
    const cell look = other_is_paper ? cell_make(other, one, pattern ^ full_pattern)
                                     : cell_make(one, other, pattern);
    return one == other ? cell_solid(one) : look;
}

// The colour around the picture. It can be black only if the terminal erases in colour.
static inline int32_t surround_colour(const struct capabilities *caps)
{
    return caps->erases_in_colour ? BLACK : NO_COLOUR;
}

#endif
