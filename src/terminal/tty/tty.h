// The terminal device: its modes, the curses session on it, and a queue that lets the picture be
// written without ever blocking.
#ifndef TP8_TERMINAL_TTY_TTY_H
#define TP8_TERMINAL_TTY_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "terminal/settings.h"

// A terminal with synchronised output shows all that comes between these two at once.
#define BEGIN_SYNCHRONISED "\33[?2026h"
#define END_SYNCHRONISED "\33[?2026l"

enum mouse_mode { MOUSE_UNREPORTED, MOUSE_CLICKS, MOUSE_IN_CELLS, MOUSE_IN_PIXELS };

enum tty_job_state { TTY_FOREGROUND, TTY_BACKGROUND, TTY_NO_JOB_CONTROL };

// A larger window is cut to this size, since curses keeps three copies of every cell.
enum { TTY_MAX_COLUMNS = 1024, TTY_MAX_ROWS = 320 };

struct window {
    int32_t columns, rows;
    int32_t cell_width_px, cell_height_px; // 0 if unknown
};

struct tty;

// Opens the terminal on stdout, or else /dev/tty. On failure, says why on stderr and returns NULL.
struct tty *tty_open(enum keyboard_mode keyboard);
void tty_close(struct tty *tty);

int tty_fd(const struct tty *tty);
enum tty_job_state tty_job_state(const struct tty *tty);
struct window tty_window(struct tty *tty);

// Takes the screen and the keyboard.
void tty_enter(struct tty *tty);

// Sets raw mode again after SIGSTOP, which cannot be caught and lets the shell set its own modes.
void tty_resume_modes(struct tty *tty);

// Leaving has two steps. Between them, the caller reads the reports that are still on their way.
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

// Whether the connection has dropped. Every call is still safe afterwards.
bool tty_gone(const struct tty *tty);

// Queues what a painter assumes: no margins and no autowrap.
void tty_prepare_painting(struct tty *tty);

// From now on the palette is put back on leaving.
void tty_restore_palette_later(struct tty *tty);

// Text may be written with curses between these two; tty_refresh() queues it. Without a scratch
// file, curses writes for itself and may block, so refresh only while the queue is empty.
void tty_blank(struct tty *tty);
void tty_refresh(struct tty *tty, bool clear_first);

#endif
