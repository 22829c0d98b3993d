// Finds the map's tiles in memory, according to ADDR_MAP_PAGE and ADDR_MAP_WIDTH.
#ifndef TP8_MACHINE_DRAW_TILES_H
#define TP8_MACHINE_DRAW_TILES_H

#include "machine/draw/canvas.h"

// A map in low memory continues in the memory that it shares with the sprites. Here that memory is
// given the addresses that follow the map's own, from SHARED_MAP_ALIAS on.
enum { SHARED_MAP_ALIAS = ADDR_SPRITE_FLAGS, LOW_MAP_END = SHARED_MAP_ALIAS + SHARED_MAP_SIZE };

struct tiles {
    int32_t start, count; // `start` is an address, which may be such an alias
    int32_t width;
};

// Observed: a page that is not allowed leaves the map at its default address.
static inline struct tiles tiles_open(const struct machine *machine)
{
    const int32_t width = machine->ram[ADDR_MAP_WIDTH] ? machine->ram[ADDR_MAP_WIDTH] : 256;
    int32_t start = machine->ram[ADDR_MAP_PAGE] << 8;
    if (__builtin_expect(start == ADDR_MAP, true))
        return (struct tiles){ADDR_MAP, LOW_MAP_END - ADDR_MAP, width};
    if (start >= ADDR_UPPER)
        return (struct tiles){start, MEMORY_SIZE - start, width};
    if (start < ADDR_SHARED_MAP || start >= LOW_MAP_END)
        start = ADDR_MAP;
    else if (start < ADDR_MAP)
        start += SHARED_MAP_ALIAS - ADDR_SHARED_MAP;
    return (struct tiles){start, LOW_MAP_END - start, width};
}

// Observed: a last row that does not fit whole is no part of the map.
static inline bool tiles_hold(const struct tiles *tiles, int32_t x, int32_t y)
{
    return x >= 0 && x < tiles->width && y >= 0 && (y + 1) * tiles->width <= tiles->count;
}

static inline bool is_shared_map(int32_t address)
{
    return address >= SHARED_MAP_ALIAS && address < LOW_MAP_END;
}

// `index` counts along the rows.
static inline const uint8_t *tiles_locate(const struct machine *machine, const struct tiles *tiles,
                                          int32_t index)
{
    const int32_t address = tiles->start + index;
    return is_shared_map(address) ? &machine->shared_map[address - SHARED_MAP_ALIAS]
                                  : &machine->ram[address];
}

static inline uint8_t tiles_sprite(const struct machine *machine, const struct tiles *tiles,
                                   int32_t x, int32_t y)
{
    if (!tiles_hold(tiles, x, y))
        return value_outside(machine, ADDR_MGET_OUTSIDE);
    return *tiles_locate(machine, tiles, y * tiles->width + x);
}

// Unless `layers` is 0, only the sprites that have one of its flags are drawn.
static inline bool sprite_is_drawn(const struct machine *machine, uint8_t sprite, int32_t layers)
{
    if (sprite == 0 && !(machine->ram[ADDR_CHIPSET] & CHIPSET_DRAW_TILE_ZERO))
        return false;
    return layers == 0 || machine->ram[ADDR_SPRITE_FLAGS + sprite] & layers;
}

#endif
