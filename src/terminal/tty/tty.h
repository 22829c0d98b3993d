// The terminal device: the curses session on it, the modes that curses does not know, and a queue
// that lets the picture be written without ever blocking.
#ifndef TP8_TERMINAL_TTY_TTY_H
#define TP8_TERMINAL_TTY_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "terminal/settings.h"

// A terminal with synchronised output shows all that comes between these two at once.
#define BEGIN_SYNCHRONISED "\33[?2026h"
#define END_SYNCHRONISED "\33[?2026l"

enum mouse_mode { MOUSE_UNREPORTED, MOUSE_IN_CELLS, MOUSE_IN_PIXELS };

enum tty_standing { TTY_FOREGROUND, TTY_BACKGROUND, TTY_NO_JOB_CONTROL };

// Of a larger window only so much is used, since curses keeps three copies of every cell.
enum { TTY_MAX_COLUMNS = 1024, TTY_MAX_ROWS = 320 };

struct window {
    int32_t columns, rows;
    int32_t cell_width_px, cell_height_px; // 0 if unknown
};

struct tty;

// Opens the terminal on stdout, or else /dev/tty. On failure it says why on stderr and returns
// NULL.
struct tty *tty_open(enum keyboard_mode keyboard);
void tty_close(struct tty *tty);

int tty_fd(const struct tty *tty);
enum tty_standing tty_standing(const struct tty *tty);
struct window tty_window(struct tty *tty);

// Takes the screen and the keyboard.
void tty_enter(struct tty *tty);

// After SIGSTOP, which cannot be caught, the shell will have set the tty's modes to its own.
void tty_resume_modes(struct tty *tty);

// Leaving has two steps. Between them, the caller reads what is still on its way to us.
void tty_stop_reports(struct tty *tty);
void tty_leave(struct tty *tty);

void tty_set_mouse(struct tty *tty, enum mouse_mode mode);

// Adds to the queue, which tty_flush() writes as far as it can.
void tty_queue(struct tty *tty, const char *bytes, size_t length);
void tty_queue_text(struct tty *tty, const char *text);
void tty_flush(struct tty *tty);
size_t tty_queued(const struct tty *tty); // how many bytes are still to be written

// Reads what has arrived, if anything.
size_t tty_read(struct tty *tty, char *bytes, size_t size);

// The connection has dropped. Every call is still safe.
bool tty_gone(const struct tty *tty);

// Queues what a painter assumes: no margins and no autowrap.
void tty_start_afresh(struct tty *tty);

// From now on the palette is put back on leaving.
void tty_restore_palette_later(struct tty *tty);

// Between these two, text may be written with curses. The second queues it. Under a tight limit on
// file size curses writes for itself and may block, so call that only when there is no queue.
void tty_blank(struct tty *tty);
void tty_refresh(struct tty *tty, bool clear_first);

#endif
