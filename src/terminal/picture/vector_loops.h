// Helpers for loops that the compiler is to vectorise. Such loops have a fixed length, work on 16
// bits, and use masks where a branch would go either way at random.
#ifndef TP8_TERMINAL_PICTURE_VECTOR_LOOPS_H
#define TP8_TERMINAL_PICTURE_VECTOR_LOOPS_H

#include <stdbool.h>
#include <stdint.h>

enum { BLOCK_LANES = 8 }; // as many as any processor's vectors hold

// A loop's own counter would have to be narrowed at each pass.
static const int16_t lane_numbers[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                       11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                       22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

// All ones, or none.
static inline int16_t mask_of(bool condition)
{
    return (int16_t)-condition;
}

static inline int16_t least_of(int16_t one, int16_t other)
{
    return one < other ? one : other;
}

#endif
