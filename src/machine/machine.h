// The state of the whole PICO-8 machine. It holds no pointers and does no I/O, so a copy of the
// struct is a snapshot. In this folder, "Observed:" marks behaviour that was seen on PICO-8 0.2.7.
#ifndef TP8_MACHINE_MACHINE_H
#define TP8_MACHINE_MACHINE_H

#include <stdint.h>

#include "machine/buttons.h"
#include "machine/draw/draw_state.h"
#include "machine/memory_map.h"
#include "machine/sound/sound.h"
#include "machine/text/cursor.h"
#include "machine/text/print_log.h"

enum { CARTDATA_SIZE = ADDR_DRAW_PALETTE - ADDR_CARTDATA };
enum { CYCLES_PER_SECOND = 1 << 23, SHARED_MAP_SIZE = ADDR_MAP - ADDR_SHARED_MAP };

// A cart may draw on four displays, of which the first is shown.
enum { DISPLAY_COUNT = 4 };

struct displays {
    int32_t mapped;                                          // the one whose pixels are in `ram`
    uint8_t pixels[DISPLAY_COUNT][ADDR_UPPER - ADDR_SCREEN]; // those of the others
};

struct machine {
    uint8_t ram[MEMORY_SIZE];
    uint8_t rom[ADDR_USER]; // what reload() reads and cstore() writes
    // Observed: the lower half of the map is a copy of the memory that it shares with the sprites.
    // It follows what a cart writes at those addresses, but not remapping, nor drawing there.
    uint8_t shared_map[SHARED_MAP_SIZE];
    // The bytes at ADDR_CARTDATA that were written since the last save, even with the same value.
    bool cartdata_written[CARTDATA_SIZE];
    struct displays displays;
    struct draw_state draw;
    struct cursor cursor;
    struct buttons buttons;
    struct sound sound;
    int64_t system_cycles; // spent by built-ins in this frame; each adds its own cost
    struct print_log print_log;

    // Set only to replay a version 1 recording. The cart then computes what it did in tp8 0.1, even
    // where that differs from PICO-8. docs/recording.md lists each place that reads this.
    bool version_1_rules;
};

// Readies the memory for a cart that is about to start, keeping what PICO-8 keeps across load().
// A machine that is all zeroes is one that has just been switched on.
void machine_load_rom(struct machine *machine, const uint8_t rom[ADDR_USER]);

// reset(): the registers at 0x5f00-0x5f7f take their defaults, except the random generator's.
void machine_reset_registers(struct machine *machine);

// What PICO-8 does to the registers when a cart stops.
void machine_stop(struct machine *machine);

#endif
