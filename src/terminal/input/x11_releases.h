// Pairs the keys that a terminal sends with those of an X display, which also says when they go up.
//
// The display sees what is typed in every window, so only the terminal ever presses a key. The two
// reports of a press may come in either order. If the display's never comes, it is the wrong
// display, and is not trusted until the two agree again.
#ifndef TP8_TERMINAL_INPUT_X11_RELEASES_H
#define TP8_TERMINAL_INPUT_X11_RELEASES_H

#include "base/clock.h"
#include "terminal/input/event.h"

struct paired_key {
    bool is_down;             // on the display
    micros changed_at;        // when it last went down or up there
    uint8_t unpaired_presses; // the display's, which the terminal has yet to send
    bool is_held;             // it has been emitted as down

    struct key awaiting;  // the terminal's, which the display has yet to report
    micros awaited_until; // or 0
    bool was_guessed;     // `awaiting` was not emitted, but left to a guess
};

// Set the first four, and zero the rest.
struct x11_releases {
    void (*emit)(void *context, const struct key *key);
    void (*keep_down)(void *context, const struct key *key); // in place of the guess about it
    void *context;
    bool is_trusted;
    struct paired_key keys[K_COUNT];
};

// Takes a key from the terminal. False if its release will not be known, and it was not emitted.
bool x11_releases_from_terminal(struct x11_releases *x11, const struct key *key, micros now);

void x11_releases_from_display(struct x11_releases *x11, uint8_t code, bool is_down, micros now);

// Gives up on the presses that the display should have reported by now. Call it before each frame.
void x11_releases_expire(struct x11_releases *x11, micros now);

// Lets go of every key, and forgets the display.
void x11_releases_reset(struct x11_releases *x11);

#endif
