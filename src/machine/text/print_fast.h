// The fast path of print(), for text in the default style that is given coordinates and has no
// control codes but newlines. The result is exactly that of printer.h.
#ifndef TP8_MACHINE_TEXT_PRINT_FAST_H
#define TP8_MACHINE_TEXT_PRINT_FAST_H

#include "machine/draw/canvas.h"

// Whether `text` can take the fast path in the machine's present state.
bool can_print_fast(const struct machine *machine, const char *text, size_t length);

// `place` is in the cart's coordinates. Returns the furthest right and down that the cursor went.
struct point print_fast(struct machine *machine, const char *text, size_t length,
                        struct point place);

#endif
