#include "terminal/devices/gamepads.h"

bool gamepads_read(struct gamepads *pads)
{
    bool any_pressed = false;
    for (struct gamepad_state state; child_receive(&pads->child, &state, sizeof state);) {
        for (size_t player = 0; player < PLAYER_COUNT; player++) {
            const uint8_t pressed = state.held[player] & (uint8_t)~pads->state.held[player];
            pads->pressed[player] |= pressed;
            any_pressed |= pressed != 0;
        }
        pads->state = state;
        pads->has_reported = true;
    }
    if (!pads->child.pid)
        gamepads_stop(pads);
    return any_pressed;
}

void gamepads_sample(struct gamepads *pads, struct controls *controls)
{
    for (size_t player = 0; player < PLAYER_COUNT; player++) {
        const uint8_t held = pads->state.held[player] | pads->pressed[player];
        if (controls) {
            controls->held[player] |= held;
            controls->pressed[player] |= pads->pressed[player];
            controls->guessed[player] &= (uint8_t)~held;
            controls->repeated[player] &= (uint8_t)~held;
        }
        pads->pressed[player] = 0;
    }
}

void gamepads_stop(struct gamepads *pads)
{
    child_stop(&pads->child, 0);
    *pads = (struct gamepads){0};
}
