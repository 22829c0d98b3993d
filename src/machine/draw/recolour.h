// Puts a vector of the sprite sheet's pixels through the draw palette. Vectors cannot portably look
// up a table, so each colour that the palette changes or hides is searched for in turn.
#ifndef TP8_MACHINE_DRAW_RECOLOUR_H
#define TP8_MACHINE_DRAW_RECOLOUR_H

#include "machine/draw/packed_pixels.h"
#include "machine/draw/palette.h"

// The draw palette, prepared for recolour(). It is valid until the palette changes.
struct recolouring {
    const struct palette_changes *changes; // NULL if the palette only hides one colour
    pixel_vector hidden;                   // the colour that it then hides
};

// The colours to paint, and a mask of the pixels that are not transparent.
struct vector_ink {
    pixel_vector colours, mask;
};

void recolouring_list_changes(struct palette_changes *changes, pixel_vector differences);

static inline struct recolouring recolouring_open(struct machine *machine)
{
    const pixel_vector unchanged = {0x0706050403020100, 0x0f0e0d0c0b0a0908};
    const pixel_vector differences = vector_load(&machine->ram[ADDR_DRAW_PALETTE]) ^ unchanged;
    struct palette_changes *const changes = &machine->draw.palette_changes;
    const pixel_vector stale = differences ^ vector_load(changes->differences);
    if (stale[0] | stale[1])
        recolouring_list_changes(changes, differences);
    return (struct recolouring){changes->only_hides_one ? NULL : changes,
                                vector_load(changes->list[0].colour)};
}

static inline struct vector_ink recolour(const struct recolouring *recolouring, pixel_vector pixels)
{
    const struct palette_changes *const changes = recolouring->changes;
    if (__builtin_expect(!changes, true))
        return (struct vector_ink){pixels, ~vector_matches(pixels, recolouring->hidden)};

    // Even and odd pixels are widened to a byte each, since vectors compare whole bytes.
    const pixel_vector even = vector_interleave(pixels, pixels << 4),
                       odd = vector_interleave(pixels >> 4, pixels);
    pixel_vector of_even = {0}, of_odd = {0};
    for (int32_t i = 0; i < changes->count; i++) {
        const pixel_vector colour = vector_load(changes->list[i].colour);
        const pixel_vector difference = vector_load(changes->list[i].difference);
        of_even |= vector_same_bytes(even, colour) & difference;
        of_odd |= vector_same_bytes(odd, colour) & difference;
    }
    return (struct vector_ink){pixels ^ vector_interleave(of_even, of_odd << 4),
                               ~vector_interleave(of_even >> 4, of_odd)};
}

#endif
