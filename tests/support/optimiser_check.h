// Whatever the compiler proves and puts inline, a program must print what it prints when every
// operator is a call, and take the same CPU time.
#ifndef TP8_TESTS_OPTIMISER_CHECK_H
#define TP8_TESTS_OPTIMISER_CHECK_H

#include <stdbool.h>
#include <stdint.h>

// Runs the generated program for that seed with and without optimisation. Returns whether every run
// ended well and printed the same; if not, says why on stderr.
bool optimiser_check(uint32_t seed);

#endif
