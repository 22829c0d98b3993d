// Gathers keys, the mouse and pastes into each frame's controls.
#ifndef TP8_TERMINAL_INPUT_INPUT_STATE_H
#define TP8_TERMINAL_INPUT_INPUT_STATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"
#include "base/controls.h"
#include "base/p8scii.h"
#include "terminal/input/bindings.h"
#include "terminal/input/event.h"
#include "terminal/input/holds.h"

enum { INPUT_TYPED_SIZE = 256 };

// A key on a keyboard that reports releases.
struct key_state {
    bool down;
    bool pressed; // since the last frame, so that the briefest tap lasts for one
    const struct binding *binding;
};

// Set `bindings`, and zero the rest.
struct input {
    const struct binding *bindings;
    bool reports_releases;

    struct key_state keys[K_COUNT];
    struct holds holds;
    uint8_t guessed_modifiers; // the modifiers of holds.last

    struct mouse mouse;
    uint8_t clicked;   // mouse buttons pressed since the last frame
    bool mouse_is_pad; // the cart sees no mouse, and its left and right buttons are O and X

    char typed[INPUT_TYPED_SIZE];
    size_t typed_count;

    char pasted[CLIPBOARD_SIZE * P8SCII_MAX_UTF8]; // UTF-8 as it arrives, and P8SCII once complete
    size_t pasted_length, pasted_delivered;
    bool paste_complete, paste_after_return;
};

// Returns the command that the key gives, if any.
enum command input_key(struct input *input, const struct key *key, micros now);

// Holds a key that input_key() has had as a plain one, now that its release will be known.
void input_keep_down(struct input *input, const struct key *key);

// What input_key() would return, without changing anything.
enum command input_command(const struct input *input, const struct key *key, micros now);

// `pointer` has its position in the cart's pixels.
void input_pointer(struct input *input, const struct pointer *pointer);

// Sets `mouse_is_pad`.
void input_use_mouse_as_pad(struct input *input, bool is_pad);

void input_paste_begin(struct input *input);
void input_paste_byte(struct input *input, char byte);

// False if the text was too long, and is dropped.
bool input_paste_end(struct input *input);

// Lets go of everything, for when releases will go unseen, as when the window loses the focus.
void input_release_all(struct input *input);

// Takes all that has happened since the last frame.
void input_sample(struct input *input, struct controls *controls, micros now);

#endif
