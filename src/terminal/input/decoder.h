// Splits the bytes from a terminal into events, wherever the reads happen to end.
#ifndef TP8_TERMINAL_INPUT_DECODER_H
#define TP8_TERMINAL_INPUT_DECODER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"
#include "terminal/input/event.h"

enum { DECODER_TOKEN_SIZE = 128 };

// A key as terminfo spells it.
struct key_string {
    const char *bytes;
    uint8_t code;
};

// Where the last byte of a paste stands in an escape sequence.
enum paste_place { PASTE_IN_TEXT, PASTE_AFTER_ESCAPE, PASTE_IN_SEQUENCE };

// The bytes of one event, as far as they have come.
struct partial_event {
    char bytes[DECODER_TOKEN_SIZE];
    size_t length;
    bool pasting;
    enum paste_place paste_place;
    micros deadline; // when to stop waiting for the rest
};

// Set the first four, and zero the rest.
struct input_decoder {
    void (*emit)(void *context, const struct event *event);
    void *context;
    const struct key_string *key_strings; // ending in {NULL}; may itself be NULL
    bool finds_cut_releases;              // see EVENT_CUT_RELEASE

    struct partial_event outer;
    struct partial_event wrapped; // bytes that came inside win32 records: see key_wrapped_byte()
};

void decoder_feed(struct input_decoder *decoder, const char *bytes, size_t length, micros now);

// Finishes an event that has waited too long for its end, such as a lone ESC. Call it at
// decoder_deadline(), if there is nothing to read.
void decoder_expire(struct input_decoder *decoder, micros now);
micros decoder_deadline(const struct input_decoder *decoder);

#endif
