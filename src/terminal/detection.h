// Detects what the terminal can do: first from the environment, then from its answers to a probe.
// struct detection is the evidence; struct capabilities is the conclusion that painting uses.
#ifndef TP8_TERMINAL_DETECTION_H
#define TP8_TERMINAL_DETECTION_H

#include <stdbool.h>
#include <stdint.h>

#include "terminal/identity.h"
#include "terminal/picture/painter.h"
#include "terminal/tmux.h"

// What the locale and terminfo say, before the terminal is asked anything.
struct initial_hints {
    bool utf8_locale;
    bool terminfo_erases_in_colour, terminfo_has_256_colours;
};

enum { PROBE_CURSOR_REPORTS = 3 };

struct detection {
    struct identity identity;
    struct self_report self_report;
    struct outer_terminal outer; // known only inside tmux
    bool claims_24_bit, terminfo_erases_in_colour, terminfo_has_256_colours;
    bool local; // no network seems to lie between us and the screen

    int32_t reports_awaited; // cursor reports; the probe is over when none is
    bool utf8, repeats_glyphs, counts_octants, synchronised, sets_palette, kitty_graphics, sixel;
    bool has_usual_tab_stops;
    bool kitty_keyboard, win32_keyboard, pixel_mouse;
    int32_t cell_width_px, cell_height_px;
};

struct detection detection_start(const struct initial_hints *hints);

// The probe's two parts, sent in this order. They write on the screen's first two rows, and end by
// asking for cursor reports.
const char *detection_string_probe(const struct detection *detection);
extern const char detection_probe[];

void detection_learn(struct detection *detection, const struct report *report);

bool detection_has_win32_keyboard(const struct detection *detection);

// False if text for the clipboard is known to go nowhere.
bool detection_may_copy(const struct detection *detection);

// Leaves the window's columns and rows at 0.
struct capabilities detection_capabilities(const struct detection *detection);

#endif
