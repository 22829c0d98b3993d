// Entries of the terminal's palette that are redefined as PICO-8's colours. Asking for one takes
// half the bytes of a 24-bit colour.
#ifndef TP8_TERMINAL_PICTURE_PALETTE_ENTRIES_H
#define TP8_TERMINAL_PICTURE_PALETTE_ENTRIES_H

#include "base/picture.h"
#include "terminal/picture/buffer.h"

// A dropped connection leaves the entries changed, so they avoid the 16 ordinary colours and the
// next few, which themes use. Their numbers still have only two digits.
enum { PALETTE_FIRST_ENTRY = 64, PALETTE_BYTES = 32 * PICTURE_COLOURS };

// Sets the first entry to PALETTE_PROBE_RGB, which it has in no theme, and asks what it is.
#define PALETTE_PROBE "\33]4;64;rgb:1d/2b/53\33\\\33]4;64;?\33\\"
enum { PALETTE_PROBE_RGB = 0x1d2b53 };

// Each adds at most PALETTE_BYTES.
void palette_define(struct buffer *bytes);
void palette_restore(struct buffer *bytes);

#endif
