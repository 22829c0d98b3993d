// Gathers what the gamepads' child process reports into each frame's controls.
#ifndef TP8_TERMINAL_DEVICES_GAMEPADS_H
#define TP8_TERMINAL_DEVICES_GAMEPADS_H

#include "os/child.h"
#include "terminal/devices/sdl_gamepads.h"

// Start `child` with sdl_gamepads_serve(), and zero the rest.
struct gamepads {
    struct child child;
    bool has_reported;
    struct gamepad_state state;
    uint8_t pressed[PLAYER_COUNT]; // since the last frame, so that the briefest tap lasts for one
};

// Reads what has been reported, without waiting. Returns whether a button has gone down.
bool gamepads_read(struct gamepads *pads);

// Adds the buttons to `controls`, or drops them if that is NULL.
void gamepads_sample(struct gamepads *pads, struct controls *controls);

void gamepads_stop(struct gamepads *pads);

#endif
