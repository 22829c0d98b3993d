// Writes subimages as sixels.
#ifndef TP8_TERMINAL_PICTURE_SIXEL_H
#define TP8_TERMINAL_PICTURE_SIXEL_H

#include "terminal/picture/buffer.h"
#include "terminal/picture/subimage.h"

enum { SIXEL_STRIP_PX = 6 };

// The most bytes that sixel_add_image writes.
size_t sixel_most_bytes(int32_t scale);

// Draws at the cursor the part of the scaled picture that is in `box_px`. The subimage's box is the
// smallest that covers that part.
void sixel_add_image(struct buffer *bytes, const struct subimage *image, int32_t scale,
                     struct box box_px);

#endif
