// Hands each picture to the encoder that suits the window, and looks after what surrounds it.
#include "terminal/picture/painter.h"

#include <stdlib.h>

#include "terminal/picture/cursor.h"
#include "terminal/picture/graphics.h"
#include "terminal/picture/layout.h"
#include "terminal/picture/palette.h"
#include "terminal/picture/pen.h"
#include "terminal/picture/text.h"

enum { LIGHT_GREY = 6 };

struct painter {
    struct canvas canvas;
    struct placement placement;
    struct colours colours;
    struct text_painter *text; // one of these two is NULL
    struct graphics_painter *graphics;
    char scratch[PALETTE_BYTES + 2 * CAPTION_SIZE];
};

struct painter *painter_new(const struct canvas *canvas, const struct presentation *presentation)
{
    struct painter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    const struct placement placement = layout_choose(canvas, presentation);
    const bool is_image = placement.mode == DISPLAY_KITTY || placement.mode == DISPLAY_SIXEL;
    painter->canvas = *canvas;
    painter->canvas.sets_palette &= !is_image;
    painter->placement = placement;
    colours_init(&painter->colours, &painter->canvas, !placement.exact && !presentation->is_frugal);
    if (is_image)
        painter->graphics = graphics_painter_new(canvas, &placement);
    else
        painter->text = text_painter_new(canvas, presentation, &placement, &painter->colours);
    if (!painter->text && !painter->graphics) {
        painter_free(painter);
        return NULL;
    }
    return painter;
}

void painter_free(struct painter *painter)
{
    if (!painter)
        return;
    text_painter_free(painter->text);
    free(painter->graphics);
    free(painter);
}

struct placement painter_placement(const struct painter *painter)
{
    return painter->placement;
}

static struct bytes scratch_bytes(struct painter *painter)
{
    return (struct bytes){painter->scratch, 0, sizeof painter->scratch};
}

static const char *as_string(struct bytes *bytes)
{
    bytes_add_char(bytes, '\0');
    return bytes->data;
}

const char *painter_opening(struct painter *painter)
{
    const struct canvas *canvas = &painter->canvas;
    struct bytes bytes = scratch_bytes(painter);
    if (canvas->sets_palette)
        palette_define(&bytes);
    if (canvas->left == 0 && canvas->top == 0) {
        struct pen pen = PEN_UNKNOWN;
        pen_set_eraser(&pen, &painter->colours, surround_colour(canvas), &bytes);
        bytes_add_text(&bytes, "\33[H\33[J");
    }
    return as_string(&bytes);
}

const char *painter_paint(struct painter *painter, const struct picture *picture,
                          const struct printed_text *printed, size_t bytes_at_a_glance,
                          size_t *length)
{
    static const struct printed_text nothing;
    const struct bytes *bytes =
        painter->text ? text_painter_paint(painter->text, picture, printed ? printed : &nothing,
                                           bytes_at_a_glance)
                      : graphics_painter_paint(painter->graphics, picture);
    *length = bytes->length;
    return bytes->data;
}

const char *painter_caption(struct painter *painter, const char *text)
{
    const struct canvas *canvas = &painter->canvas;
    const int32_t length = (int32_t)strnlen(text, (size_t)lesser(canvas->columns, CAPTION_SIZE));
    struct bytes bytes = scratch_bytes(painter);
    struct cursor cursor = {CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    struct pen pen = PEN_UNKNOWN;
    pen_set_eraser(&pen, &painter->colours, surround_colour(canvas), &bytes);
    if (pen.paper != NO_COLOUR)
        pen_set_upright(&pen, &painter->colours, LIGHT_GREY, pen.paper, &bytes);
    cursor_move(&cursor, (struct cursor){canvas->rows - 1, (canvas->columns - length) / 2}, &bytes);
    bytes_add_text(&bytes, "\33[2K");
    bytes_add(&bytes, text, (size_t)length);
    if (painter->text)
        text_painter_forget_cursor(painter->text);
    return as_string(&bytes);
}

const char *painter_farewell(struct painter *painter)
{
    struct bytes bytes = scratch_bytes(painter);
    if (painter->graphics)
        graphics_painter_withdraw(painter->graphics, &bytes);
    return as_string(&bytes);
}
