// Decides when the link is too slow for images or blended colours, which take several times the
// bytes of plain text.
#ifndef TP8_TERMINAL_SLOW_LINK_H
#define TP8_TERMINAL_SLOW_LINK_H

#include "terminal/pacer.h"

// All zeroes to begin with.
struct slow_link {
    bool is_slow;
    micros behind;     // how far the link has lately fallen behind 20 pictures a second
    size_t slow_speed; // in bytes a second, when it was found too slow
};

// Counts a picture that was sent as images or blends, or as the plain text that replaces them.
// Returns whether `is_slow` has changed.
bool slow_link_count(struct slow_link *link, const struct pacer *pacer, size_t bytes);

#endif
