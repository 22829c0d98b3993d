#include "machine/draw/palette.h"

#include <string.h>

#include "base/bytes.h"

static const struct {
    uint16_t address;
    uint8_t initial[COLOUR_COUNT];
} palettes[PALETTE_COUNT] = {
    {ADDR_DRAW_PALETTE, {PALETTE_TRANSPARENT, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
    {ADDR_SCREEN_PALETTE, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
    {ADDR_SECOND_PALETTE,
     {0x00, 0x01, 0x12, 0x13, 0x24, 0x15, 0xd6, 0x67, 0x48, 0x49, 0x9a, 0x3b, 0xdc, 0x5d, 0x8e,
      0xef}},
};

void palette_reset(struct machine *machine, enum palette palette)
{
    memcpy(&machine->ram[palettes[palette].address], palettes[palette].initial, COLOUR_COUNT);
}

void palette_reset_all(struct machine *machine)
{
    for (enum palette palette = 0; palette < PALETTE_COUNT; palette++)
        palette_reset(machine, palette);
}

uint8_t palette_set(struct machine *machine, enum palette palette, int32_t colour, uint8_t value)
{
    uint8_t *const entry = &machine->ram[palettes[palette].address + (colour & 0xf)];
    const uint8_t old = *entry;
    if (palette != PALETTE_DRAW) {
        *entry = value;
        return old;
    }
    *entry = (old & PALETTE_TRANSPARENT) | (value & 0xf);
    return old & (uint8_t)~PALETTE_TRANSPARENT;
}

bool palette_set_transparent(struct machine *machine, int32_t colour, bool transparent)
{
    uint8_t *const entry = &machine->ram[ADDR_DRAW_PALETTE + (colour & 0xf)];
    const uint8_t old = *entry;
    *entry = (uint8_t)((old & 0xf) | (transparent ? PALETTE_TRANSPARENT : 0));
    return old & PALETTE_TRANSPARENT;
}

// Handles eight entries at once: one multiplication spreads bits over bytes, and one gathers them.
uint16_t palette_set_transparency(struct machine *machine, uint16_t bits)
{
    const uint64_t ones = UINT64_C(0x0101010101010101), reversing = UINT64_C(0x8040201008040201);
    uint64_t old = 0;
    for (size_t colour = 0; colour < COLOUR_COUNT; colour += 8) {
        uint8_t *const entries = &machine->ram[ADDR_DRAW_PALETTE + colour];
        const uint64_t were = bytes_load(entries, 8);
        const uint64_t wanted = (uint8_t)(bits >> (8 - colour)) * reversing >> 7 & ones;
        bytes_store(entries, 8, (were & 0xf * ones) | wanted * PALETTE_TRANSPARENT);
        old = old << 8 | (were / PALETTE_TRANSPARENT & ones) * reversing >> 56;
    }
    return (uint16_t)old;
}
