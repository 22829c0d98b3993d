// Opens and closes the terminal's device, and asks it about the window and job control.
#include "terminal/tty/internal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

// The device is opened afresh, so that O_NONBLOCK does not reach the shell's descriptor. Without
// /dev, as in a chroot, stdout has to be shared.
static int open_device(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    int fd = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    if (fd < 0)
        fd = open("/dev/tty", O_RDWR | O_CLOEXEC);
    return fd >= 0 ? fd : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

// Returns what is wrong, or NULL.
static const char *start(struct tty *tty, enum keyboard_mode keyboard)
{
    const int curses_fd = open_device(), fd = open_device();
    *tty = (struct tty){.reset = {.fd = fd, .flags = fcntl(fd, F_GETFL)},
                        .stream = curses_fd >= 0 ? fdopen(curses_fd, "r+") : NULL,
                        .spool = -1,
                        .keyboard = keyboard};
    if (!tty->stream || tcgetattr(fd, &tty->reset.modes) < 0)
        return "there is no terminal to play in (use ssh -t, or --headless)";
    return fd < FD_SETSIZE ? curses_start(tty) : "too many files are open";
}

struct tty *tty_open(enum keyboard_mode keyboard)
{
    struct tty *tty = malloc(sizeof *tty);
    const char *failure = tty ? start(tty, keyboard) : "out of memory";
    if (!failure)
        return tty;
    fprintf(stderr, "tp8: %s\n", failure);
    tty_close(tty);
    return NULL;
}

void tty_close(struct tty *tty)
{
    if (!tty)
        return;
    if (tty->screen)
        delscreen(tty->screen);
    if (tty->stream)
        fclose(tty->stream);
    if (tty->reset.fd >= 0)
        close(tty->reset.fd);
    if (tty->spool >= 0)
        close(tty->spool);
    free(tty->queue);
    free(tty);
}

int tty_fd(const struct tty *tty)
{
    return tty->reset.fd;
}

enum tty_job_state tty_job_state(const struct tty *tty)
{
    pid_t foreground = tcgetpgrp(tty_fd(tty));
    if (foreground <= 0)
        return TTY_NO_JOB_CONTROL;
    return foreground == getpgrp() ? TTY_FOREGROUND : TTY_BACKGROUND;
}

struct window tty_window(struct tty *tty)
{
    struct winsize size;
    if (ioctl(tty_fd(tty), TIOCGWINSZ, &size) < 0 || !size.ws_col || !size.ws_row)
        return (struct window){.columns = COLS, .rows = LINES};
    return (struct window){lesser(size.ws_col, TTY_MAX_COLUMNS), lesser(size.ws_row, TTY_MAX_ROWS),
                           size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
}
