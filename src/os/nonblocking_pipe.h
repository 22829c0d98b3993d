// Makes a pipe that never blocks and is closed on exec. macOS has no pipe2() to do so in one call.
#ifndef TP8_OS_NONBLOCKING_PIPE_H
#define TP8_OS_NONBLOCKING_PIPE_H

#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

static inline bool nonblocking_pipe(int ends[2])
{
    if (pipe(ends) < 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    return true;
}

#endif
