// Adds to the terminal's keys what other sources know: their releases, from an X display or from
// the terminal outside tmux, and the buttons of gamepads.
#ifndef TP8_TERMINAL_SOURCES_H
#define TP8_TERMINAL_SOURCES_H

#include "os/wait.h"
#include "terminal/devices/gamepads.h"
#include "terminal/devices/user_devices.h"
#include "terminal/input/x11_releases.h"
#include "terminal/terminal.h"
#include "terminal/tmux_keys.h"

enum { SOURCE_FDS = 4 };

// All zeroes to begin with.
struct sources {
    bool are_started;
    bool terminal_has_releases; // by a protocol of its own
    bool lacks_focus;           // the gamepads are then another window's
    struct user_devices devices;

    struct child x11_child;
    bool x11_is_open;
    struct x11_releases x11;

    struct tmux_keys tmux;
    struct child passthrough; // keeps tmux's option on, once the user has asked for that
    bool has_offered_passthrough;

    struct gamepads gamepads;
};

// Starts the sources, or starts them afresh if tmux has a new client. It waits for none of them.
void sources_start(struct terminal *terminal);

// Stopping has two steps. Between them, the caller reads the terminal while `tmux.is_draining`.
void sources_stop(struct terminal *terminal);
void sources_close(struct terminal *terminal);

// Fills in the descriptors to wait for, and reads those that the wait found readable.
void sources_await(const struct sources *sources, struct awaited_fd fds[SOURCE_FDS]);
void sources_read(struct terminal *terminal, const struct awaited_fd fds[SOURCE_FDS]);

// Passes a key from the terminal on to dispatch_key(), as one that will be released if it will.
void sources_take_key(struct terminal *terminal, const struct key *key, micros now);

// Takes a report of the kitty protocol's flags. False if it did not come through tmux.
bool sources_take_flags(struct terminal *terminal, int32_t flags, micros now);

// Has tmux allow passthrough for this pane, for as long as tp8 runs.
void sources_allow_passthrough(struct terminal *terminal);

// Lets go of keys whose time is up, and tells `terminal->input` whether releases are known.
void sources_update(struct terminal *terminal, micros now);

enum release_source sources_of_releases(const struct terminal *terminal);

// Whether the terminal outside tmux has releases, and only tmux's option keeps them out.
bool sources_need_passthrough(const struct terminal *terminal);

// Whether a source has yet to say if it works.
bool sources_are_starting(const struct sources *sources);

#endif
