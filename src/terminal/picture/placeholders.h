// Kitty's Unicode placeholders: characters that stand for the cells of an image. tmux knows nothing
// of the image, but keeps them in the right place like any text.
#ifndef TP8_TERMINAL_PICTURE_PLACEHOLDERS_H
#define TP8_TERMINAL_PICTURE_PLACEHOLDERS_H

#include "terminal/picture/buffer.h"
#include "terminal/picture/painter.h"

enum { PLACEHOLDER_MAX_ROWS = 64 };

size_t placeholders_most_bytes(const struct placement *placement);

// Covers the picture's cells with those of the image whose id is 1-255.
void placeholders_add(struct buffer *bytes, const struct placement *placement, int32_t image_id);

#endif
