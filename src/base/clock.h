// Time, in microseconds.
#ifndef TP8_BASE_CLOCK_H
#define TP8_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t micros;

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };

#define NEVER INT64_MAX

static inline micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (micros)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline micros earlier(micros a, micros b)
{
    return a < b ? a : b;
}

static inline micros later(micros a, micros b)
{
    return a > b ? a : b;
}

#endif
