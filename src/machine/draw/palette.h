// pal() and palt(): the three palettes, and the transparency that is stored in the draw palette.
#ifndef TP8_MACHINE_DRAW_PALETTE_H
#define TP8_MACHINE_DRAW_PALETTE_H

#include <stdbool.h>

#include "machine/machine.h"

enum palette { PALETTE_DRAW, PALETTE_SCREEN, PALETTE_SECOND, PALETTE_COUNT };

// palt() sets one bit of a draw palette's entry, but any of the high four hides the colour.
enum { PALETTE_TRANSPARENT = 0x10, PALETTE_HIDDEN = 0xf0 };

void palette_reset(struct machine *machine, enum palette palette);
void palette_reset_all(struct machine *machine);

// These take `colour` modulo 16, and return what they replace.
uint8_t palette_set(struct machine *machine, enum palette palette, int32_t colour, uint8_t value);
bool palette_set_transparent(struct machine *machine, int32_t colour, bool transparent);

// Sets every colour's transparency, with colour 0 in the highest bit, and returns the old bits.
uint16_t palette_set_transparency(struct machine *machine, uint16_t bits);

#endif
