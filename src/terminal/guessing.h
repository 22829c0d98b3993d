// What the user sees and chooses where key releases are guessed: the style, a first explanation,
// the mouse's buttons as O and X, and the held buttons beside the picture.
#ifndef TP8_TERMINAL_GUESSING_H
#define TP8_TERMINAL_GUESSING_H

#include <stdbool.h>

#include "base/clock.h"
#include "base/controls.h"
#include "terminal/input/holds.h"

struct terminal;

// Each style's name, and a few words on what it does.
struct style_words {
    const char *name, *help;
};
extern const struct style_words style_words[STYLE_COUNT];

// What is worth keeping from one run to the next. All zeroes is a first run.
struct guessing {
    enum style style;    // the cart's
    micros repeat_delay; // the keyboard's, or 0 if it is unknown
    bool is_explained;   // the user has been told that releases are guessed
};

// To be called before each cart that the user plays. Without it, as in a scripted run, nothing
// about guessing is shown, and the mouse is left to the terminal.
void guessing_begin(struct terminal *terminal, struct guessing guessing);

struct guessing guessing_current(const struct terminal *terminal);

// Whether the user is playing, and releases are being guessed.
bool guessing_is_active(const struct terminal *terminal);

// Carries out COMMAND_STYLE.
void guessing_next_style(struct terminal *terminal);

// Shows the buttons of a frame's controls, and explains the first that is guessed.
void guessing_show(struct terminal *terminal, const struct controls *controls);

#endif
