// Warnings that wait to be shown under the picture, a row's worth at a time.
#ifndef TP8_TERMINAL_WARNINGS_H
#define TP8_TERMINAL_WARNINGS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"

struct warnings {
    char text[4096]; // ASCII, with a newline after each
    size_t shown;    // how many of the first characters are on the screen,
    micros until;    // and until when
};

// A warning for which there is no room is dropped.
void warnings_add(struct warnings *warnings, const char *utf8);

// Writes what to show now in `row`, at most `width` characters and a terminator. False if nothing.
bool warnings_row(struct warnings *warnings, char *row, size_t width, micros now);

#endif
