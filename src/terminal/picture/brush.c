// Writes cells from left to right with one pen, folding runs of a glyph into REP.
#include "terminal/picture/brush.h"

static const struct glyph *glyph_for(const struct brush *brush, cell look)
{
    const struct glyphs *glyphs = &brush->scene->glyphs;
    const int32_t inverse = cell_paper(look) == brush->paper ? 0 : glyphs->full;
    return &glyphs->by_pattern[cell_pattern(look) ^ inverse];
}

static bool can_repeat(const struct brush *brush, const struct glyph *glyph)
{
    const struct canvas *canvas = &brush->scene->canvas;
    return glyph->length == 1 ? canvas->repeats_ascii : canvas->repeats_glyphs;
}

static int32_t glyphs_cost(const struct brush *brush, const struct glyph *glyph, int32_t count)
{
    const int32_t plain = glyph->length * count;
    return count > 1 && can_repeat(brush, glyph) ? MIN(plain, glyph->length + csi_cost(count - 1))
                                                 : plain;
}

int32_t brush_run_cost(const struct brush *brush, cell look, int32_t length)
{
    return glyphs_cost(brush, glyph_for(brush, look), length * brush->scene->column_width);
}

// Copying a fixed size is quicker, even if some of it is then taken back.
static void add_glyph(struct bytes *bytes, const struct glyph *glyph)
{
    bytes_add(bytes, glyph->utf8, sizeof glyph->utf8);
    bytes->length -= sizeof glyph->utf8 - (size_t)glyph->length;
}

void brush_lift(struct brush *brush)
{
    if (brush->length == 0)
        return;
    struct bytes *bytes = &brush->draft->bytes;
    const struct glyph *glyph = glyph_for(brush, brush->look);
    const int32_t count = brush->length * brush->scene->column_width;
    const int32_t cost = glyphs_cost(brush, glyph, count);
    int32_t written = cost < glyph->length * count ? 1 : count;
    if (glyph == brush->last_glyph && brush->scene->canvas.repeats_later &&
        can_repeat(brush, glyph) && csi_cost(count) < cost)
        written = 0;
    for (int32_t i = 0; i < written; i++)
        add_glyph(bytes, glyph);
    if (written < count)
        csi_add(bytes, count - written, "b");
    brush->last_glyph = glyph;
    brush->length = 0;
}

void brush_paint(struct brush *brush, cell look, int32_t length)
{
    if (length == 0)
        return;
    if (look != brush->look)
        brush_lift(brush);
    brush->look = look;
    brush->length += length;

    // Terminals disagree on where the cursor is once the last column has been written.
    struct cursor *cursor = &brush->draft->cursor;
    cursor->column += length * brush->scene->column_width;
    if (cursor->column >= brush->scene->canvas.columns)
        cursor->column = CURSOR_UNKNOWN;
}
