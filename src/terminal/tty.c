// The curses session, and the raw reading and writing inside it.
#include "terminal/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>
#include <wchar.h>

#include <curses.h>
#include <term.h>

#undef columns // term.h makes a macro of each capability's name

#include "base/box.h"
#include "os/nonblocking_pipe.h"
#include "os/scratch_file.h"
#include "os/wait.h"
#include "terminal/picture/palette.h"
#include "terminal/signals.h"

#define KITTY_KEYS_ON "\33[>31u" // releases, every key, alternate keys and text
#define WIN32_KEYS_ON "\33[?9001h"
#define KITTY_KEYS_OFF "\33[<u"
#define WIN32_KEYS_OFF "\33[?9001l"
#define MOUSE_OFF "\33[?1003l\33[?1002l\33[?1016l\33[?1006l"
#define FOCUS_AND_PASTE_ON "\33[?1004h\33[?2004h"
#define FOCUS_AND_PASTE_OFF "\33[?1004l\33[?2004l"
#define WRAP_OFF "\33[?7l"
#define WRAP_ON "\33[?7h"
#define NO_MARGINS "\33[r"
#define HOLD_SCREEN "\33[?2026h"
#define RELEASE_SCREEN "\33[?2026l"
#define PLAIN_COLOURS "\33[m"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

// Undoes all that half a frame may have begun: a sequence, synchronised output, margins, an image.
#define ABANDON_FRAME "\30\33\\" RELEASE_SCREEN SAVE_CURSOR NO_MARGINS RESTORE_CURSOR

// A terminal that terminfo does not know is taken for an xterm. ncurses accepts a compiled entry in
// $TERMINFO, so this needs no database. It is what `tic -I -0 -q -Q2` makes of:
//   xterm-256color|built in, am, bce, msgr, xenl, colors#256, acsc=jjkkllmmqqxx, bold=\E[1m,
//       civis=\E[?25l, clear=\E[H\E[2J, cnorm=\E[?25h, cr=\r, cup=\E[%i%p1%d;%p2%dH, dim=\E[2m,
//       ed=\E[J, el=\E[K, rev=\E[7m, rmacs=\E(B, rmcup=\E[?1049l, sgr0=\E(B\E[m, smacs=\E(0,
//       smcup=\E[?1049h,
static const char built_in_xterm[] =
    "b64:GgEYAB0ADgCTAG4AeHRlcm0tMjU2Y29sb3J8YnVpbHQgaW4AAAEAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAEA"
    "__________________________________8AAf____8AAP____8CAAoADgD_____EgD_____IwD_____KgD_________"
    "____________MQD__zUAOgD__0MA________SAD_______9NAFEAWAD_____________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "__________________________________________________________9hAA0AG1tIG1sySgAbW0sAG1tKABtbJWkl"
    "cDElZDslcDIlZEgAG1s_MjVsABtbPzI1aAAbKDAAG1sxbQAbWz8xMDQ5aAAbWzJtABtbN20AGyhCABsoQhtbbQAbWz8x"
    "MDQ5bABqamtrbGxtbXFxeHgA";

static const struct {
    const char *on, *off;
} keyboard_modes[] = {
    [KEYBOARD_AUTO] = {KITTY_KEYS_ON WIN32_KEYS_ON, KITTY_KEYS_OFF WIN32_KEYS_OFF},
    [KEYBOARD_PLAIN] = {"", ""},
    [KEYBOARD_KITTY] = {KITTY_KEYS_ON, KITTY_KEYS_OFF},
    [KEYBOARD_WIN32] = {WIN32_KEYS_ON, WIN32_KEYS_OFF},
};

// Mode 1002 serves a terminal that cannot report every movement.
static const char *const mouse_modes[] = {
    [MOUSE_UNREPORTED] = MOUSE_OFF,
    [MOUSE_IN_CELLS] = "\33[?1002h\33[?1003h\33[?1006h",
    [MOUSE_IN_PIXELS] = "\33[?1002h\33[?1003h\33[?1006h\33[?1016h",
};

static const struct key_string key_capabilities[] = {
    {"kcub1", K_LEFT},   {"kcuf1", K_RIGHT},  {"kcuu1", K_UP},    {"kcud1", K_DOWN},
    {"khome", K_HOME},   {"kend", K_END},     {"kpp", K_PAGE_UP}, {"knp", K_PAGE_DOWN},
    {"kich1", K_INSERT}, {"kdch1", K_DELETE}, {"kent", K_ENTER},  {"kf1", K_F1},
    {"kf2", K_F2},       {"kf3", K_F3},       {"kf4", K_F4},      {"kf5", K_F5},
    {"kf6", K_F6},       {"kf7", K_F7},       {"kf8", K_F8},      {"kf9", K_F9},
    {"kf10", K_F10},     {"kf11", K_F11},     {"kf12", K_F12},
};

enum { KEY_CAPABILITY_COUNT = sizeof key_capabilities / sizeof *key_capabilities };

enum { LARGEST_PAGE = 32 * TTY_MAX_COLUMNS * TTY_MAX_ROWS }; // bytes, with room for attributes

struct tty {
    FILE *stream; // curses' own, which blocks
    int spool;    // a file in memory that takes curses' output on its way to the queue, or -1
    SCREEN *screen;
    struct rescue rescue; // its descriptor is ours, and does not block
    struct key_string key_strings[KEY_CAPABILITY_COUNT + 1];

    enum keyboard_mode keyboard;
    enum mouse_mode mouse;
    bool gone, holds_screen;
    char palette_reset[PALETTE_BYTES]; // "" while the palette has not been touched

    char *queue;
    size_t queue_start, queue_end, queue_size;
};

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

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

static void prepare_rescue(struct tty *tty)
{
    snprintf(tty->rescue.bytes, sizeof tty->rescue.bytes,
             ABANDON_FRAME "%s" MOUSE_OFF FOCUS_AND_PASTE_OFF WRAP_ON PLAIN_COLOURS "%s%s%s%.256s",
             keyboard_modes[tty->keyboard].off, capability("rmkx"), capability("cnorm"),
             capability("rmcup"), tty->palette_reset);
}

static void read_terminfo(struct tty *tty)
{
    struct key_string *next = tty->key_strings;
    for (size_t i = 0; i < KEY_CAPABILITY_COUNT; i++) {
        const char *bytes = capability(key_capabilities[i].bytes);
        if (bytes[0] == '\33')
            *next++ = (struct key_string){bytes, key_capabilities[i].code};
    }
    prepare_rescue(tty);
}

// The type to start curses with, or NULL if the terminal cannot move its cursor. Terminfo is asked
// beforehand, since a newterm() that fails leaks.
static const char *terminal_type(int fd)
{
    const char *type = getenv("TERM");
    int problem = 0;
    if (setupterm(NULL, fd, &problem) == OK) {
        const bool moves_cursor = *capability("cup");
        del_curterm(cur_term);
        return moves_cursor ? type : NULL;
    }
    setenv("TERMINFO", built_in_xterm, true);
    return type && strcmp(type, "dumb") == 0 ? NULL : "xterm-256color";
}

// Without these variables, curses would take the window at its word, however large. With them it
// keeps to the size that tty_blank() gives it.
static void bound_size(const char *name, const char *usual, int32_t most)
{
    const char *text = getenv(name);
    const long size = text ? strtol(text, NULL, 10) : 0;
    if (size < 1 || size > most)
        setenv(name, usual, true);
}

// A limit on the size of files holds for those in memory too, and would cut a page short.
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

// Returns what is wrong, or NULL.
static const char *start_curses(struct tty *tty)
{
    int fd = open_device();
    tty->stream = fd >= 0 ? fdopen(fd, "r+") : NULL;
    tty->rescue.fd = open_device();
    tty->rescue.flags = fcntl(tty->rescue.fd, F_GETFL);
    tty->spool = open_spool();
    if (!tty->stream || tcgetattr(tty->rescue.fd, &tty->rescue.modes) < 0)
        return "there is no terminal to play in (use ssh -t, or --headless)";

    if (tty->rescue.fd >= FD_SETSIZE)
        return "too many files are open";
    const char *type = terminal_type(fd);
    if (!type)
        return "this terminal cannot move its cursor (set TERM, to xterm-256color for one)";

    setlocale(LC_CTYPE, "");
    bound_size("COLUMNS", "80", TTY_MAX_COLUMNS);
    bound_size("LINES", "24", TTY_MAX_ROWS);
    // Its first call may allocate, and a signal handler may come to decode a key with it.
    (void)wcrtomb(NULL, L'\0', &(mbstate_t){0});
    tty->screen = newterm(type, tty->stream, tty->stream);
    return tty->screen
               ? NULL
               : "terminfo does not know this terminal (check TERM, or install ncurses-base)";
}

struct tty *tty_open(enum keyboard_mode keyboard)
{
    struct tty *tty = calloc(1, sizeof *tty);
    const char *fault = tty ? start_curses(tty) : "out of memory";
    if (fault) {
        fprintf(stderr, "tp8: %s\n", fault);
        tty_close(tty);
        return NULL;
    }
    tty->keyboard = keyboard;
    read_terminfo(tty);
    raw(); // Ctrl-C and Ctrl-Z then arrive as keys, as they do under the kitty protocol
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE); // it would shift a picture along with the text beside it
    def_prog_mode();
    return tty;
}

void tty_close(struct tty *tty)
{
    if (!tty)
        return;
    if (tty->screen)
        delscreen(tty->screen);
    if (tty->stream)
        fclose(tty->stream);
    if (tty->rescue.fd >= 0)
        close(tty->rescue.fd);
    if (tty->spool >= 0)
        close(tty->spool);
    free(tty->queue);
    free(tty);
}

int tty_fd(const struct tty *tty)
{
    return tty->rescue.fd;
}

enum tty_standing tty_standing(const struct tty *tty)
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

struct surroundings tty_surroundings(void)
{
    return (struct surroundings){
        .utf8_locale = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
        .terminfo_erases_in_colour = tigetflag("bce") > 0,
        .terminfo_has_256_colours = tigetnum("colors") >= 256,
    };
}

const struct key_string *tty_key_strings(const struct tty *tty)
{
    return tty->key_strings;
}

static int take_screen(void)
{
    refresh();
    return curs_set(0);
}

void tty_enter(struct tty *tty)
{
    signals_set_rescue(&tty->rescue);
    tty_resume_modes(tty);
    queue_curses(tty, take_screen);
    tty_queue_text(tty, capability("smkx")); // after keypad(), reset_prog_mode() would write too
    tty_queue_text(tty, NO_MARGINS);         // curses has set them to the size that it believes in
    tty_queue_text(tty, keyboard_modes[tty->keyboard].on);
    tty_queue_text(tty, FOCUS_AND_PASTE_ON);
}

void tty_resume_modes(struct tty *tty)
{
    fcntl(tty_fd(tty), F_SETFL, tty->rescue.flags | O_NONBLOCK);
    reset_prog_mode();
}

void tty_stop_reports(struct tty *tty)
{
    tty_set_mouse(tty, MOUSE_UNREPORTED);
    tty_queue_text(tty, keyboard_modes[tty->keyboard].off);
    tty_queue_text(tty, capability("rmkx"));
    tty_queue_text(tty, FOCUS_AND_PASTE_OFF WRAP_ON PLAIN_COLOURS);
}

// False if the terminal has stopped reading, and has not been given all that restores it.
static bool end_curses(struct tty *tty)
{
    struct awaited_fd room = {tty_fd(tty), .writable = true};
    if (tty_has_queue(tty) || !wait_for_fds(&room, 1, 0)) {
        int unread[2] = {-1, -1}; // there may be no /dev/null
        nonblocking_pipe(unread);
        divert_curses(tty, endwin, unread[1]);
        close(unread[0]);
        close(unread[1]);
        return false;
    }
    queue_curses(tty, endwin);
    tty_queue_text(tty, tty->palette_reset); // any sooner, the picture would flash
    tty_flush(tty);
    return !tty_has_queue(tty);
}

void tty_leave(struct tty *tty)
{
    tty_blank(tty); // curses leaves the cursor on what it takes for the last row
    if (end_curses(tty)) {
        rescue_modes(&tty->rescue);
    } else {
        tty->queue_start = tty->queue_end = 0;
        rescue_run(&tty->rescue);
    }
    signals_set_rescue(NULL);
}

void tty_set_mouse(struct tty *tty, enum mouse_mode mode)
{
    if (mode == tty->mouse)
        return;
    if (tty->mouse == MOUSE_IN_PIXELS && mode == MOUSE_IN_CELLS)
        tty_queue_text(tty, MOUSE_OFF);
    tty_queue_text(tty, mouse_modes[mode]);
    tty->mouse = mode;
}

void tty_queue(struct tty *tty, const char *bytes, size_t length)
{
    if (tty->gone || length == 0)
        return;
    if (tty->queue_end + length > tty->queue_size) {
        size_t size = 2 * (tty->queue_end + length);
        char *grown = realloc(tty->queue, size);
        if (!grown) {
            tty->gone = true;
            return;
        }
        tty->queue = grown;
        tty->queue_size = size;
    }
    memcpy(tty->queue + tty->queue_end, bytes, length);
    tty->queue_end += length;
}

void tty_queue_text(struct tty *tty, const char *text)
{
    tty_queue(tty, text, strlen(text));
}

static bool failed_for_good(ssize_t result)
{
    return result < 0 && errno != EAGAIN && errno != EINTR;
}

void tty_flush(struct tty *tty)
{
    if (!tty_has_queue(tty))
        return;
    ssize_t written =
        write(tty_fd(tty), tty->queue + tty->queue_start, tty->queue_end - tty->queue_start);
    tty->gone |= failed_for_good(written);
    if (written > 0)
        tty->queue_start += (size_t)written;
    if (tty->gone || tty->queue_start == tty->queue_end)
        tty->queue_start = tty->queue_end = 0;
}

bool tty_has_queue(const struct tty *tty)
{
    return tty->queue_end > 0;
}

size_t tty_read(struct tty *tty, char *bytes, size_t size)
{
    ssize_t length = read(tty_fd(tty), bytes, size);
    tty->gone |= length == 0 || failed_for_good(length);
    return length > 0 ? (size_t)length : 0;
}

bool tty_gone(const struct tty *tty)
{
    return tty->gone;
}

void tty_begin_frame(struct tty *tty, bool is_synchronised)
{
    tty->holds_screen = is_synchronised;
    tty_queue_text(tty, is_synchronised ? HOLD_SCREEN : "");
}

size_t tty_end_frame(struct tty *tty)
{
    if (tty->holds_screen && tty->queue_end == strlen(HOLD_SCREEN))
        tty->queue_end = 0;
    else if (tty->holds_screen)
        tty_queue_text(tty, RELEASE_SCREEN);
    return tty->queue_end;
}

void tty_start_afresh(struct tty *tty)
{
    tty_queue_text(tty, NO_MARGINS WRAP_OFF);
}

void tty_restore_palette_later(struct tty *tty)
{
    palette_restore(&(struct bytes){tty->palette_reset, 0, sizeof tty->palette_reset - 1});
    prepare_rescue(tty);
}

// Curses keeps its cursor at home, and is handed the terminal in that state.
static void hand_to_curses(struct tty *tty)
{
    tty_queue_text(tty, PLAIN_COLOURS "\33[H");
    move(0, 0);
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
    hand_to_curses(tty);
    queue_curses(tty, clear_first ? refresh_from_blank : refresh_in_place);
    if (clear_first)
        tty_start_afresh(tty);
}
