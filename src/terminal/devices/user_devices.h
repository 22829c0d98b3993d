// Finds which X display and gamepads are the user's, so that a server's own are left alone.
#ifndef TP8_TERMINAL_DEVICES_USER_DEVICES_H
#define TP8_TERMINAL_DEVICES_USER_DEVICES_H

#include <stdbool.h>

#include "os/environment.h"

// All zeroes if none is.
struct user_devices {
    struct environment_value display, authority; // DISPLAY or "", and XAUTHORITY
    bool is_wayland; // the display then sees the keys only of a terminal that is an X program
    bool has_gamepads;
};

// `tmux_client` is the process that is attached to tmux now, or THIS_PROCESS.
struct user_devices user_devices_find(pid_t tmux_client);

#endif
