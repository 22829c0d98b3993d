// Keeps the cursor's one-byte registers in step with its full coordinates.
#include "machine/text/cursor.h"

#include "machine/machine.h"

static int32_t coordinate(int32_t remembered, uint8_t low_byte)
{
    return (uint8_t)remembered == low_byte ? remembered : low_byte;
}

struct cursor cursor_get(const struct machine *machine)
{
    return (struct cursor){
        .x = coordinate(machine->cursor.x, machine->ram[ADDR_CURSOR]),
        .y = coordinate(machine->cursor.y, machine->ram[ADDR_CURSOR + 1]),
        .home_x = coordinate(machine->cursor.home_x, machine->ram[ADDR_CURSOR_HOME]),
    };
}

void cursor_set(struct machine *machine, struct cursor cursor)
{
    machine->cursor = cursor;
    machine->ram[ADDR_CURSOR] = (uint8_t)cursor.x;
    machine->ram[ADDR_CURSOR + 1] = (uint8_t)cursor.y;
    machine->ram[ADDR_CURSOR_HOME] = (uint8_t)cursor.home_x;
}

void cursor_place(struct machine *machine, int32_t x, int32_t y)
{
    cursor_set(machine, (struct cursor){.x = x, .y = y, .home_x = x});
}
