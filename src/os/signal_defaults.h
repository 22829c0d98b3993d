// Says which signals a process ignores unless it asks for them. macOS and the BSDs have more.
#ifndef TP8_OS_SIGNAL_DEFAULTS_H
#define TP8_OS_SIGNAL_DEFAULTS_H

#include <signal.h>
#include <stdbool.h>

static inline bool signal_is_ignored_by_default(int number)
{
#ifndef __linux__
    if (number == SIGINFO || number == SIGIO)
        return true;
#endif
    return number == SIGCHLD || number == SIGURG || number == SIGWINCH;
}

#endif
