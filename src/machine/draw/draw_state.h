// The part of the draw state that is not in the console's memory.
#ifndef TP8_MACHINE_DRAW_DRAW_STATE_H
#define TP8_MACHINE_DRAW_DRAW_STATE_H

#include <stdbool.h>
#include <stdint.h>

enum { COLOUR_COUNT = 16, TLINE_DEFAULT_BITS = 13 };

// A cache of how the draw palette differs from the identity palette: seldom by more than a colour
// or two. It is checked against the registers before each use, so that a poke takes effect.
struct palette_changes {
    uint8_t differences[COLOUR_COUNT]; // the registers XOR the identity palette, when this was made
    int32_t count;
    bool only_hides_one;
    struct {
        uint8_t colour[16];     // the colour, in every pixel of a vector
        uint8_t difference[16]; // in every byte: the bits of the colour to flip, or 0xf0 to hide it
    } list[COLOUR_COUNT];
};

struct draw_state {
    int32_t tline_fraction_bits;
    struct palette_changes palette_changes;
};

#endif
