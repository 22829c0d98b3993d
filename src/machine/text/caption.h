// The fast path of print(), for captions: text in the usual style that has no control codes but
// newlines, and is given a place. It does just what the printer would.
#ifndef TP8_MACHINE_TEXT_CAPTION_H
#define TP8_MACHINE_TEXT_CAPTION_H

#include "machine/draw/canvas.h"

// Whether `text` would be one.
bool is_caption(const struct machine *machine, const char *text, size_t length);

// Prints it at `place`, in the cart's coordinates. Returns the furthest right and down that the
// cursor has been.
struct point caption_print(struct machine *machine, const char *text, size_t length,
                           struct point place);

#endif
