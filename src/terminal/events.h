// The inside of a session, and what becomes of each key, answer and signal that reaches it.
#ifndef TP8_TERMINAL_EVENTS_H
#define TP8_TERMINAL_EVENTS_H

#include "terminal/input/decoder.h"
#include "terminal/input/input.h"
#include "terminal/terminal.h"

enum { MOST_COMMANDS = 16, MOST_UNREAD = 32 * 1024 };

struct terminal {
    struct terminal_settings settings;
    struct tty *tty;
    int news_fd;
    struct abilities abilities;
    struct decoder decoder;
    struct view view;
    struct page page;
    struct input input;

    bool entered; // the screen and the keyboard are ours
    bool touched; // the user has done something since the last frame
    bool struck;  // see terminal_take_keystroke()
    int ended_by;
    bool quitting;
    enum command commands[MOST_COMMANDS]; // for terminal_wait() to return, the oldest first
    size_t command_count;
    bool wants_mouse;
    char *offered_copy;
    micros offer_ends;

    size_t unread_length;
    char unread[MOST_UNREAD]; // taken from the tty, and yet to be decoded
};

enum mouse_mode events_mouse_mode(const struct terminal *terminal);

// Acts on a change in the window, or in what is known of the terminal.
void events_adapt(struct terminal *terminal);

bool events_probe_is_answered(const struct terminal *terminal);
enum command events_take_command(struct terminal *terminal);

// For the decoder, with the terminal as its context.
void events_route(void *context, const struct event *event);

// Whether a key that quits is among the unread bytes. It changes nothing.
bool events_include_quit(const struct terminal *terminal);

void events_refresh_window(struct terminal *terminal);
void events_take_signals(struct terminal *terminal);

#endif
