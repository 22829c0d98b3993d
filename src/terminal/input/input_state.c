// What each key types follows PICO-8's manual and the carts that use it.
#include "terminal/input/input_state.h"

#include <string.h>

#include "terminal/input/keys.h"

// The P8SCII character that a key types, or -1.
static int32_t typed_character(const struct key *key)
{
    if (key->modifiers & MOD_CTRL)
        return key->code >= 'a' && key->code <= 'z' ? TYPED_CTRL_A + key->code - 'a' : -1;
    if (key->code == K_BACKSPACE)
        return '\b';
    if (key->code == K_ENTER || key->code == K_TAB)
        return key->code;
    if (key->text[0] >= 'A' && key->text[0] <= 'Z')
        return TYPED_SHIFT_A + key->text[0] - 'A';
    char converted[KEY_TEXT_SIZE];
    size_t length = p8scii_from_utf8(converted, key->text, strlen(key->text));
    return length == 1 ? (uint8_t)converted[0] : -1;
}

enum command input_command(const struct input *input, const struct key *key, micros now)
{
    const struct binding *binding = binding_find(input->bindings, key->code, key->modifiers);
    const bool is_for_cart =
        now < input->holds.reads_keyboard_until && !binding_always_works(binding);
    return key->motion == MOTION_UP || is_for_cart ? COMMAND_NONE : binding->command;
}

enum command input_key(struct input *input, const struct key *key, micros now)
{
    struct key_state *state = &input->keys[key->code];
    if ((key->motion == MOTION_DOWN || key->motion == MOTION_UP) && !input->reports_releases) {
        input->reports_releases = true;
        holds_release_all(&input->holds);
    }
    if (key->motion == MOTION_UP) {
        state->down = false;
        return COMMAND_NONE;
    }

    const struct binding *binding = binding_find(input->bindings, key->code, key->modifiers);
    // An input method can send plain text even under a protocol.
    if (!input->reports_releases || key->motion == MOTION_PLAIN) {
        holds_add_stroke(&input->holds, key->code, binding, now);
        input->guessed_modifiers = key->modifiers;
    } else if (!state->down) {
        *state = (struct key_state){.down = true, .pressed = true, .binding = binding};
    }

    int32_t character = typed_character(key);
    if (character >= 0 && input->typed_count < INPUT_TYPED_SIZE)
        input->typed[input->typed_count++] = (char)character;
    return input_command(input, key, now);
}

void input_keep_down(struct input *input, const struct key *key)
{
    const struct binding *binding = binding_find(input->bindings, key->code, key->modifiers);
    input->keys[key->code] = (struct key_state){.down = true, .binding = binding};
}

void input_pointer(struct input *input, const struct pointer *pointer)
{
    struct mouse *mouse = &input->mouse;
    mouse->dx = (int16_t)(mouse->dx + pointer->x - mouse->x);
    mouse->dy = (int16_t)(mouse->dy + pointer->y - mouse->y);
    mouse->x = (int16_t)pointer->x;
    mouse->y = (int16_t)pointer->y;
    if (pointer->wheel)
        mouse->wheel = pointer->wheel;
    if (pointer->down) {
        mouse->buttons |= pointer->button;
        input->clicked |= pointer->button;
    } else {
        mouse->buttons &= (uint8_t)~pointer->button;
    }
}

void input_use_mouse_as_pad(struct input *input, bool is_pad)
{
    if (is_pad != input->mouse_is_pad) // a release may go unreported
        input->mouse.buttons = 0;
    input->mouse_is_pad = is_pad;
}

void input_paste_begin(struct input *input)
{
    input->pasted_length = input->pasted_delivered = 0;
    input->paste_complete = input->paste_after_return = false;
}

// Terminals paste a line's end as the Return key.
void input_paste_byte(struct input *input, char byte)
{
    bool second_half = byte == '\n' && input->paste_after_return;
    input->paste_after_return = byte == '\r';
    if (!second_half && input->pasted_length < sizeof input->pasted)
        input->pasted[input->pasted_length++] = byte == '\r' ? '\n' : byte;
}

bool input_paste_end(struct input *input)
{
    input->pasted_length = p8scii_from_utf8(input->pasted, input->pasted, input->pasted_length);
    input->paste_complete = input->pasted_length <= CLIPBOARD_SIZE;
    return input->paste_complete;
}

void input_release_all(struct input *input)
{
    for (size_t code = 0; code < K_COUNT; code++)
        input->keys[code].down = false;
    holds_release_all(&input->holds);
    input->mouse.buttons = 0;
}

static void hold_key(struct controls *controls, uint8_t code)
{
    uint8_t scancode = key_scancode(code);
    if (scancode)
        controls->keys[scancode / 8] |= (uint8_t)(1 << scancode % 8);
}

static void sample_keys(struct input *input, struct controls *controls)
{
    for (int32_t code = 0; code < K_COUNT; code++) {
        struct key_state *state = &input->keys[code];
        if (!state->down && !state->pressed)
            continue;
        hold_key(controls, (uint8_t)code);
        controls->held[state->binding->player] |= state->binding->buttons;
        if (state->pressed)
            controls->pressed[state->binding->player] |= state->binding->buttons;
        state->pressed = false;
    }
}

static void sample_guesses(struct input *input, struct controls *controls, micros now)
{
    holds_sample(&input->holds, controls, now);
    if (now >= input->holds.last.until)
        return;
    hold_key(controls, input->holds.last.code);
    if (input->guessed_modifiers & MOD_SHIFT)
        hold_key(controls, K_LEFT_SHIFT);
    if (input->guessed_modifiers & MOD_CTRL)
        hold_key(controls, K_LEFT_CTRL);
    if (input->guessed_modifiers & MOD_ALT)
        hold_key(controls, K_LEFT_ALT);
}

static void sample_typed(struct input *input, struct controls *controls)
{
    size_t count = input->typed_count < TYPED_PER_FRAME ? input->typed_count : TYPED_PER_FRAME;
    controls->typed_count = (uint8_t)count;
    memcpy(controls->typed, input->typed, count);
    input->typed_count -= count;
    memmove(input->typed, input->typed + count, input->typed_count);
}

static void sample_paste(struct input *input, struct paste *paste)
{
    size_t left = input->pasted_length - input->pasted_delivered;
    paste->complete = left <= PASTED_PER_FRAME;
    paste->offset = (uint16_t)input->pasted_delivered;
    paste->length = (uint16_t)(paste->complete ? left : PASTED_PER_FRAME);
    memcpy(paste->text, input->pasted + paste->offset, paste->length);
    input->pasted_delivered += paste->length;
    input->paste_complete = !paste->complete;
}

static uint8_t as_pad_buttons(uint8_t mouse_buttons)
{
    return (uint8_t)((mouse_buttons & (MOUSE_LEFT | MOUSE_RIGHT)) << BUTTON_O);
}

// The mouse's releases are true, so nothing is guessed about a button while the mouse holds it.
static void sample_mouse(struct input *input, struct controls *controls)
{
    struct mouse mouse = input->mouse;
    mouse.buttons |= input->clicked;
    if (input->mouse_is_pad) {
        controls->held[0] |= as_pad_buttons(mouse.buttons);
        controls->pressed[0] |= as_pad_buttons(input->clicked);
        controls->guessed[0] &= (uint8_t)~as_pad_buttons(mouse.buttons);
    } else {
        controls->mouse = mouse;
    }
    input->clicked = 0;
    input->mouse.dx = input->mouse.dy = 0;
    input->mouse.wheel = 0;
}

void input_sample(struct input *input, struct controls *controls, micros now)
{
    *controls = (struct controls){0};
    sample_keys(input, controls);
    sample_guesses(input, controls, now);
    sample_mouse(input, controls);
    sample_typed(input, controls);
    if (input->paste_complete)
        sample_paste(input, &controls->paste);
}
