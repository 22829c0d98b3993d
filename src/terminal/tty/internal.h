// What the files of this folder share: struct tty, and the steps of opening and leaving it.
#ifndef TP8_TERMINAL_TTY_INTERNAL_H
#define TP8_TERMINAL_TTY_INTERNAL_H

#include <curses.h>

#include "terminal/picture/palette_entries.h"
#include "terminal/signals.h"
#include "terminal/tty/tty.h"

struct tty {
    struct emergency_reset reset; // its descriptor is the one that tp8 reads and writes
    bool gone;
    char *queue;
    size_t queue_start, queue_end, queue_size;

    FILE *stream; // for curses
    int spool;    // a scratch file that takes curses' output on its way to the queue, or -1
    SCREEN *screen;

    enum keyboard_mode keyboard;
    enum mouse_mode mouse;
    char palette_reset[PALETTE_BYTES]; // "" while the palette has not been touched
};

// Returns what is wrong, or NULL.
const char *curses_start(struct tty *tty);
void curses_enter(struct tty *tty);

// False if the terminal has stopped reading, and so has not been sent what restores it.
bool curses_leave(struct tty *tty);

#endif
