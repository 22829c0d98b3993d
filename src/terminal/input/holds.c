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
    AFTER_SHORT_STEP = 30 * MILLISECOND, // a frame, or two at 60 fps
    AFTER_STEP = 100 * MILLISECOND,      // as long as a finger's tap
    AFTER_ACTION = 250 * MILLISECOND,    // long enough for a jump of variable height
    THROUGH_ACTION = 1200 * MILLISECOND, // a direction, once another key has ended its repeats
    THROUGH_TURN = 600 * MILLISECOND,    // or once an arrow at right angles has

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

void holds_set_style(struct holds *holds, enum style style)
{
    holds->style = style;
    holds_release_all(holds);
}

void holds_recall_delay(struct holds *holds, micros delay)
{
    if (delay >= SHORTEST_DELAY && delay <= LONGEST_DELAY + DELAY_JITTER)
        holds->repeat_delay = delay;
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
static bool moves_in_steps(const struct holds *holds, const struct hold pad[BUTTON_COUNT],
                           int32_t button)
{
    const micros now = holds->last.at;
    if (holds->style == STYLE_STEPPING)
        return true;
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

// One action is latched at a time, so that the other can still drop a single bomb. A button that
// the cart is not reading, as in the pause menu, is never latched.
static bool may_latch(const struct holds *holds, const struct hold pad[BUTTON_COUNT],
                      int32_t button)
{
    return holds->style == STYLE_SHOOTING && ACTIONS >> button & 1 &&
           pad[BUTTON_O].until != NEVER && pad[BUTTON_X].until != NEVER &&
           holds->last.at < later(pad[button].asked_held_until, pad[button].asked_pressed_until);
}

// When to let go of a button that has just been tapped.
static micros tap_end(const struct holds *holds, const struct hold pad[BUTTON_COUNT],
                      int32_t button)
{
    const micros now = holds->last.at;
    if (holds->style == STYLE_STEPPING)
        return now + AFTER_SHORT_STEP;
    if (button < DIRECTION_COUNT)
        return moves_in_steps(holds, pad, button) ? now + AFTER_STEP : holds->last.until;
    if (may_latch(holds, pad, button))
        return NEVER;
    return now + (button == BUTTON_PAUSE ? AFTER_STEP : AFTER_ACTION);
}

static void press_button(struct holds *holds, struct hold pad[BUTTON_COUNT], int32_t button)
{
    const struct stroke *stroke = &holds->last;
    struct hold *hold = &pad[button];
    micros now = stroke->at;
    bool direction = button < DIRECTION_COUNT;
    bool steps = moves_in_steps(holds, pad, button);

    if (stroke->kind == STROKE_REPEAT) {
        hold->repeated = true;
        hold->repeated_at = now;
        hold->release_at = 0;
        hold->until = stroke->until;
        return;
    }
    if (hold->until == NEVER) { // a second tap unlatches it, unless repeats follow
        hold->until = now + AFTER_REPEAT;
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
    hold->until = tap_end(holds, pad, button);
}

// A direction ends its opposite. One at right angles can no longer repeat, so it is held for as
// long as the new one if they went down together, and otherwise for long enough to aim a dash.
static void end_other_directions(const struct holds *holds, struct hold pad[BUTTON_COUNT],
                                 int32_t pressed, uint8_t buttons)
{
    const struct hold *new = &pad[pressed];
    for (int32_t other = 0; other < DIRECTION_COUNT; other++) {
        struct hold *old = &pad[other];
        if (buttons >> other & 1 || holds->last.at >= old->until)
            continue;
        const bool is_opposed = buttons >> opposite(other) & 1;
        const bool steps = moves_in_steps(holds, pad, pressed) || moves_in_steps(holds, pad, other);
        if (!is_opposed && new->down_at - old->down_at <= CHORD)
            old->until = new->until;
        else
            old->until = is_opposed || steps ? 0 : earlier(new->until, new->down_at + THROUGH_TURN);
    }
}

static void prolong_directions(const struct holds *holds, struct hold pad[BUTTON_COUNT])
{
    const micros now = holds->last.at;
    for (int32_t button = 0; button < DIRECTION_COUNT; button++)
        if (now < pad[button].until && !moves_in_steps(holds, pad, button))
            pad[button].until = now + THROUGH_ACTION;
}

// Another key has cut short the repeats that last came at `repeated_at`, so their key may well be
// down still. In the shooting style an action is then latched, and an arrow counts as pressed
// together with the new key.
static void keep_interrupted(struct holds *holds, micros repeated_at)
{
    struct hold *pad = holds->buttons[holds->last_player];
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        if (holds->style != STYLE_SHOOTING || pad[button].repeated_at != repeated_at)
            continue;
        pad[button].down_at = holds->last.at;
        if (may_latch(holds, pad, button))
            pad[button].until = NEVER;
    }
}

// Lets go of each player's first `count` buttons.
static void release_buttons(struct holds *holds, int32_t count)
{
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        for (int32_t button = 0; button < count; button++)
            holds->buttons[player][button].until = 0;
}

void holds_add_stroke(struct holds *holds, uint8_t code, const struct binding *binding, micros now)
{
    struct hold *pad = holds->buttons[binding->player];
    const struct stroke before = holds->last;
    record_stroke(holds, code, now);
    if (before.kind == STROKE_REPEAT && now < before.until && code != before.code)
        keep_interrupted(holds, before.at);
    bool acts =
        binding->buttons & ACTIONS || (!binding->buttons && now < holds->reads_keyboard_until);
    if (binding->buttons >> BUTTON_PAUSE & 1) {
        release_buttons(holds, BUTTON_PAUSE);
    } else if (!acts && !(binding->buttons & DIRECTIONS)) {
        release_buttons(holds, DIRECTION_COUNT);
    } else if (binding->player != holds->last_player) {
        prolong_directions(holds, holds->buttons[holds->last_player]);
    }
    holds->last_player = binding->player;

    if (acts)
        prolong_directions(holds, pad);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        if (!(binding->buttons >> button & 1))
            continue;
        press_button(holds, pad, button);
        if (button < DIRECTION_COUNT)
            end_other_directions(holds, pad, button, binding->buttons);
    }
}

void holds_release_all(struct holds *holds)
{
    release_buttons(holds, BUTTON_COUNT);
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
    if (hold->until != NEVER) // to btnp(), a latched button repeats like one that is truly held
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
