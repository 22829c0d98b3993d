// Ends a frame that keeps the processor for too long. Counting PICO-8's cycles ends nearly every
// endless loop, but a cart can find work that costs few of those and much real time, such as
// comparing huge strings or crowding the collector.
#ifndef TP8_RUNTIME_WATCHDOG_H
#define TP8_RUNTIME_WATCHDOG_H

#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>

#include <lua.h>

#define WATCHDOG_CAUSE "this cart has kept the processor for 10 seconds without ending a frame"

// A tick is of CPU time, so that neither a busy machine nor a suspended job counts.
enum { WATCHDOG_TICK_MS = 100, WATCHDOG_PATIENCE = 10 * 1000 / WATCHDOG_TICK_MS };

struct watchdog {
    int patience;                  // in ticks
    volatile sig_atomic_t ticks;   // in this frame
    lua_State *volatile thread;    // the one that is running, if any is
    volatile sig_atomic_t excused; // set around work that the host bounds itself
    sigjmp_buf escape;
};

void watchdog_open(struct watchdog *watchdog);
void watchdog_close(void);

// Calls `work`, and returns false if it ran out of time or the user wants to quit. The Lua thread
// that is running then gets an error. If Lua does not even reach its next instruction, `work` is
// abandoned where it stands, and Lua's state with it.
bool watchdog_guard(struct watchdog *watchdog, void (*work)(void *context), void *context);

// Names the thread that is about to run, or NULL before work that must not be abandoned.
void watchdog_follow(struct watchdog *watchdog, lua_State *thread);

static inline bool watchdog_has_expired(const struct watchdog *watchdog)
{
    return watchdog->ticks > watchdog->patience;
}

#endif
