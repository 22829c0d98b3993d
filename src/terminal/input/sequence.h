// Parses a complete control sequence from the terminal, and turns it into an event.
#ifndef TP8_TERMINAL_INPUT_SEQUENCE_H
#define TP8_TERMINAL_INPUT_SEQUENCE_H

#include <stddef.h>
#include <stdint.h>

#include "terminal/input/event.h"

enum { SEQUENCE_PARTS = 3 };

// CSI or SS3, then: prefix field;field;... final, where each field is part:part:...
struct sequence {
    char prefix, final; // no prefix is 0
    int32_t field_count;
    int32_t fields[REPORT_VALUES][SEQUENCE_PARTS]; // 0 where there is none
};

// `bytes` follow the introducer, and end with the final byte.
struct sequence sequence_parse(const char *bytes, size_t length);

struct event sequence_event(const struct sequence *sequence);

// The event for a DCS, APC or OSC string, given from the byte after ESC and without its terminator.
struct event string_event(const char *text);

#endif
