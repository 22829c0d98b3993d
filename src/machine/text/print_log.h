// The glyphs that print() has drawn and that are still on the screen. PICO-8 has no such thing, and
// a cart cannot see it. It is part of the machine, so that it goes back in time with the screen.
#ifndef TP8_MACHINE_TEXT_PRINT_LOG_H
#define TP8_MACHINE_TEXT_PRINT_LOG_H

#include "base/printed.h"

struct print_log {
    bool is_kept;          // false spares a run that nobody watches the work
    int32_t checked_count; // so many of the glyphs are from earlier frames
    uint8_t call;          // counts the calls of print()
    struct printed_text text;
};

// It leaves out a glyph that is blank, or is all outside `clip`.
void print_log_add(struct print_log *log, struct printed_glyph glyph, struct box clip);

static inline void print_log_clear(struct print_log *log)
{
    log->text.count = log->checked_count = 0;
}

// The screen has moved up.
void print_log_scroll(struct print_log *log, int32_t rows);

// Call it when a frame is drawn. It notes how much of each new glyph shows in the screen's memory,
// and drops the older ones that have been drawn over or printed again.
void print_log_check(struct print_log *log, const uint8_t *screen);

#endif
