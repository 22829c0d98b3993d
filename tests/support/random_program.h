// Makes up programs that exercise the compiler: every operator on numbers at the edges of their
// range, numerals, metamethods, coroutines, _ENV, rebound built-ins, closures, jumps and loops.
// Each runs to its end without an error, within PICO-8's limits, and prints checksums of all that
// it computes.
#ifndef TP8_TESTS_RANDOM_PROGRAM_H
#define TP8_TESTS_RANDOM_PROGRAM_H

#include <stdint.h>
#include <stdio.h>

// Writes a whole .p8 cart.
void random_program_write(uint32_t seed, FILE *out);

#endif
