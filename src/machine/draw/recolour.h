// Puts a block of the sprite sheet's pixels through the draw palette. Vectors cannot portably look
// up a table, so each colour that the palette changes or hides is searched for in turn.
#ifndef TP8_MACHINE_DRAW_RECOLOUR_H
#define TP8_MACHINE_DRAW_RECOLOUR_H

#include "machine/draw/palette.h"
#include "machine/draw/strip.h"

// It is good until the palette changes.
struct recolouring {
    const struct palette_changes *changes; // or NULL, if all that it does is to hide one colour
    block hidden;                          // that colour
};

// What to blend.
struct block_ink {
    block colours, mask;
};

void recolouring_list_changes(struct palette_changes *changes, block differences);

static inline struct recolouring recolouring_open(struct machine *machine)
{
    const block unchanged = {0x0706050403020100, 0x0f0e0d0c0b0a0908};
    const block differences = block_load(&machine->ram[ADDR_DRAW_PALETTE]) ^ unchanged;
    struct palette_changes *const changes = &machine->draw.palette_changes;
    const block stale = differences ^ block_load(changes->differences);
    if (stale[0] | stale[1])
        recolouring_list_changes(changes, differences);
    return (struct recolouring){changes->only_hides_one ? NULL : changes,
                                block_load(changes->list[0].colour)};
}

static inline struct block_ink recolour(const struct recolouring *recolouring, block pixels)
{
    const struct palette_changes *const changes = recolouring->changes;
    if (__builtin_expect(!changes, true))
        return (struct block_ink){pixels, ~block_matches(pixels, recolouring->hidden)};

    // Each pixel gets a byte, in which its difference is gathered.
    const block even = block_weave(pixels, pixels << 4), odd = block_weave(pixels >> 4, pixels);
    block of_even = {0}, of_odd = {0};
    for (int32_t i = 0; i < changes->count; i++) {
        const block colour = block_load(changes->list[i].colour);
        const block difference = block_load(changes->list[i].difference);
        of_even |= block_same_bytes(even, colour) & difference;
        of_odd |= block_same_bytes(odd, colour) & difference;
    }
    return (struct block_ink){pixels ^ block_weave(of_even, of_odd << 4),
                              ~block_weave(of_even >> 4, of_odd)};
}

#endif
