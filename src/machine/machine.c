// What happens to the memory when a cart starts, resets and stops, as observed on PICO-8 0.2.7.
#include "machine/machine.h"

#include <string.h>

#include "machine/draw/canvas.h"
#include "machine/draw/palette.h"
#include "machine/draw/pen.h"

// The bits of ADDR_PERSIST.
enum { PERSIST_PALETTES = 0x01, PERSIST_HIGH_COLOUR = 0x02 };

static void clear(struct machine *machine, size_t first, size_t end)
{
    memset(&machine->ram[first], 0, end - first);
}

void machine_reset_registers(struct machine *machine)
{
    uint8_t *const ram = machine->ram;
    clear(machine, ADDR_CAMERA, ADDR_RANDOM);
    clear(machine, ADDR_BUTTONS, ADDR_GPIO);
    palette_reset_all(machine);
    canvas_set_clip(machine, WHOLE_SCREEN);
    ram[ADDR_PEN] = PEN_DEFAULT;
    ram[ADDR_SCREEN_PAGE] = ADDR_SCREEN >> 8;
    ram[ADDR_MAP_PAGE] = ADDR_MAP >> 8;
    ram[ADDR_MAP_WIDTH] = 128;
    ram[ADDR_BIT_PLANES] = 0xff;
}

void machine_load_rom(struct machine *machine, const uint8_t rom[ADDR_USER])
{
    memmove(machine->rom, rom, ADDR_USER);
    const uint8_t reload_flags = machine->ram[ADDR_RELOAD_FLAGS];
    machine_reset_registers(machine);
    memory_write(machine, 0, machine->rom, ADDR_USER);
    machine->ram[ADDR_RELOAD_FLAGS] = reload_flags;
    machine->ram[ADDR_CURSOR_HOME] = 0;
    machine->ram[ADDR_CURSOR] = 0;
    machine->draw.tline_fraction_bits = TLINE_DEFAULT_BITS;
}

// `before` holds the registers, from ADDR_DRAW_PALETTE on.
static void restore(struct machine *machine, const uint8_t *before, size_t first, size_t end)
{
    memcpy(&machine->ram[first], &before[first - ADDR_DRAW_PALETTE], end - first);
}

void machine_stop(struct machine *machine)
{
    uint8_t before[ADDR_GPIO - ADDR_DRAW_PALETTE];
    memcpy(before, &machine->ram[ADDR_DRAW_PALETTE], sizeof before);
    const uint8_t persist = machine->ram[ADDR_PERSIST];

    machine_reset_registers(machine);
    restore(machine, before, ADDR_PEN, ADDR_PEN + 1);
    if (persist & PERSIST_PALETTES)
        restore(machine, before, ADDR_DRAW_PALETTE, ADDR_CLIP);
    if (persist & PERSIST_HIGH_COLOUR)
        restore(machine, before, ADDR_HIGH_COLOUR, ADDR_GPIO);
}
