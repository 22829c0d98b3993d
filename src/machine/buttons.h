// The state of the buttons, which btn() and btnp() report, and of devkit mode's mouse and keyboard.
#ifndef TP8_MACHINE_BUTTONS_H
#define TP8_MACHINE_BUTTONS_H

#include <stdint.h>

#include "base/controls.h"
#include "machine/devkit.h"

struct machine;

// One player's buttons, a bit for each.
struct pad {
    uint8_t held, pressed, guessed, repeated; // from the latest struct controls
    uint8_t ignored;                          // treated as up until they are released
    uint8_t sampled;                          // held at the last update
    uint8_t fired;                            // what btnp() reports
    int16_t updates_to_repeat[BUTTON_COUNT];
};

struct buttons {
    struct pad pads[PLAYER_COUNT];
    struct devkit devkit;
    struct interest interest;
};

// Makes btn() report the controls that were last fed. flip() calls this before the next controls
// are fed, so inside the game loop btn() is a frame behind until an update.
void buttons_publish(struct machine *machine);

// Hands over the controls, once at the start of each frame.
void buttons_feed(struct machine *machine, const struct controls *controls);

// Works out btn() and btnp() from the controls last fed. Call it before each _update, and at the
// start of each frame outside the game loop.
void buttons_update(struct machine *machine, int32_t fps);

// Treats the buttons now held as up until they are pressed afresh, as when another cart starts.
void buttons_ignore_held(struct machine *machine);

// What btn() and btnp() say of the buttons in `wanted`.
uint8_t buttons_held(struct machine *machine, int32_t player, uint8_t wanted);
uint8_t buttons_pressed(struct machine *machine, int32_t player, uint8_t wanted);

// Which inputs the cart has read in this frame.
struct interest buttons_interest(const struct machine *machine);

#endif
