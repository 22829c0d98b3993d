// The generator is two words, each added to the other in turn. It matches PICO-8 0.2.7 bit for bit.
#include "machine/random.h"

#include "base/bytes.h"

enum { STATE_SIZE = 8, WARM_UP_STEPS = 32 };

static const uint32_t SEED_FOR_ZERO = 0xdeadbeef;
static const uint32_t SEED_SCRAMBLE = 0xbead29ba;

static void store_state(struct machine *machine, uint32_t output, uint32_t sum)
{
    bytes_store(&machine->ram[ADDR_RANDOM], STATE_SIZE, (uint64_t)sum << 32 | output);
}

static uint32_t step(struct machine *machine)
{
    const uint64_t state = bytes_load(&machine->ram[ADDR_RANDOM], STATE_SIZE);
    uint32_t words[] = {(uint32_t)state, (uint32_t)(state >> 32)};
    const uint32_t output = random_step(words);
    store_state(machine, words[0], words[1]);
    return output;
}

void random_seed(struct machine *machine, fixed seed)
{
    const uint32_t bits = (uint32_t)(seed & FIXED_MAX);
    const uint32_t sum = bits != 0 ? bits : SEED_FOR_ZERO;
    store_state(machine, sum ^ SEED_SCRAMBLE, sum);
    for (int32_t i = 0; i < WARM_UP_STEPS; i++)
        step(machine);
}

fixed random_below(struct machine *machine, fixed limit)
{
    return limit != 0 ? (fixed)(step(machine) % (uint32_t)limit) : 0;
}

uint32_t random_index(struct machine *machine, uint32_t count)
{
    return count != 0 ? (step(machine) >> 8) % count : 0;
}
