// Decodes a key from each encoding that terminals use: plain bytes, xterm's sequences, the kitty
// keyboard protocol and win32-input-mode.
#ifndef TP8_TERMINAL_INPUT_KEYS_H
#define TP8_TERMINAL_INPUT_KEYS_H

#include <stdint.h>

#include "terminal/input/event.h"
#include "terminal/input/sequence.h"

struct key key_from_ascii(char byte);

// The key is K_NONE if the sequence is no key.
struct key key_from_sequence(const struct sequence *sequence);

// The byte that a win32-input-mode record only wraps, or -1. Some versions of Windows pass on
// reports, the mouse and pastes as one such record for each byte.
int32_t key_wrapped_byte(const struct sequence *sequence);

// The USB usage number that stat(28) knows a key by, taking the layout to be US; or 0.
uint8_t key_scancode(uint8_t code);

#endif
