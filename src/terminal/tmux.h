// All that tp8 asks of the tmux command. tmux answers every escape sequence itself, so there is no
// other way to find out about the terminal outside it.
#ifndef TP8_TERMINAL_TMUX_H
#define TP8_TERMINAL_TMUX_H

#include "terminal/identity.h"

// The tmux process that runs in the outer terminal.
struct tmux_client {
    pid_t pid;
    char tty[64];
    bool allows_passthrough, is_on_this_pane;
    bool suits_kitty_keys; // tmux would still know its prefix key, and `tty` can be written to
};

// All zeroes if nothing is known, as when tmux is on another machine or has several terminals.
struct outer_terminal {
    struct identity identity;
    bool may_lack_rgb; // as far as tmux knows, so that it would send only 256 colours
    int32_t image_id;  // 1-255, which few other panes have; or 0 if tmux allows no passthrough
    struct tmux_client client;
};

struct outer_terminal tmux_outer_terminal(void);

// Waits until the client's keys no longer come to this pane, or until `fd` is readable. Returns
// whether the client is still attached. It leaves a process unreaped, so it is for a child to call.
bool tmux_await_focus_loss(const struct tmux_client *client, int fd);

// Does what tmux's prefix key does.
void tmux_await_prefixed_key(void);

// For child_start(), with no context. Allows passthrough for this pane and writes a byte. When the
// socket is shut, or tp8 dies, it puts the option back.
int tmux_serve_passthrough(int socket, const void *context);

#endif
