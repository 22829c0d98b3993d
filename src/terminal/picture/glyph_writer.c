#include "terminal/picture/glyph_writer.h"

static const struct block_glyph *glyph_for(const struct glyph_writer *writer, cell look)
{
    const struct glyphs *glyphs = &writer->grid->glyphs;
    const int32_t inverse = cell_paper(look) == writer->paper ? 0 : glyphs->full;
    return &glyphs->by_pattern[cell_pattern(look) ^ inverse];
}

static bool can_repeat(const struct glyph_writer *writer, const struct block_glyph *glyph)
{
    const struct capabilities *caps = &writer->grid->caps;
    return glyph->length == 1 ? caps->repeats_ascii : caps->repeats_glyphs;
}

static int32_t glyphs_cost(const struct glyph_writer *writer, const struct block_glyph *glyph,
                           int32_t count)
{
    const int32_t plain = glyph->length * count;
    return count > 1 && can_repeat(writer, glyph) ? MIN(plain, glyph->length + csi_cost(count - 1))
                                                  : plain;
}

int32_t glyph_writer_cost(const struct glyph_writer *writer, cell look, int32_t length)
{
    return glyphs_cost(writer, glyph_for(writer, look), length * writer->grid->column_width);
}

// Copying a fixed size is quicker, even if some of it is then taken back.
static void add_glyph(struct buffer *bytes, const struct block_glyph *glyph)
{
    buffer_add(bytes, glyph->utf8, sizeof glyph->utf8);
    bytes->length -= sizeof glyph->utf8 - (size_t)glyph->length;
}

void glyph_writer_flush(struct glyph_writer *writer)
{
    if (writer->length == 0)
        return;
    struct buffer *bytes = &writer->output->bytes;
    const struct block_glyph *glyph = glyph_for(writer, writer->look);
    const int32_t count = writer->length * writer->grid->column_width;
    const int32_t cost = glyphs_cost(writer, glyph, count);
    int32_t written = cost < glyph->length * count ? 1 : count;
    if (glyph == writer->last_glyph && writer->grid->caps.repeats_later &&
        can_repeat(writer, glyph) && csi_cost(count) < cost)
        written = 0;
    for (int32_t i = 0; i < written; i++)
        add_glyph(bytes, glyph);
    if (written < count)
        csi_add(bytes, count - written, "b");
    writer->last_glyph = glyph;
    writer->length = 0;
}

void glyph_writer_add(struct glyph_writer *writer, cell look, int32_t length)
{
    if (length == 0)
        return;
    if (look != writer->look)
        glyph_writer_flush(writer);
    writer->look = look;
    writer->length += length;

    // Terminals disagree on where the cursor is once the last column has been written.
    struct cell_position *cursor = &writer->output->cursor;
    cursor->column += length * writer->grid->column_width;
    if (cursor->column >= writer->grid->caps.columns)
        cursor->column = CURSOR_UNKNOWN;
}
