// Starts and ends curses, and sends what it writes through the tty's queue.
#include "terminal/tty/internal.h"

#include <locale.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <wchar.h>

#include "os/nonblocking_pipe.h"
#include "os/scratch_file.h"
#include "os/wait.h"
#include "terminal/tty/terminfo.h"

enum { LARGEST_PAGE = 32 * TTY_MAX_COLUMNS * TTY_MAX_ROWS }; // bytes, with room for attributes

// Without LINES and COLUMNS, curses would allocate for the whole window, however large. With them
// it keeps to the size that tty_blank() gives it.
static void bound_size(const char *name, const char *usual, int32_t most)
{
    const char *text = getenv(name);
    const long size = text ? strtol(text, NULL, 10) : 0;
    if (size < 1 || size > most)
        setenv(name, usual, true);
}

// A limit on the size of files holds for the scratch file too, and would cut a page short.
static int open_spool(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < LARGEST_PAGE)
        return -1;
    return scratch_file_open();
}

// What curses writes during `step` goes to `target`. Meanwhile it cannot set the tty's modes.
static void divert_curses(struct tty *tty, int (*step)(void), int target)
{
    const int fd = fileno(tty->stream), device = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    if (device >= 0)
        dup2(target, fd);
    step();
    dup2(device, fd);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    close(device);
}

// Left to write for itself, curses waits for ever on a terminal that has stopped reading, and no
// signal interrupts it.
static void queue_curses(struct tty *tty, int (*step)(void))
{
    if (tty->spool < 0) {
        tty_flush(tty);
        step();
        return;
    }
    divert_curses(tty, step, tty->spool);
    char bytes[BUFSIZ];
    lseek(tty->spool, 0, SEEK_SET);
    for (ssize_t length; (length = read(tty->spool, bytes, sizeof bytes)) > 0;)
        tty_queue(tty, bytes, (size_t)length);
    lseek(tty->spool, 0, SEEK_SET);
    tty->gone |= ftruncate(tty->spool, 0) != 0;
}

const char *curses_start(struct tty *tty)
{
    const char *type = terminfo_type(tty_fd(tty));
    if (!type)
        return "this terminal cannot move its cursor (set TERM, to xterm-256color for one)";
    setlocale(LC_CTYPE, "");
    bound_size("COLUMNS", "80", TTY_MAX_COLUMNS);
    bound_size("LINES", "24", TTY_MAX_ROWS);
    // The first wcrtomb() may allocate, so it must not be the one in a signal handler.
    (void)wcrtomb(NULL, L'\0', &(mbstate_t){0});
    tty->spool = open_spool();
    tty->screen = newterm(type, tty->stream, tty->stream);
    if (!tty->screen)
        return "terminfo does not know this terminal (check TERM, or install ncurses-base)";
    raw(); // Ctrl-C and Ctrl-Z then arrive as keys, as they do under the kitty protocol
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE); // inserting characters would shift a picture beside the text
    def_prog_mode();
    return NULL;
}

static int take_screen(void)
{
    refresh();
    return curs_set(0);
}

void curses_enter(struct tty *tty)
{
    queue_curses(tty, take_screen);
}

bool curses_leave(struct tty *tty)
{
    tty_blank(tty); // curses leaves the cursor on what it takes for the last row
    if (!tty_queued(tty) &&
        wait_for_fds(&(struct awaited_fd){tty_fd(tty), .writable = true}, 1, 0)) {
        queue_curses(tty, endwin);
        return true;
    }
    int unread[2] = {-1, -1}; // in place of /dev/null, which a chroot may lack
    nonblocking_pipe(unread);
    divert_curses(tty, endwin, unread[1]);
    close(unread[0]);
    close(unread[1]);
    return false;
}

void tty_blank(struct tty *tty)
{
    struct window window = tty_window(tty);
    resize_term(window.rows, window.columns);
    erase();
}

// Given several rows at once, curses may scroll them into place, along with any picture on them.
static int refresh_in_place(void)
{
    for (int row = 0; row < LINES; row++) {
        untouchwin(stdscr);
        touchline(stdscr, row, 1);
        refresh();
    }
    return OK;
}

static int refresh_from_blank(void)
{
    clearok(curscr, TRUE);
    return refresh();
}

void tty_refresh(struct tty *tty, bool clear_first)
{
    tty_queue_text(tty, "\33[m\33[H"); // curses expects plain colours, and its cursor at home
    move(0, 0);
    queue_curses(tty, clear_first ? refresh_from_blank : refresh_in_place);
    if (clear_first)
        tty_prepare_painting(tty);
}
