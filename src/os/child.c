#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DESCRIPTORS_TO_CLOSE = 256 };

// Leaves the child with nothing of the game's: not its terminal, its files or its signal handlers.
static void detach(int socket)
{
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    dup2(socket, STDIN_FILENO);
    const int null = open("/dev/null", O_WRONLY);
    if (null < 0)
        raise(SIGKILL);
    dup2(null, STDOUT_FILENO);
    dup2(null, STDERR_FILENO);
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS_TO_CLOSE; descriptor++)
        close(descriptor);
}

struct child child_start(int (*serve)(int socket, const void *context), const void *context)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return (struct child){0};
    const pid_t pid = fork();
    if (pid == 0) {
        detach(ends[1]);
        _exit(serve(STDIN_FILENO, context));
    }
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return (struct child){0};
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return (struct child){pid, ends[0]};
}

bool child_receive(struct child *child, void *message, size_t size)
{
    const ssize_t length = child->pid ? read(child->socket, message, size) : -1;
    if (length == 0)
        child_stop(child, 0);
    return length == (ssize_t)size;
}

int child_stop(struct child *child, int32_t patience_ms)
{
    if (!child->pid)
        return -1;
    shutdown(child->socket, SHUT_WR);
    poll(&(struct pollfd){.fd = child->socket, .events = POLLIN}, 1, patience_ms);
    kill(child->pid, SIGKILL);
    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    close(child->socket);
    *child = (struct child){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
