// Waits for descriptors to become ready, to the microsecond. It uses pselect(), since macOS has no
// ppoll() and its poll() does not work on terminals. A signal handler may call it.
#ifndef TP8_OS_WAIT_H
#define TP8_OS_WAIT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"

// Set the flags to wait for. The wait clears each flag that has not come true.
struct awaited_fd {
    int fd; // below FD_SETSIZE
    bool readable, writable;
};

// Returns false if none became ready before the timeout, a signal, or the end of a day.
bool wait_for_fds(struct awaited_fd *fds, size_t count, micros timeout);

#endif
