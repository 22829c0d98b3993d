// Everything here is as observed on PICO-8 0.2.7, except the pause button and the mouse, which
// follow its manual, and holds that are guessed because the terminal reports no key releases.
#include "machine/buttons.h"

#include "machine/machine.h"

enum {
    PAUSE_BIT = 1 << BUTTON_PAUSE,
    MAPPED_BITS = PAUSE_BIT - 1, // those that appear at ADDR_BUTTONS
    DEFAULT_DELAY = 15,
    DEFAULT_INTERVAL = 4,
    NEVER_REPEAT = 255,
    REGISTER_FPS = 30, // the registers count frames at this rate
};

struct repeat {
    int16_t delay, interval; // in updates
    bool frozen;
};

static int16_t in_updates(uint8_t frames, uint8_t fallback, int32_t fps)
{
    int64_t updates = (int64_t)(frames ? frames : fallback) * fps / REGISTER_FPS;
    return (int16_t)(updates < 0 ? 0 : updates > INT16_MAX ? INT16_MAX : updates);
}

// Writes a player's held buttons to ADDR_BUTTONS. Only the top two bits of a cart's poke survive.
static void publish(struct machine *machine, int32_t player)
{
    uint8_t *mapped = &machine->ram[ADDR_BUTTONS + player];
    *mapped =
        (uint8_t)((*mapped & ~MAPPED_BITS) | (machine->buttons.pads[player].held & MAPPED_BITS));
}

void buttons_publish(struct machine *machine)
{
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        publish(machine, player);
}

void buttons_feed(struct machine *machine, const struct controls *controls)
{
    devkit_feed(machine, controls);
    machine->buttons.interest = (struct interest){0};

    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        struct pad *pad = &machine->buttons.pads[player];
        uint8_t held = controls->held[player];
        if (player == 0 && devkit_has(machine, DEVKIT_ON | DEVKIT_MOUSE_AS_BUTTONS))
            held |= (uint8_t)(controls->mouse.buttons << BUTTON_O);

        pad->ignored &= (uint8_t)(held & ~controls->pressed[player]);
        pad->held = (uint8_t)(held & ~pad->ignored);
        // A press cannot be inferred later from a guessed hold, so it is kept until an update.
        pad->pressed = (pad->pressed & pad->guessed & held) | controls->pressed[player];
        pad->guessed = controls->guessed[player];
        pad->repeated = controls->repeated[player];
    }
}

// Whether btnp() is true in this update. A change to the repeat registers does not disturb a
// countdown under way, and freezing the countdown at zero makes the button fire on every update.
static bool fires_while_held(int16_t *countdown, bool fresh, struct repeat repeat)
{
    bool fires = fresh || *countdown == 0;
    if (fresh)
        *countdown = repeat.delay;
    if (repeat.frozen)
        return fires;
    if (*countdown == 0 && !fresh)
        *countdown = repeat.interval;
    if (*countdown >= 0)
        --*countdown;
    return fires;
}

// A guessed hold repeats only when the keyboard does, so that a tap is one press however long it
// seems held. The keyboard has its own initial delay, so none is added.
static bool fires_on_key_repeat(int16_t *countdown, bool fresh, bool repeated, struct repeat repeat)
{
    bool fires = fresh || (repeated && *countdown <= 0 && !repeat.frozen);
    if (fires)
        *countdown = repeat.interval;
    if (*countdown > 0)
        --*countdown;
    return fires;
}

static void update_pad(struct pad *pad, struct repeat repeat)
{
    uint32_t fresh = pad->pressed | (pad->held & ~(uint32_t)(pad->sampled | pad->guessed));
    pad->fired = 0;
    for (int32_t button = 0; pad->held >> button && button < BUTTON_COUNT; button++) {
        uint8_t bit = (uint8_t)(1 << button);
        int16_t *countdown = &pad->updates_to_repeat[button];
        if (!(pad->held & bit))
            continue;
        if (pad->guessed & bit
                ? fires_on_key_repeat(countdown, fresh & bit, pad->repeated & bit, repeat)
                : fires_while_held(countdown, fresh & bit, repeat))
            pad->fired |= bit;
    }
    pad->sampled = pad->held;
    pad->pressed = pad->repeated = 0;
}

void buttons_update(struct machine *machine, int32_t fps)
{
    struct repeat repeat = {
        .delay = in_updates(machine->ram[ADDR_REPEAT_DELAY], DEFAULT_DELAY, fps),
        .interval = in_updates(machine->ram[ADDR_REPEAT_INTERVAL], DEFAULT_INTERVAL, fps),
        .frozen = machine->ram[ADDR_REPEAT_DELAY] == NEVER_REPEAT,
    };
    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        update_pad(&machine->buttons.pads[player], repeat);
        publish(machine, player);
    }
}

void buttons_ignore_held(struct machine *machine)
{
    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        struct pad *pad = &machine->buttons.pads[player];
        *pad = (struct pad){.ignored = pad->ignored | pad->held};
        publish(machine, player);
    }
}

uint8_t buttons_held(struct machine *machine, int32_t player, uint8_t wanted)
{
    machine->buttons.interest.held[player] |= wanted;
    int32_t pause = machine->buttons.pads[player].held & PAUSE_BIT;
    return (uint8_t)(((machine->ram[ADDR_BUTTONS + player] & MAPPED_BITS) | pause) & wanted);
}

uint8_t buttons_pressed(struct machine *machine, int32_t player, uint8_t wanted)
{
    machine->buttons.interest.pressed[player] |= wanted;
    return machine->buttons.pads[player].fired & wanted;
}

struct interest buttons_interest(const struct machine *machine)
{
    struct interest interest = machine->buttons.interest;
    interest.devkit = devkit_has(machine, DEVKIT_ON);
    return interest;
}
