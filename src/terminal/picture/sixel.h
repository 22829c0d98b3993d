// Writes overlays as sixels.
#ifndef TP8_TERMINAL_PICTURE_SIXEL_H
#define TP8_TERMINAL_PICTURE_SIXEL_H

#include "terminal/picture/bytes.h"
#include "terminal/picture/overlay.h"

enum { SIXEL_STRIP_PX = 6 };

// The most bytes that sixel_add_image writes.
size_t sixel_most_bytes(int32_t scale);

// Draws at the cursor the part of the scaled picture that is in `box_px`. The overlay's box is the
// smallest that covers it.
void sixel_add_image(struct bytes *bytes, const struct overlay *overlay, int32_t scale,
                     struct box box_px);

#endif
