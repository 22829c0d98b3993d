// Counts PICO-8's CPU cycles, and interrupts a cart that has spent a frame's worth. Compiled code
// counts down a small cycle budget, and calls cpu_refill_budget() when that runs out. Built-ins add
// their cost to the machine's system_cycles.
#ifndef TP8_RUNTIME_CPU_H
#define TP8_RUNTIME_CPU_H

#include "runtime/state.h"

// After this many interruptions without a flip, each one ends a frame even in a scripted run.
enum { FREE_INTERRUPTIONS = 120 };

// The cycles that make a stat(1) of 1, and those that the cart has spent so far.
int64_t cpu_frame_cycles(const struct runtime *runtime);
int64_t cpu_cycles_since_flip(const struct runtime *runtime);

// Restarts the count of cycles, after a flip.
void cpu_start_frame(struct runtime *runtime);

// Chooses the frame rate for the next iteration of the game loop.
void cpu_adapt_frame_rate(struct runtime *runtime);

static inline bool cpu_interruption_is_due(const struct runtime *runtime)
{
    return runtime->progress.code_cycles + runtime->machine.system_cycles >=
           runtime->progress.deadline;
}

// If a frame's worth has been spent, counts an interruption and allows another frame's worth.
bool cpu_take_interruption(struct runtime *runtime);

// Yields if a frame's worth has been spent, and in any case returns `result_count` results.
int cpu_interrupt_if_due(lua_State *lua, int result_count);

// The chunk's UPVALUE_REFILL: counts the cycles that it has spent, and renews its budget.
int cpu_refill_budget(lua_State *lua);

#endif
