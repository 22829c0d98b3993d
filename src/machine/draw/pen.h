// The pen: the current drawing colour, which color() sets, and the flags of the fill pattern.
#ifndef TP8_MACHINE_DRAW_PEN_H
#define TP8_MACHINE_DRAW_PEN_H

#include "base/bytes.h"
#include "base/fixed.h"
#include "machine/machine.h"

// The bits of ADDR_FILL_FLAGS.
enum { FILL_TRANSPARENT = 0x01, FILL_SPRITES = 0x02, FILL_SECOND_PALETTE = 0x04, FILL_ALL = 0x07 };

// The bits of ADDR_COLOUR_FLAGS, and then the bits of a colour argument that those enable.
enum { COLOURS_CARRY_PATTERN = 0x01, COLOURS_MAY_INVERT = 0x02 };
enum { COLOUR_HAS_FLAGS = 0x10000000, COLOUR_INVERTS = 0x08000000, COLOUR_FILL_SHIFT = 24 };

enum { PEN_DEFAULT = 6 };

// Takes a colour argument, as color() and every drawing call do.
static inline void pen_set(struct machine *machine, fixed colour)
{
    uint8_t *const ram = machine->ram;
    ram[ADDR_PEN] = (uint8_t)fixed_to_int(colour);
    if (ram[ADDR_COLOUR_FLAGS] & COLOURS_CARRY_PATTERN && colour & COLOUR_HAS_FLAGS) {
        bytes_store(&ram[ADDR_FILL_PATTERN], 2, (uint16_t)colour);
        ram[ADDR_FILL_FLAGS] = colour >> COLOUR_FILL_SHIFT & FILL_ALL;
    }
}

// What the draw palette makes of the colour in the low four bits.
static inline uint8_t map_colour(const struct machine *machine, uint32_t colour)
{
    return machine->ram[ADDR_DRAW_PALETTE + (colour & 0xf)] & 0xf;
}

#endif
