// Turns signals into bytes on a pipe, and restores the terminal when the process dies.
#ifndef TP8_TERMINAL_SIGNALS_H
#define TP8_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <termios.h>

enum { RESET_SIZE = 512 };

// All that is needed to restore the terminal with calls that are safe in a signal handler.
struct emergency_reset {
    int fd, flags; // as F_GETFL gives them
    struct termios modes;
    char bytes[RESET_SIZE];
};

struct pending_signals {
    bool resized, suspended, continued;
    int ended_by; // a signal that asks the process to end, or 0
};

// Installs the handlers, before curses can install its own. Returns a descriptor that is readable
// while signals are pending, or -1.
int signals_catch(void);
void signals_release(void);

struct pending_signals signals_take_pending(void);

// Whether a signal has asked the process to end, even one that has been taken since.
bool signals_have_asked_to_end(void);

// From now on, a crash or exit() runs `reset`, which must stay valid. NULL cancels that.
void signals_arm_reset(const struct emergency_reset *reset);

void emergency_reset_run(const struct emergency_reset *reset);
void emergency_reset_modes(
    const struct emergency_reset *reset); // only the last step: the modes and the flags

// Stops the process, or its whole job, until the shell continues it.
void signals_suspend(bool whole_job);

#endif
