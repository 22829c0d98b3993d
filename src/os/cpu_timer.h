// Calls a function from a signal handler at regular intervals of the process's CPU time.
#ifndef TP8_OS_CPU_TIMER_H
#define TP8_OS_CPU_TIMER_H

#include <stdbool.h>
#include <stdint.h>

// A process has one such timer, which runs until each start has had its stop. `on_tick` is called
// only on the thread that started the timer, and may leave by siglongjmp().
void cpu_timer_start(int32_t interval_ms, void (*on_tick)(void));
void cpu_timer_stop(void);

// While the timer is held there are no ticks, however much time is used.
void cpu_timer_hold(bool is_held);

#endif
