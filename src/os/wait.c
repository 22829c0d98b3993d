#include "os/wait.h"

#include <sys/select.h>

enum { LONGEST_SECONDS = 24 * 60 * 60 }; // macOS refuses a timeout of years

bool wait_for_fds(struct awaited_fd *fds, size_t count, micros timeout)
{
    fd_set readable, writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int end = 0;
    for (size_t i = 0; i < count; i++) {
        if (fds[i].readable)
            FD_SET(fds[i].fd, &readable);
        if (fds[i].writable)
            FD_SET(fds[i].fd, &writable);
        end = fds[i].fd < end ? end : fds[i].fd + 1;
    }
    const struct timespec time = {.tv_sec = (time_t)earlier(timeout / SECOND, LONGEST_SECONDS),
                                  .tv_nsec = (long)(timeout % SECOND * 1000)};
    const bool any = pselect(end, &readable, &writable, NULL, &time, NULL) > 0;
    for (size_t i = 0; i < count; i++) {
        fds[i].readable = any && fds[i].readable && FD_ISSET(fds[i].fd, &readable);
        fds[i].writable = any && fds[i].writable && FD_ISSET(fds[i].fd, &writable);
    }
    return any;
}
