// Paints pictures as images, in kitty's protocol or as sixels.
#ifndef TP8_TERMINAL_PICTURE_GRAPHICS_PAINTER_H
#define TP8_TERMINAL_PICTURE_GRAPHICS_PAINTER_H

#include "terminal/picture/buffer.h"
#include "terminal/picture/painter.h"

struct graphics_painter;

// Release it with free(). NULL if memory is short.
struct graphics_painter *graphics_painter_new(const struct capabilities *caps,
                                              const struct placement *placement);
const struct buffer *graphics_painter_paint(struct graphics_painter *painter,
                                            const struct picture *picture);

// Adds what takes the images off the screen, where clearing it would not.
void graphics_painter_remove(const struct graphics_painter *painter, struct buffer *bytes);

#endif
