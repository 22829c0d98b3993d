// Finds out about the terminal outside tmux. tmux answers every escape sequence itself, so this
// runs the tmux command instead.
#ifndef TP8_TERMINAL_TMUX_H
#define TP8_TERMINAL_TMUX_H

#include "terminal/identity.h"

// All zeroes if nothing is known, as when tmux is on another machine or has several terminals.
struct outer_terminal {
    struct identity identity;
    bool may_lack_rgb; // as far as tmux knows, so that it would send only 256 colours
    int32_t image_id;  // 1-255, which few other panes have; or 0 if tmux allows no passthrough
};

struct outer_terminal tmux_outer_terminal(void);

#endif
