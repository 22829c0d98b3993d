// What this terminal can do: first as its environment suggests, then as it answers our questions.
#ifndef TP8_TERMINAL_ABILITIES_H
#define TP8_TERMINAL_ABILITIES_H

#include <stdbool.h>
#include <stdint.h>

#include "terminal/identity.h"
#include "terminal/picture/painter.h"
#include "terminal/tmux.h"

// What is known before anything is asked.
struct surroundings {
    bool utf8_locale;
    bool terminfo_erases_in_colour, terminfo_has_256_colours;
};

enum { PROBE_CURSOR_REPORTS = 2 };

struct abilities {
    struct identity identity;
    struct self_report self_report;
    struct outer_terminal outer; // if this is tmux
    bool claims_24_bit, terminfo_erases_in_colour, terminfo_has_256_colours;
    bool local; // no network seems to lie between us and the screen

    int32_t cursor_reports; // the probe is over at PROBE_CURSOR_REPORTS
    bool utf8, repeats_glyphs, counts_octants, synchronised, sets_palette, kitty_graphics, sixel;
    bool kitty_keyboard, win32_keyboard, pixel_mouse;
    int32_t cell_width_px, cell_height_px;
};

struct abilities abilities_presume(const struct surroundings *surroundings);

// The questions to ask, in turn. They need the screen's first two rows, and end with cursor
// reports.
const char *abilities_string_probe(const struct abilities *abilities);
extern const char abilities_probe[];

void abilities_learn(struct abilities *abilities, const struct report *report);

bool abilities_have_win32_keyboard(const struct abilities *abilities);

// False if text for the clipboard is known to go nowhere.
bool abilities_may_copy(const struct abilities *abilities);

// All of a canvas but its size in cells.
struct canvas abilities_canvas(const struct abilities *abilities);

#endif
