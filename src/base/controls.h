// All that the user does in one frame, and what the cart cares to know of it. Plain data, so that
// it can be recorded and replayed; all zeroes means that nothing is touched.
#ifndef TP8_BASE_CONTROLS_H
#define TP8_BASE_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"

enum button {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_O,
    BUTTON_X,
    BUTTON_PAUSE,
    BUTTON_COUNT
};

enum {
    PLAYER_COUNT = 8,
    ALL_PLAYERS = (1 << PLAYER_COUNT) - 1, // as a bit for each
    SCANCODE_COUNT = 256,
    TYPED_PER_FRAME = 32,
    PASTED_PER_FRAME = 1024,
    CLIPBOARD_SIZE = 0x7fff, // the longest string that a cart can measure
};

enum { MOUSE_LEFT = 1, MOUSE_RIGHT = 2, MOUSE_MIDDLE = 4 };

// The characters that PICO-8 gives to Shift-A and Ctrl-A; the other letters follow.
enum { TYPED_SHIFT_A = 128, TYPED_CTRL_A = 192 };

struct mouse {
    int16_t x, y;    // in the cart's pixels
    int16_t dx, dy;  // since the last frame
    uint8_t buttons; // MOUSE_LEFT and so on
    int8_t wheel;    // notches turned away from the user
};

// A long paste takes several frames, a piece in each.
struct paste {
    uint16_t offset, length;
    bool complete;               // this piece is the last
    char text[PASTED_PER_FRAME]; // P8SCII
};

struct controls {
    // Each of these has a bit for each button.
    uint8_t held[PLAYER_COUNT];
    uint8_t pressed[PLAYER_COUNT];  // went down in this frame, even if also held in the last
    uint8_t guessed[PLAYER_COUNT];  // may have been let go already: the keyboard does not say
    uint8_t repeated[PLAYER_COUNT]; // guessed, but the keyboard's auto-repeat just confirmed it

    struct mouse mouse;
    uint8_t keys[SCANCODE_COUNT / 8]; // a bit for each key held, by its USB usage number
    uint8_t typed_count;
    char typed[TYPED_PER_FRAME]; // P8SCII
    struct paste paste;
};

// Takes away what lasts for one frame only, such as a press, and leaves what is held.
void controls_clear_events(struct controls *controls);

// In these two, the mouse and the keyboard are player 0's, and `repeated` is left out. The first
// has a bit for each player who does anything new in `now`.
uint8_t controls_changed_players(const struct controls *before, const struct controls *now);
void controls_copy_player(struct controls *to, const struct controls *from, int32_t player);

// How far behind the game a player's screen was when they did something.
struct lateness {
    int32_t frames;
    micros round_trip; // of their link
};

// What a cart asked about in one frame. It guides a terminal that has to guess.
struct interest {
    uint8_t held[PLAYER_COUNT];    // through btn()
    uint8_t pressed[PLAYER_COUNT]; // through btnp()
    bool devkit;                   // it has switched the mouse and keyboard on
    bool keyboard;                 // it read the keyboard
};

#endif
