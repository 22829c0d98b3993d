// PICO-8 0.2.7 gives the true sine and arctangent, rounded, but only of arguments on a coarse
// grid: so it was observed for every angle and every slope up to 1.
#include "base/angle.h"

#include <math.h>
#include <stdlib.h>

enum {
    QUARTER_TURN = FIXED_ONE / 4,
    HALF_TURN = FIXED_ONE / 2,
    ANGLE_STEP = 4,
    SLOPE_STEP = 32,
};

static const double RADIANS_PER_UNIT = 2 * M_PI / FIXED_ONE;

// The number must not be negative.
static fixed nearest(double x)
{
    return (fixed)(x * 2 + 1) / 2;
}

// A series in odd powers, fitted so that it rounds as sin() does at every step of a quarter turn.
static inline fixed quadrant_sine(int64_t steps)
{
    enum { STEP_BITS = 12, SPARE_BITS = 20 }; // in a quarter turn; in a term, beyond a `fixed`'s
    static const int64_t terms[] = {10392472, 321130615, 5476189465, 44390273653, 107944299735};
    int64_t sum = 0;
#pragma GCC unroll 5
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++)
        sum = terms[i] - (sum * (steps * steps) >> 2 * STEP_BITS);
    return (fixed)(((sum * steps >> (STEP_BITS + SPARE_BITS - 1)) + 1) >> 1);
}

fixed angle_sin(fixed turns)
{
    const fixed angle = fixed_add(turns, ANGLE_STEP / 2) & -ANGLE_STEP;
    const fixed in_half = angle & (HALF_TURN - 1);
    const fixed size = quadrant_sine((QUARTER_TURN - abs(in_half - QUARTER_TURN)) / ANGLE_STEP);
    return angle & HALF_TURN ? size : -size;
}

fixed angle_cos(fixed turns)
{
    return angle_sin(fixed_sub(turns, QUARTER_TURN));
}

static fixed octant_arctangent(fixed slope)
{
    return nearest(atan(fixed_to_double(slope & -SLOPE_STEP)) * (1 / RADIANS_PER_UNIT));
}

fixed angle_atan2(fixed dx, fixed dy)
{
    fixed angle = QUARTER_TURN;
    if (dx != 0) {
        const fixed slope = fixed_abs(fixed_div(fixed_abs(dy), dx));
        angle = slope <= FIXED_ONE ? octant_arctangent(slope)
                                   : QUARTER_TURN - octant_arctangent(fixed_div(FIXED_ONE, slope));
    }
    if (dx < 0)
        angle = HALF_TURN - angle;
    return (dy > 0 ? -angle : angle) & (FIXED_ONE - 1);
}
