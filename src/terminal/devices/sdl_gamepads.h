// Reads gamepads with SDL 2, which knows where the buttons are on each model. It runs in a child
// process, since SDL is slow to load and to look for devices.
#ifndef TP8_TERMINAL_DEVICES_SDL_GAMEPADS_H
#define TP8_TERMINAL_DEVICES_SDL_GAMEPADS_H

#include "base/controls.h"

// What is sent on the socket, once SDL has started and then at each change.
struct gamepad_state {
    uint8_t plugged;            // a bit for each player
    uint8_t held[PLAYER_COUNT]; // a bit for each button
};

// For child_start(), with no context. Returns at once if SDL is not installed.
int sdl_gamepads_serve(int socket, const void *context);

#endif
