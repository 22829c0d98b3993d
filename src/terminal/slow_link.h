// Decides when the link is too slow for images or blended colours, which take several times the
// bytes of plain text.
#ifndef TP8_TERMINAL_SLOW_LINK_H
#define TP8_TERMINAL_SLOW_LINK_H

#include "terminal/pacer.h"

// All zeroes to begin with.
struct slow_link {
    bool is_frugal;
    micros behind;     // how much longer than it should the link has lately spent on pictures
    size_t speed_then; // in bytes a second, when it was found too slow
};

// Call it for each picture that is sent in a form that has a cheaper one, or in that cheaper one.
// Returns whether `is_frugal` has changed.
bool slow_link_count(struct slow_link *link, const struct pacer *pacer, size_t bytes);

#endif
