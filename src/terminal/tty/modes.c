// Sets the terminal's modes for the keyboard, the mouse and the screen, and restores them.
#include "terminal/tty/internal.h"

#include <fcntl.h>

#include "terminal/tty/terminfo.h"

#define KITTY_KEYS_ON "\33[>31u" // releases, every key, alternate keys and text
#define WIN32_KEYS_ON "\33[?9001h"
#define KITTY_KEYS_OFF "\33[<u"
#define WIN32_KEYS_OFF "\33[?9001l"
#define MOUSE_OFF "\33[?1003l\33[?1002l\33[?1000l\33[?1016l\33[?1006l"
#define FOCUS_AND_PASTE_ON "\33[?1004h\33[?2004h"
#define FOCUS_AND_PASTE_OFF "\33[?1004l\33[?2004l"
#define WRAP_OFF "\33[?7l"
#define WRAP_ON "\33[?7h"
#define NO_MARGINS "\33[r"
#define PLAIN_COLOURS "\33[m"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

// Undoes all that half a frame may have begun: a sequence, synchronised output, margins, an image.
#define ABANDON_FRAME "\30\33\\" END_SYNCHRONISED SAVE_CURSOR NO_MARGINS RESTORE_CURSOR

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
    [MOUSE_CLICKS] = "\33[?1000h\33[?1006h",
    [MOUSE_IN_CELLS] = "\33[?1002h\33[?1003h\33[?1006h",
    [MOUSE_IN_PIXELS] = "\33[?1002h\33[?1003h\33[?1006h\33[?1016h",
};

static void prepare_reset(struct tty *tty)
{
    snprintf(tty->reset.bytes, sizeof tty->reset.bytes,
             ABANDON_FRAME "%s" MOUSE_OFF FOCUS_AND_PASTE_OFF WRAP_ON PLAIN_COLOURS "%s%s%s%.256s",
             keyboard_modes[tty->keyboard].off, terminfo_string("rmkx"), terminfo_string("cnorm"),
             terminfo_string("rmcup"), tty->palette_reset);
}

void tty_enter(struct tty *tty)
{
    prepare_reset(tty);
    signals_arm_reset(&tty->reset);
    tty_resume_modes(tty);
    curses_enter(tty);
    tty_queue_text(tty,
                   terminfo_string("smkx")); // after keypad(), reset_prog_mode() would write too
    tty_queue_text(tty, NO_MARGINS);         // curses has set them to the size that it believes in
    tty_queue_text(tty, keyboard_modes[tty->keyboard].on);
    tty_queue_text(tty, FOCUS_AND_PASTE_ON);
}

void tty_resume_modes(struct tty *tty)
{
    fcntl(tty_fd(tty), F_SETFL, tty->reset.flags | O_NONBLOCK);
    reset_prog_mode();
}

void tty_stop_reports(struct tty *tty)
{
    tty_set_mouse(tty, MOUSE_UNREPORTED);
    tty_queue_text(tty, keyboard_modes[tty->keyboard].off);
    tty_queue_text(tty, terminfo_string("rmkx"));
    tty_queue_text(tty, FOCUS_AND_PASTE_OFF WRAP_ON PLAIN_COLOURS);
}

void tty_leave(struct tty *tty)
{
    const bool is_reading = curses_leave(tty);
    if (is_reading) {
        tty_queue_text(tty, tty->palette_reset); // any sooner, the picture would flash
        tty_flush(tty);
    }
    if (is_reading && !tty_queued(tty))
        emergency_reset_modes(&tty->reset);
    else
        emergency_reset_run(&tty->reset);
    tty->queue_start = tty->queue_end = 0;
    signals_arm_reset(NULL);
}

void tty_set_mouse(struct tty *tty, enum mouse_mode mode)
{
    if (mode == tty->mouse)
        return;
    if (mode != MOUSE_UNREPORTED && mode < tty->mouse) // it reports less
        tty_queue_text(tty, MOUSE_OFF);
    tty_queue_text(tty, mouse_modes[mode]);
    tty->mouse = mode;
}

void tty_prepare_painting(struct tty *tty)
{
    tty_queue_text(tty, NO_MARGINS WRAP_OFF);
}

void tty_restore_palette_later(struct tty *tty)
{
    palette_restore(&(struct buffer){tty->palette_reset, 0, sizeof tty->palette_reset - 1});
    prepare_reset(tty);
}
