// The processor's rounding mode. A cart runs with results rounded down, which is how PICO-8 rounds
// its own (see compiler/finish.h); all else expects them rounded to the nearest.
#ifndef TP8_BASE_ROUNDING_H
#define TP8_BASE_ROUNDING_H

#include <fenv.h>
#include <float.h>
#include <stdbool.h>

// Returns the mode to go back to.
static inline int rounding_switch(int mode)
{
    const int before = fegetround();
    fesetround(mode);
    return before;
}

// Valgrind's processor, for one, accepts the mode and ignores it.
static inline bool can_round_down(void)
{
    const int before = rounding_switch(FE_DOWNWARD);
    volatile double nearly_one = 1;
    nearly_one -= DBL_MIN;
    fesetround(before);
    return nearly_one < 1;
}

#endif
