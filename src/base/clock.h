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

// The processor time that this thread has had, in nanoseconds.
static inline int64_t clock_cpu_ns(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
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
