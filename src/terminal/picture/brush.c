// Writes cells from left to right with one pen, folding runs of a glyph into REP.
#include "terminal/picture/brush.h"

static const struct glyph *glyph_for(const struct brush *brush, cell look)
{
    const struct glyphs *glyphs = &brush->scene->glyphs;
    const int32_t inverse = cell_base(look) == brush->pen.paper ? 0 : glyphs->full;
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

void brush_put_down(struct brush *brush, struct cursor at)
{
    brush->stroke = (struct stroke_ends){.from = at, .to = at};
}

static void note_run(struct brush *brush, const struct glyph *glyph, int32_t count, int32_t cost)
{
    struct stroke_ends *stroke = &brush->stroke;
    stroke->last_glyph = glyph;
    if (stroke->first_glyph)
        return;
    stroke->first_glyph = glyph;
    stroke->first_count = (int16_t)count;
    stroke->first_bytes = (int16_t)cost;
    if (brush->scene->canvas.repeats_later && can_repeat(brush, glyph))
        stroke->saving = (int16_t)MAX(cost - csi_cost(count), 0);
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
    struct bytes *bytes = brush->bytes;
    const struct glyph *glyph = glyph_for(brush, brush->look);
    const int32_t count = brush->length * brush->scene->column_width;
    const int32_t cost = glyphs_cost(brush, glyph, count);
    note_run(brush, glyph, count, cost);
    const bool repeated = cost < glyph->length * count;
    for (int32_t left = repeated ? 1 : count; left > 0; left--)
        add_glyph(bytes, glyph);
    if (repeated)
        csi_add(bytes, count - 1, "b");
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
    struct cursor *cursor = &brush->stroke.to;
    cursor->column += length * brush->scene->column_width;
    if (cursor->column >= brush->scene->canvas.columns)
        cursor->column = CURSOR_UNKNOWN;
}
