// Each time below leaves a frame's room under the limit that docs/terminals.md promises.
#include "terminal/input/holds.h"

enum {
    // What the gap between two strokes of one key says.
    SAME_PACKET = 8 * MILLISECOND,      // the link bunched them, so it says nothing
    FASTEST_TAPS = 60 * MILLISECOND,    // no finger is quicker
    SLOWEST_REPEAT = 100 * MILLISECOND, // macOS repeats every 90 ms
    SHORTEST_DELAY = 150 * MILLISECOND,
    LONGEST_DELAY = 666 * MILLISECOND, // X11 waits 660 ms
    DELAY_JITTER = 50 * MILLISECOND,
    CHORD = 50 * MILLISECOND, // two arrows this close were pressed together

    // How long a button stays held.
    AFTER_REPEAT = 110 * MILLISECOND,
    AFTER_STEP = 100 * MILLISECOND,      // as long as a finger's tap
    AFTER_ACTION = 250 * MILLISECOND,    // long enough for a jump of variable height
    THROUGH_ACTION = 1200 * MILLISECOND, // a direction, once another key has ended its repeats

    INTEREST_LASTS = SECOND,
    MOST_PRESSES_QUEUED = 4,
};

enum {
    DIRECTION_COUNT = BUTTON_DOWN + 1,
    DIRECTIONS = (1 << DIRECTION_COUNT) - 1,
    ACTIONS = 1 << BUTTON_O | 1 << BUTTON_X,
};

static int32_t opposite(int32_t direction)
{
    return direction ^ 1;
}

void holds_observe(struct holds *holds, const struct interest *interest, micros now)
{
    if (interest->keyboard)
        holds->reads_keyboard_until = now + INTEREST_LASTS;
    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        for (int32_t button = 0; button < BUTTON_COUNT; button++) {
            struct hold *hold = &holds->buttons[player][button];
            if (interest->held[player] >> button & 1)
                hold->asked_held_until = now + INTEREST_LASTS;
            if (interest->pressed[player] >> button & 1)
                hold->asked_pressed_until = now + INTEREST_LASTS;
        }
    }
}

// A cart that asks btnp() of a button moves in steps, and one that also asks btn() is timing its
// own repeats: a long guess would make a tap of several steps. A cart that asks both of every
// button is merely filling a table, and tells us nothing.
static bool moves_in_steps(const struct hold pad[BUTTON_COUNT], int32_t button, micros now)
{
    bool asks_everything = true;
    for (int32_t other = 0; other <= BUTTON_X; other++)
        asks_everything &=
            now < earlier(pad[other].asked_held_until, pad[other].asked_pressed_until);
    return now < pad[button].asked_pressed_until && !asks_everything;
}

static enum stroke_kind classify(const struct stroke *last, uint8_t code, micros gap)
{
    if (code != last->code || gap > LONGEST_DELAY + DELAY_JITTER)
        return STROKE_TAP;
    if (last->kind == STROKE_TAP) {
        if (gap >= SHORTEST_DELAY)
            return STROKE_AMBIGUOUS;
        return gap > SAME_PACKET && gap <= FASTEST_TAPS ? STROKE_REPEAT : STROKE_TAP;
    }
    if (gap <= SLOWEST_REPEAT)
        return STROKE_REPEAT;
    return gap >= SHORTEST_DELAY || last->kind == STROKE_REPEAT ? STROKE_AMBIGUOUS : STROKE_TAP;
}

// How long the keyboard may stay silent about a key that is still down.
static micros silence_after(const struct holds *holds, const struct stroke *stroke)
{
    if (stroke->kind == STROKE_REPEAT)
        return AFTER_REPEAT;
    if (!holds->repeat_delay)
        return LONGEST_DELAY;
    return earlier(holds->repeat_delay + DELAY_JITTER, LONGEST_DELAY);
}

static void record_stroke(struct holds *holds, uint8_t code, micros now)
{
    const struct stroke *last = &holds->last;
    struct stroke stroke = {.code = code, .at = now, .gap = now - last->at};
    stroke.kind = classify(last, code, stroke.gap);

    // Repeats that resume after a stall look like a delay too. Too short an estimate makes every
    // hold stutter, so it comes down slowly.
    if (stroke.kind == STROKE_REPEAT && last->kind == STROKE_AMBIGUOUS && !last->after_repeat &&
        stroke.gap > SAME_PACKET)
        holds->repeat_delay = later(last->gap, holds->repeat_delay - DELAY_JITTER);

    stroke.until = now + silence_after(holds, &stroke);
    stroke.after_repeat = last->kind == STROKE_REPEAT && code == last->code;
    holds->last = stroke;
}

static void press_button(struct holds *holds, struct hold pad[BUTTON_COUNT], int32_t button)
{
    const struct stroke *stroke = &holds->last;
    struct hold *hold = &pad[button];
    micros now = stroke->at;
    bool direction = button < DIRECTION_COUNT;
    bool steps = moves_in_steps(pad, button, now);

    if (stroke->kind == STROKE_REPEAT) {
        hold->repeated = true;
        hold->release_at = 0;
        hold->until = stroke->until;
        return;
    }
    // A direction's brief release waits for repeats, which would show that the key was never let
    // go.
    bool may_repeat = direction && !steps && stroke->gap >= SHORTEST_DELAY;
    if (hold->shown && now < hold->asked_held_until)
        hold->release_at = may_repeat ? now + SLOWEST_REPEAT : now;
    if (hold->presses < MOST_PRESSES_QUEUED)
        hold->presses++;
    if (stroke->kind == STROKE_TAP || now >= hold->until)
        hold->down_at = now;
    if (direction)
        hold->until = steps ? now + AFTER_STEP : stroke->until;
    else
        hold->until = now + (button == BUTTON_PAUSE ? AFTER_STEP : AFTER_ACTION);
}

// A direction ends the others, except one at right angles that was pressed in the same instant.
// That key can no longer repeat, so it is held for as long as the new one.
static void end_other_directions(struct hold pad[BUTTON_COUNT], int32_t pressed, uint8_t buttons,
                                 micros now)
{
    for (int32_t other = 0; other < DIRECTION_COUNT; other++) {
        if (buttons >> other & 1)
            continue;
        bool chord = now < pad[other].until && !(buttons >> opposite(other) & 1) &&
                     pad[pressed].down_at - pad[other].down_at <= CHORD;
        pad[other].until = chord ? pad[pressed].until : 0;
    }
}

static void prolong_directions(struct hold pad[BUTTON_COUNT], micros now)
{
    for (int32_t button = 0; button < DIRECTION_COUNT; button++)
        if (now < pad[button].until && !moves_in_steps(pad, button, now))
            pad[button].until = now + THROUGH_ACTION;
}

static void stop_directions(struct hold pad[BUTTON_COUNT])
{
    for (int32_t button = 0; button < DIRECTION_COUNT; button++)
        pad[button].until = 0;
}

void holds_add_stroke(struct holds *holds, uint8_t code, const struct binding *binding, micros now)
{
    struct hold *pad = holds->buttons[binding->player];
    record_stroke(holds, code, now);
    bool acts =
        binding->buttons & ACTIONS || (!binding->buttons && now < holds->reads_keyboard_until);
    if (!acts && !(binding->buttons & DIRECTIONS)) {
        for (int32_t player = 0; player < PLAYER_COUNT; player++)
            stop_directions(holds->buttons[player]);
    } else if (binding->player != holds->last_player) {
        prolong_directions(holds->buttons[holds->last_player], now);
    }
    holds->last_player = binding->player;

    if (acts)
        prolong_directions(pad, now);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        if (!(binding->buttons >> button & 1))
            continue;
        press_button(holds, pad, button);
        if (button < DIRECTION_COUNT)
            end_other_directions(pad, button, binding->buttons, now);
    }
}

void holds_release_all(struct holds *holds)
{
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        for (int32_t button = 0; button < BUTTON_COUNT; button++)
            holds->buttons[player][button].until = 0;
    holds->last = (struct stroke){0};
}

static void sample_button(struct hold *hold, struct controls *controls, int32_t player, uint8_t bit,
                          micros now)
{
    bool releases = hold->release_at && now >= hold->release_at;
    if (releases)
        hold->release_at = 0;
    hold->shown = !(releases && hold->shown) && (now < hold->until || hold->presses);
    if (!hold->shown)
        return;

    controls->held[player] |= bit;
    controls->guessed[player] |= bit;
    if (hold->repeated)
        controls->repeated[player] |= bit;
    hold->repeated = false;
    if (hold->presses) {
        controls->pressed[player] |= bit;
        if (--hold->presses && now < hold->asked_held_until)
            hold->release_at = now;
    }
}

void holds_sample(struct holds *holds, struct controls *controls, micros now)
{
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        for (int32_t button = 0; button < BUTTON_COUNT; button++)
            sample_button(&holds->buttons[player][button], controls, player, (uint8_t)(1 << button),
                          now);
}
