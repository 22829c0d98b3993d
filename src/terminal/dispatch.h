// Defines struct terminal, and acts on each key, report and signal that reaches it.
#ifndef TP8_TERMINAL_DISPATCH_H
#define TP8_TERMINAL_DISPATCH_H

#include "terminal/input/decoder.h"
#include "terminal/input/input_state.h"
#include "terminal/lateness.h"
#include "terminal/sources.h"
#include "terminal/terminal.h"

enum { MOST_COMMANDS = 16, MOST_UNREAD = 32 * 1024 };

struct terminal {
    struct terminal_settings settings;
    struct tty *tty;
    int signal_fd, wake_fd;
    bool is_woken; // by wake_fd
    bool is_idle;
    micros active_at; // when the user last did anything
    struct detection detection;
    struct input_decoder decoder;
    struct screen_view view;
    struct page page;
    struct input input;
    struct sources sources;
    struct lateness_meter lateness;

    bool entered;       // tp8 has the screen and the keyboard, not the shell
    bool has_activity;  // the user has done something since the last frame
    bool has_keystroke; // see terminal_take_keystroke()
    int ended_by;
    bool quitting;
    enum command commands[MOST_COMMANDS]; // for terminal_wait() to return, the oldest first
    size_t command_count;
    bool wants_mouse;
    bool shows_guessing, has_explained_guessing; // see guessing.h
    char *offered_copy;
    micros offer_ends;

    size_t unread_length;
    char unread[MOST_UNREAD]; // taken from the tty, and yet to be decoded
};

enum mouse_mode dispatch_mouse_mode(const struct terminal *terminal);

// Acts on a change in the window, or in what is known of the terminal.
void dispatch_update_view(struct terminal *terminal);

enum command dispatch_take_command(struct terminal *terminal);

// Acts on a key, once sources_take_key() has settled whether it will be released.
void dispatch_key(struct terminal *terminal, const struct key *key, micros now);

// The decoder's callback. Its context is the struct terminal.
void dispatch_event(void *context, const struct event *event);

// Whether a key that quits is among the unread bytes. It changes nothing.
bool dispatch_would_quit(const struct terminal *terminal);

void dispatch_refresh_window(struct terminal *terminal);
void dispatch_signals(struct terminal *terminal);

#endif
