#include "machine/text/stamp.h"

#include "machine/text/font.h"

static void stamp_glyph(struct picture *picture, const struct printed_glyph *glyph)
{
    for (bitmap ink = glyph->shape; ink; ink &= ink - 1) {
        const int32_t dot = __builtin_ctzll(ink);
        const int32_t x = glyph->x + dot % GLYPH_SIZE, y = glyph->y + dot / GLYPH_SIZE;
        if (x < PICTURE_SIZE && y < PICTURE_SIZE)
            picture->pixels[y][x] = glyph->colour;
    }
}

void stamp_text(struct picture *picture, struct printed_text *printed, const char *text,
                struct point at, uint8_t colour)
{
    for (; *text; text++) {
        const uint8_t character = (uint8_t)*text < FIRST_PRINTABLE ? ' ' : (uint8_t)*text;
        const struct printed_glyph glyph = font_printed(character, at, colour);
        stamp_glyph(picture, &glyph);
        if (glyph.shape && at.x < PICTURE_SIZE && at.y < PICTURE_SIZE)
            printed_add(printed, &glyph);
        at.x += glyph.width;
    }
}
