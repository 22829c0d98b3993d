// What drawing costs in PICO-8's CPU cycles, as measured with stat(1) on PICO-8 0.2.7.
#ifndef TP8_MACHINE_DRAW_DRAW_COST_H
#define TP8_MACHINE_DRAW_DRAW_COST_H

#include "machine/machine.h"

enum {
    FILLED_PIXELS_PER_CYCLE = 8,
    SPRITE_PIXEL_CYCLES = 2,
    TEXTURED_PIXEL_CYCLES = 4,
};

// Cycles are spent in pairs, and at least one pair.
static inline int32_t cycles_spent(int32_t cycles)
{
    return cycles > 2 ? cycles & ~1 : 2;
}

static inline void charge(struct machine *machine, int32_t cycles)
{
    machine->system_cycles += cycles_spent(cycles);
}

#endif
