// Memory as a cart addresses it: wrapping at 64 KiB, with the sprite sheet and screen remapped.
#ifndef TP8_MACHINE_MEMORY_H
#define TP8_MACHINE_MEMORY_H

#include <stddef.h>

#include "base/bytes.h"
#include "base/fixed.h"
#include "machine/machine.h"

enum { BANK_SIZE = 0x2000 }; // a bank is the sprite sheet, or the screen

// The address to which a page register maps its bank. Observed: the bank stays at `home` if the
// page is not allowed, or if the bank would reach a map in upper memory.
static inline size_t memory_bank(const struct machine *machine, size_t page_register, size_t home)
{
    const size_t start = (size_t)machine->ram[page_register] << 8;
    if (__builtin_expect(start == home, 1))
        return home;
    if (start == ADDR_SPRITES || start == ADDR_SCREEN)
        return start;
    if (start < ADDR_UPPER || start % BANK_SIZE != 0)
        return home;
    const size_t map = (size_t)machine->ram[ADDR_MAP_PAGE] << 8;
    return map >= ADDR_UPPER && map < start + BANK_SIZE ? home : start;
}

// The index in `ram` of the sprite sheet.
static inline size_t memory_sprites(const struct machine *machine)
{
    return memory_bank(machine, ADDR_SPRITES_PAGE, ADDR_SPRITES);
}

// The index in `ram` of the screen that is drawn on.
static inline size_t memory_screen(const struct machine *machine)
{
    return memory_bank(machine, ADDR_SCREEN_PAGE, ADDR_SCREEN);
}

// The index in `ram` of the byte that a cart knows as `address`.
static inline size_t memory_locate(const struct machine *machine, uint16_t address)
{
    const size_t offset = address % BANK_SIZE;
    switch (address - offset) {
    case ADDR_SPRITES: return memory_sprites(machine) + offset;
    case ADDR_SCREEN: return memory_screen(machine) + offset;
    default: return address;
    }
}

// Whether `length` bytes from `address` are sure to be contiguous in `ram`.
static inline bool memory_is_one_run(uint16_t address, size_t length)
{
    return length + address % BANK_SIZE <= BANK_SIZE;
}

static inline uint8_t memory_peek(const struct machine *machine, uint16_t address)
{
    return machine->ram[memory_locate(machine, address)];
}

static inline void memory_poke(struct machine *machine, uint16_t address, uint8_t value)
{
    machine->ram[memory_locate(machine, address)] = value;
    if (address >= ADDR_SHARED_MAP && address < ADDR_MAP)
        machine->shared_map[address - ADDR_SHARED_MAP] = value;
    if (address >= ADDR_CARTDATA && address < ADDR_DRAW_PALETTE)
        machine->cartdata_written[address - ADDR_CARTDATA] = true;
}

// A number of `size` bytes, the lowest first.
static inline uint32_t memory_load(const struct machine *machine, uint16_t address, size_t size)
{
    if (__builtin_expect(memory_is_one_run(address, size), true))
        return (uint32_t)bytes_load(&machine->ram[memory_locate(machine, address)], size);
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint32_t)memory_peek(machine, (uint16_t)(address + i)) << 8 * i;
    return value;
}

static inline fixed memory_peek2(const struct machine *machine, uint16_t address)
{
    return (fixed)(memory_load(machine, address, 2) << 16);
}

static inline fixed memory_peek4(const struct machine *machine, uint16_t address)
{
    return (fixed)memory_load(machine, address, 4);
}

// Writes the low `size` bytes of `value`, the lowest first.
static inline void memory_store(struct machine *machine, uint16_t address, size_t size,
                                uint32_t value)
{
    const bool shared = address < ADDR_MAP && address + size > ADDR_SHARED_MAP;
    const bool saved = address < ADDR_DRAW_PALETTE && address + size > ADDR_CARTDATA;
    if (!shared && !saved && memory_is_one_run(address, size)) {
        bytes_store(&machine->ram[memory_locate(machine, address)], size, value);
        return;
    }
    for (size_t i = 0; i < size; i++)
        memory_poke(machine, (uint16_t)(address + i), (uint8_t)(value >> 8 * i));
}

// In these four, `length` is at most MEMORY_SIZE.
void memory_read(const struct machine *machine, uint16_t address, uint8_t *bytes, size_t length);
void memory_write(struct machine *machine, uint16_t address, const uint8_t *bytes, size_t length);
void memory_fill(struct machine *machine, uint16_t address, uint8_t value, size_t length);
void memory_copy(struct machine *machine, uint16_t to, uint16_t from, size_t length);

#endif
