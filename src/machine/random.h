// PICO-8's random generator, whose state lives at ADDR_RANDOM.
#ifndef TP8_MACHINE_RANDOM_H
#define TP8_MACHINE_RANDOM_H

#include "base/fixed.h"
#include "machine/machine.h"

// Advances a generator, and returns its output. `words` are the last output and a sum of outputs.
static inline uint32_t random_step(uint32_t words[2])
{
    words[0] = (words[0] << 16 | words[0] >> 16) + words[1];
    words[1] += words[0];
    return words[0];
}

void random_seed(struct machine *machine, fixed seed);

// rnd(limit), which takes `limit` as unsigned. A limit of 0 leaves the generator as it was.
fixed random_below(struct machine *machine, fixed limit);

// Which of `count` items rnd(table) picks, from 0.
uint32_t random_index(struct machine *machine, uint32_t count);

#endif
