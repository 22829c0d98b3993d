#include "machine/memory.h"

#include <string.h>

// A run's length: how many of `length` bytes from `address` are surely contiguous in `ram`. Not
// inlined, or gcc would see its bound and copy with an instruction that is slow to start.
__attribute__((noinline)) static size_t run_length(uint16_t address, size_t length)
{
    const size_t room = BANK_SIZE - (size_t)address % BANK_SIZE;
    return length < room ? length : room;
}

// Copies a run that has just been written into `shared_map`, where the two overlap.
static void share_with_map(struct machine *machine, uint16_t address, size_t length)
{
    const size_t first = address > ADDR_SHARED_MAP ? address : ADDR_SHARED_MAP;
    const size_t end = address + length;
    if (address < ADDR_MAP && first < end)
        memcpy(&machine->shared_map[first - ADDR_SHARED_MAP],
               &machine->ram[memory_sprites(machine) + first], end - first);
}

static void note_written(struct machine *machine, uint16_t address, size_t length)
{
    share_with_map(machine, address, length);
    const size_t first = address > ADDR_CARTDATA ? address : ADDR_CARTDATA;
    const size_t end = address + length < ADDR_DRAW_PALETTE ? address + length : ADDR_DRAW_PALETTE;
    if (first < end)
        memset(&machine->cartdata_written[first - ADDR_CARTDATA], true, end - first);
}

void memory_read(const struct machine *machine, uint16_t address, uint8_t *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const uint16_t next = (uint16_t)(address + done);
        const size_t run = run_length(next, length - done);
        memcpy(bytes + done, &machine->ram[memory_locate(machine, next)], run);
        done += run;
    }
}

void memory_write(struct machine *machine, uint16_t address, const uint8_t *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const uint16_t next = (uint16_t)(address + done);
        const size_t run = run_length(next, length - done);
        memcpy(&machine->ram[memory_locate(machine, next)], bytes + done, run);
        note_written(machine, next, run);
        done += run;
    }
}

void memory_fill(struct machine *machine, uint16_t address, uint8_t value, size_t length)
{
    for (size_t done = 0; done < length;) {
        const uint16_t next = (uint16_t)(address + done);
        const size_t run = run_length(next, length - done);
        memset(&machine->ram[memory_locate(machine, next)], value, run);
        note_written(machine, next, run);
        done += run;
    }
}

// Blocks that overlap only by remapping or wrapping are copied intact; PICO-8 may smear them.
void memory_copy(struct machine *machine, uint16_t to, uint16_t from, size_t length)
{
    if (memory_is_one_run(to, length) && memory_is_one_run(from, length)) {
        memmove(&machine->ram[memory_locate(machine, to)],
                &machine->ram[memory_locate(machine, from)], length);
        note_written(machine, to, length);
        return;
    }
    uint8_t bytes[MEMORY_SIZE];
    memory_read(machine, from, bytes, length);
    memory_write(machine, to, bytes, length);
}
