// Paints pictures as images, in kitty's protocol or as sixels.
#ifndef TP8_TERMINAL_PICTURE_GRAPHICS_H
#define TP8_TERMINAL_PICTURE_GRAPHICS_H

#include "terminal/picture/bytes.h"
#include "terminal/picture/painter.h"

struct graphics_painter;

// Release it with free(). NULL if memory is short.
struct graphics_painter *graphics_painter_new(const struct canvas *canvas,
                                              const struct placement *placement);
const struct bytes *graphics_painter_paint(struct graphics_painter *painter,
                                           const struct picture *picture);

// Adds what takes the images off the screen, where clearing it would not.
void graphics_painter_withdraw(const struct graphics_painter *painter, struct bytes *bytes);

#endif
