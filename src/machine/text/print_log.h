// A log, for src/lettering, of the glyphs that print() has drawn and that are still on the screen.
// A cart cannot see it. It is part of the machine so that a rewind restores it with the screen.
#ifndef TP8_MACHINE_TEXT_PRINT_LOG_H
#define TP8_MACHINE_TEXT_PRINT_LOG_H

#include "base/printed.h"

struct print_log {
    bool is_kept;          // false in a headless run, to save the work
    int32_t checked_count; // so many of the glyphs are from earlier frames
    uint8_t call;          // counts the calls of print()
    struct printed_text text;
};

// Adds a glyph, unless it is blank or wholly outside `clip`.
void print_log_add(struct print_log *log, struct printed_glyph glyph, struct box clip);

static inline void print_log_clear(struct print_log *log)
{
    log->text.count = log->checked_count = 0;
}

// Moves every glyph up by `rows`, after the screen has scrolled.
void print_log_scroll(struct print_log *log, int32_t rows);

// Call this after each frame. It notes how much of each new glyph shows in the screen's memory, and
// drops the older glyphs that have been drawn over or printed again.
void print_log_check(struct print_log *log, const uint8_t *screen);

#endif
