// Turns signals into something to poll for, and restores the terminal when the process dies.
#ifndef TP8_TERMINAL_SIGNALS_H
#define TP8_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <termios.h>

enum { RESCUE_SIZE = 512 };

// How to give the terminal back with nothing but calls that are safe in a signal handler.
struct rescue {
    int fd, flags; // as F_GETFL gives them
    struct termios modes;
    char bytes[RESCUE_SIZE];
};

struct signal_news {
    bool resized, suspended, continued;
    int ended_by; // a signal that asks the process to end, or 0
};

// Takes over the signals, before curses can. Returns a descriptor that is readable when there is
// news, or -1.
int signals_catch(void);
void signals_release(void);

struct signal_news signals_take_news(void);

// Whether the news has been taken or not.
bool signals_have_asked_to_end(void);

// From now on, a crash or exit() carries out `rescue`, which must stay valid; NULL for nothing.
void signals_set_rescue(const struct rescue *rescue);

void rescue_run(const struct rescue *rescue);
void rescue_modes(const struct rescue *rescue); // only the last step: the modes and the flags

// Stops the process, or its whole job, until the shell continues it.
void signals_suspend(bool whole_job);

#endif
