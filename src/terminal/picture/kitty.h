// Writes subimages in kitty's graphics protocol.
#ifndef TP8_TERMINAL_PICTURE_KITTY_H
#define TP8_TERMINAL_PICTURE_KITTY_H

#include "terminal/picture/buffer.h"
#include "terminal/picture/subimage.h"

// Where an image goes: at the cursor, or with `columns` and `rows`, wherever its placeholders are.
// The commands for the second kind pass through tmux.
struct kitty_place {
    int32_t id, z;      // of two images with the same z, the one with the higher id is on top
    int32_t x_px, y_px; // from the corner of the cursor's cell
    int32_t columns, rows;
};

// The most bytes that kitty_add_image writes.
size_t kitty_most_bytes(int32_t scale);

// False, with nothing written, if memory is short.
bool kitty_add_image(struct buffer *bytes, const struct subimage *image, int32_t scale,
                     struct kitty_place place);

// Deletes the image with the place's id or, if that is 0, all with its z.
void kitty_delete(struct buffer *bytes, struct kitty_place place);

#endif
