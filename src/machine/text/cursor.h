// The text cursor: where print() goes next. The registers show only the low byte of each
// coordinate. Observed: PICO-8 remembers the rest until that byte is written.
#ifndef TP8_MACHINE_TEXT_CURSOR_H
#define TP8_MACHINE_TEXT_CURSOR_H

#include <stdint.h>

struct machine;

struct cursor {
    int32_t x, y;
    int32_t home_x; // where a new line starts
};

struct cursor cursor_get(const struct machine *machine);
void cursor_set(struct machine *machine, struct cursor cursor);

// Moves the cursor and its home, as cursor() and cls() do.
void cursor_place(struct machine *machine, int32_t x, int32_t y);

#endif
