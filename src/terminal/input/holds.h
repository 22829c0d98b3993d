// Guesses which buttons are held, in a terminal that never says when a key goes up.
//
// Such a terminal sends a key once, again after a quarter to two thirds of a second, and then many
// times a second. Any other key ends those repeats for good, even if the first key stays down.
#ifndef TP8_TERMINAL_INPUT_HOLDS_H
#define TP8_TERMINAL_INPUT_HOLDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "base/controls.h"
#include "terminal/input/bindings.h"

// No one guess suits every game. docs/terminals.md describes each.
enum style { STYLE_RUNNING, STYLE_STEPPING, STYLE_SHOOTING, STYLE_COUNT };

enum stroke_kind {
    STROKE_TAP,
    STROKE_AMBIGUOUS, // a second tap or the first repeat: the next stroke will tell
    STROKE_REPEAT,
};

// One arrival of a key.
struct stroke {
    uint8_t code;
    enum stroke_kind kind;
    bool after_repeat; // the stroke before was a repeat of this key
    micros at;
    micros gap;   // since the stroke before
    micros until; // when to take it as let go, if nothing more arrives
};

struct hold {
    micros until;       // NEVER if it is latched
    micros down_at;     // when it surely went down
    micros repeated_at; // when its key last repeated
    micros release_at;  // when to let go for a frame, so that btn() shows a second tap; or 0
    uint8_t presses;    // not yet given to the cart
    bool repeated;      // since the last frame
    bool shown;         // held in the last frame
    micros asked_held_until, asked_pressed_until; // the cart lately read it with btn(), btnp()
};

// All zeroes to begin with.
struct holds {
    enum style style;
    struct hold buttons[PLAYER_COUNT][BUTTON_COUNT];
    struct stroke last;
    uint8_t last_player;
    micros reads_keyboard_until; // to a cart that reads it, any key may be an action
    micros repeat_delay;         // this keyboard's, once it has been seen; or 0
};

// Also lets go of everything.
void holds_set_style(struct holds *holds, enum style style);

// Takes the keyboard's delay from an earlier run, unless no keyboard could have it.
void holds_recall_delay(struct holds *holds, micros delay);

// Notes which buttons the cart read in the frame just played.
void holds_observe(struct holds *holds, const struct interest *interest, micros now);

// The key `code` has arrived, which does what `binding` says.
void holds_add_stroke(struct holds *holds, uint8_t code, const struct binding *binding, micros now);

void holds_release_all(struct holds *holds);

// Adds this frame's guesses to `controls`.
void holds_sample(struct holds *holds, struct controls *controls, micros now);

#endif
