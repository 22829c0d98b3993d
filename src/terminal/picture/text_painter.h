// Paints pictures as coloured block characters.
#ifndef TP8_TERMINAL_PICTURE_TEXT_PAINTER_H
#define TP8_TERMINAL_PICTURE_TEXT_PAINTER_H

#include "terminal/picture/buffer.h"
#include "terminal/picture/colours.h"

struct text_painter;

// `colours` must outlive the painter. NULL if memory is short.
struct text_painter *text_painter_new(const struct capabilities *caps,
                                      const struct presentation *presentation,
                                      const struct placement *placement,
                                      const struct colours *colours);
void text_painter_free(struct text_painter *painter);

// To be called when anything else has moved the cursor or set colours since the last picture.
void text_painter_forget_cursor(struct text_painter *painter);

// Whether the last picture moved whole rows of the window.
bool text_painter_has_scrolled(const struct text_painter *painter);

const struct buffer *text_painter_paint(struct text_painter *painter, const struct picture *picture,
                                        const struct printed_text *printed, size_t instant_bytes);

#endif
