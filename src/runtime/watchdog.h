// Ends a frame that keeps the processor for too long. Counting PICO-8's cycles ends nearly every
// endless loop, but a cart can find work that costs few cycles and much real time, such as
// comparing huge strings or overloading the garbage collector.
#ifndef TP8_RUNTIME_WATCHDOG_H
#define TP8_RUNTIME_WATCHDOG_H

#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>

#include <lua.h>

#define WATCHDOG_CAUSE "this cart has kept the processor for 10 seconds without ending a frame"

// A tick is of CPU time, so that neither a busy machine nor a suspended job counts.
enum { WATCHDOG_TICK_MS = 100, WATCHDOG_TICK_LIMIT = 10 * 1000 / WATCHDOG_TICK_MS };

struct watchdog {
    int tick_limit;                  // for one frame
    volatile sig_atomic_t ticks;     // in this frame
    lua_State *volatile thread;      // the Lua thread that is running, or NULL
    volatile sig_atomic_t suspended; // set around work that the host limits by itself
    sigjmp_buf escape;
};

void watchdog_open(struct watchdog *watchdog);
void watchdog_close(void);

// Calls `work`, and returns false if it ran out of time or the user wants to quit. The running Lua
// thread then gets an error. If Lua does not even reach its next instruction, `work` is abandoned
// where it stands, and Lua's state with it.
bool watchdog_guard(struct watchdog *watchdog, void (*work)(void *context), void *context);

// Names the thread that is about to run, or NULL before work that must not be abandoned.
void watchdog_set_thread(struct watchdog *watchdog, lua_State *thread);

static inline bool watchdog_has_expired(const struct watchdog *watchdog)
{
    return watchdog->ticks > watchdog->tick_limit;
}

#endif
