// PICO-8's number: 16.16 fixed point that wraps. The compiler folds constants with the same
// functions that the machine runs, so the two cannot disagree.
#ifndef TP8_BASE_FIXED_H
#define TP8_BASE_FIXED_H

#include <stdint.h>

typedef int32_t fixed;

enum { FIXED_ONE = 1 << 16, FIXED_MIN = INT32_MIN, FIXED_MAX = INT32_MAX };

static inline fixed fixed_from_int(int32_t whole)
{
    return (fixed)((uint32_t)whole << 16);
}

// Rounds down.
static inline int32_t fixed_to_int(fixed x)
{
    return x >> 16;
}

// Wraps `x`, which must be below 2^35 in size. Off the grid, it goes by the rounding mode.
static inline fixed fixed_from_double(double x)
{
    // The sum's last bit is worth a step of the grid.
    const union {
        double number;
        uint64_t bits;
    } sum = {x + 0x1.8p36};
    return (fixed)(uint32_t)sum.bits;
}

static inline double fixed_to_double(fixed x)
{
    return x * (1.0 / FIXED_ONE);
}

static inline fixed fixed_add(fixed a, fixed b)
{
    return (fixed)((uint32_t)a + (uint32_t)b);
}

static inline fixed fixed_sub(fixed a, fixed b)
{
    return (fixed)((uint32_t)a - (uint32_t)b);
}

static inline fixed fixed_mul(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b >> 16);
}

static inline fixed fixed_floor(fixed x)
{
    return x & -FIXED_ONE;
}

static inline fixed fixed_ceil(fixed x)
{
    return fixed_floor(fixed_add(x, FIXED_ONE - 1));
}

// The size of `x`, which for -32768 is more than a `fixed` can hold.
static inline uint32_t fixed_magnitude(fixed x)
{
    return x < 0 ? 0 - (uint32_t)x : (uint32_t)x;
}

static inline fixed fixed_abs(fixed x)
{
    return x == FIXED_MIN ? FIXED_MAX : (fixed)fixed_magnitude(x);
}

fixed fixed_sqrt(fixed x);
fixed fixed_div(fixed a, fixed b);
fixed fixed_idiv(fixed a, fixed b);
fixed fixed_mod(fixed a, fixed b);
fixed fixed_pow(fixed a, fixed b);
fixed fixed_shl(fixed a, fixed count);
fixed fixed_shr(fixed a, fixed count);
fixed fixed_lshr(fixed a, fixed count);
fixed fixed_rotl(fixed a, fixed count);
fixed fixed_rotr(fixed a, fixed count);

#endif
