// Identifies the terminal program, to look up the traits that no query can reveal.
#ifndef TP8_TERMINAL_IDENTITY_H
#define TP8_TERMINAL_IDENTITY_H

#include <stdint.h>

#include "os/environment.h"
#include "terminal/input/event.h"

enum trait {
    TRAIT_16_COLOURS = 1 << 0,
    TRAIT_256_COLOURS = 1 << 1,
    TRAIT_BLOCKS = 1 << 2,   // it draws half-blocks and quadrants itself, whatever the font
    TRAIT_SEXTANTS = 1 << 3, // it draws sextants itself
    TRAIT_OCTANTS = 1 << 4,
    TRAIT_ERASES_IN_COLOUR = 1 << 5, // whatever terminfo says
    TRAIT_MULTIPLEXER = 1 << 6,      // it answers for the real terminal, and hides the link
    TRAIT_TMUX = 1 << 7,             // the tmux command can name the real terminal
    TRAIT_NO_STRINGS = 1 << 8,       // it would print an APC or an OSC, or take one for a title
    TRAIT_REPEATS_ASCII = 1 << 9,    // REP works on a space, if not on a block
    TRAIT_REPEATS_LATER = 1 << 10,   // REP remembers its glyph while the cursor moves
    TRAIT_SHIFTS_COLUMNS = 1 << 11,  // DECIC and DECDC
    TRAIT_LAYERS_SIXELS = 1 << 12,   // a sixel image shows through the gaps in a later one
    TRAIT_STACKS_IMAGES = 1 << 13,   // kitty images do too, and can be deleted by z
    TRAIT_PLACEHOLDERS = 1 << 14,    // it shows kitty images at Unicode placeholders
    TRAIT_NO_CLIPBOARD = 1 << 15,    // it ignores OSC 52
    TRAIT_CLAIMS_WIN32 = 1 << 16,    // it reports win32-input-mode even where it has none
    TRAIT_KITTY_KEYS = 1 << 17,      // it has the kitty keyboard protocol, which tmux may hide
    TRAIT_HARMLESS_TABS = 1 << 18,   // HT leaves the cells that it passes looking as they did
};

// What a terminal has said of itself. Each part is zero until it has.
struct self_report {
    char name[REPORT_TEXT_SIZE]; // XTVERSION
    int32_t level;               // DA1's first number
    int32_t model, version;      // DA2's
};

struct identity {
    char name[REPORT_TEXT_SIZE]; // "" if unknown
    uint32_t traits;
};

// Only a guess, since a process may have inherited its variables from another terminal.
struct identity identity_from_environment(pid_t process);

// Improves on a guess, where the terminal has said anything that is known.
void identity_learn(struct identity *identity, const struct self_report *report);

#endif
