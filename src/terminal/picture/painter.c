// Hands each picture to the encoder that suits the window, and looks after what surrounds it.
#include "terminal/picture/painter.h"

#include <stdlib.h>

#include "terminal/picture/cursor_moves.h"
#include "terminal/picture/graphics_painter.h"
#include "terminal/picture/palette_entries.h"
#include "terminal/picture/placement.h"
#include "terminal/picture/sgr.h"
#include "terminal/picture/text_painter.h"

enum { LIGHT_GREY = 6 };

struct painter {
    struct capabilities caps;
    struct placement placement;
    struct colours colours;
    struct text_painter *text; // one of these two is NULL
    struct graphics_painter *graphics;
    char scratch[PALETTE_BYTES + 2 * CAPTION_SIZE];
};

struct painter *painter_new(const struct capabilities *caps,
                            const struct presentation *presentation)
{
    struct painter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    const struct placement placement = placement_choose(caps, presentation);
    const bool is_image = placement.mode == DISPLAY_KITTY || placement.mode == DISPLAY_SIXEL;
    painter->caps = *caps;
    painter->caps.sets_palette &= !is_image;
    painter->placement = placement;
    colours_init(&painter->colours, &painter->caps,
                 !placement.exact && !presentation->low_bandwidth);
    if (is_image)
        painter->graphics = graphics_painter_new(caps, &placement);
    else
        painter->text = text_painter_new(caps, presentation, &placement, &painter->colours);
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

static struct buffer scratch_bytes(struct painter *painter)
{
    return (struct buffer){painter->scratch, 0, sizeof painter->scratch};
}

static const char *as_string(struct buffer *bytes)
{
    buffer_add_char(bytes, '\0');
    return bytes->data;
}

const char *painter_setup(struct painter *painter)
{
    const struct capabilities *caps = &painter->caps;
    struct buffer bytes = scratch_bytes(painter);
    if (caps->sets_palette)
        palette_define(&bytes);
    if (caps->left == 0 && caps->top == 0) {
        struct sgr_state sgr = SGR_UNKNOWN;
        sgr_set_erase_colour(&sgr, &painter->colours, surround_colour(caps), &bytes);
        buffer_add_text(&bytes, "\33[H\33[J");
    }
    return as_string(&bytes);
}

const char *painter_paint(struct painter *painter, const struct picture *picture,
                          const struct printed_text *printed, size_t instant_bytes, size_t *length)
{
    static const struct printed_text nothing;
    const struct buffer *bytes =
        painter->text ? text_painter_paint(painter->text, picture, printed ? printed : &nothing,
                                           instant_bytes)
                      : graphics_painter_paint(painter->graphics, picture);
    *length = bytes->length;
    return bytes->data;
}

void painter_forget_cursor(struct painter *painter)
{
    if (painter->text)
        text_painter_forget_cursor(painter->text);
}

// Prepares to write plain text at `position`, outside the picture.
static void begin_text(struct painter *painter, struct cell_position position, struct buffer *bytes)
{
    struct cell_position cursor = {CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    struct sgr_state sgr = SGR_UNKNOWN;
    sgr_set_erase_colour(&sgr, &painter->colours, surround_colour(&painter->caps), bytes);
    if (sgr.paper != NO_COLOUR)
        sgr_set_unreversed(&sgr, &painter->colours, LIGHT_GREY, sgr.paper, bytes);
    cursor_move(&cursor, position, NO_TABS, bytes);
    painter_forget_cursor(painter);
}

const char *painter_label(struct painter *painter, int32_t row, int32_t column, const char *text)
{
    struct buffer bytes = scratch_bytes(painter);
    begin_text(painter, (struct cell_position){row, column}, &bytes);
    buffer_add_text(&bytes, text);
    return as_string(&bytes);
}

bool painter_has_scrolled(const struct painter *painter)
{
    return painter->text && text_painter_has_scrolled(painter->text);
}

const char *painter_caption(struct painter *painter, const char *text)
{
    const struct capabilities *caps = &painter->caps;
    const int32_t length = (int32_t)strnlen(text, (size_t)lesser(caps->columns, CAPTION_SIZE));
    struct buffer bytes = scratch_bytes(painter);
    begin_text(painter, (struct cell_position){caps->rows - 1, (caps->columns - length) / 2},
               &bytes);
    buffer_add_text(&bytes, "\33[2K");
    buffer_add(&bytes, text, (size_t)length);
    return as_string(&bytes);
}

const char *painter_remove_images(struct painter *painter)
{
    struct buffer bytes = scratch_bytes(painter);
    if (painter->graphics)
        graphics_painter_remove(painter->graphics, &bytes);
    return as_string(&bytes);
}
