// The processor's rounding mode. A cart runs with results rounded down, as on PICO-8 (see
// compiler/emit/round_and_wrap.h). All other code expects results rounded to the nearest.
#ifndef TP8_BASE_ROUNDING_H
#define TP8_BASE_ROUNDING_H

#include <fenv.h>
#include <float.h>
#include <stdbool.h>

// Sets the mode, and returns the previous one.
static inline int rounding_switch(int mode)
{
    const int before = fegetround();
    fesetround(mode);
    return before;
}

// Whether the mode has an effect. Valgrind, for example, accepts it and then ignores it.
static inline bool can_round_down(void)
{
    const int before = rounding_switch(FE_DOWNWARD);
    volatile double nearly_one = 1;
    nearly_one -= DBL_MIN;
    fesetround(before);
    return nearly_one < 1;
}

#endif
