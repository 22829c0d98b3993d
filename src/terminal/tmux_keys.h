// Gets the kitty keyboard protocol from the terminal outside tmux, by passthrough.
//
// The protocol is a mode of that whole terminal, and tmux does not understand it. So it is on only
// while keys go to this pane. A guard process switches it off when they no longer do, or when tp8
// dies, and the next key that arrives here switches it on again.
#ifndef TP8_TERMINAL_TMUX_KEYS_H
#define TP8_TERMINAL_TMUX_KEYS_H

#include "base/clock.h"
#include "os/child.h"
#include "terminal/tmux.h"
#include "terminal/tty/tty.h"

// Set the first three, and zero the rest.
struct tmux_keys {
    void (*emit)(void *context, const struct key *key);
    void *context;
    struct tty *tty;

    struct tmux_client client;
    bool has_asked;
    bool is_supported;  // the client's terminal has said that it has the protocol
    struct child guard; // runs for as long as the protocol may be on
    bool is_on;         // the terminal has said so
    bool is_held[K_COUNT];
    micros last_key_at;
    bool is_draining; // waiting for an answer, after which no release can be on its way
    bool owes_prefix; // see tmux_keys_restore_prefix()

    // The key that switched the protocol on. It may have gone up too soon to be reported.
    uint8_t first_key;
    micros first_key_at;
};

// Notes which client is attached, and asks its terminal about the protocol if that is not known.
void tmux_keys_set_client(struct tmux_keys *keys, const struct tmux_client *client);

// Takes the terminal's report of the protocol's flags.
void tmux_keys_answer(struct tmux_keys *keys, int32_t flags, micros now);

void tmux_keys_switch_on(struct tmux_keys *keys);

// Call it also when the guard's socket is readable.
void tmux_keys_switch_off(struct tmux_keys *keys);

// Takes a key from the terminal. False if its release will not be known, and it was not emitted.
bool tmux_keys_from_terminal(struct tmux_keys *keys, const struct key *key, micros now);

// tmux has taken the release of its prefix key for the key that follows the prefix. This makes it
// wait for that key again.
void tmux_keys_restore_prefix(struct tmux_keys *keys);

// Switches off for leaving. Read the terminal until `is_draining` is false.
void tmux_keys_leave(struct tmux_keys *keys, micros now);

// Lets go of `first_key` if nothing more has been heard of it. Call it before each frame.
void tmux_keys_expire(struct tmux_keys *keys, micros now);

#endif
