#include "machine/text/overlay_text.h"

#include "machine/text/font.h"

static void overlay_glyph(struct picture *picture, const struct printed_glyph *glyph)
{
    for (bitmap ink = glyph->shape; ink; ink &= ink - 1) {
        const struct point at = printed_pixel(glyph, __builtin_ctzll(ink));
        if (at.x < PICTURE_SIZE && at.y < PICTURE_SIZE)
            picture->pixels[at.y][at.x] = glyph->colour;
    }
}

void overlay_text(struct picture *picture, struct printed_text *printed, const char *text,
                  struct point at, uint8_t colour)
{
    for (; *text; text++) {
        const uint8_t character = (uint8_t)*text < FIRST_PRINTABLE ? ' ' : (uint8_t)*text;
        const struct printed_glyph glyph = font_printed(character, at, colour);
        overlay_glyph(picture, &glyph);
        if (glyph.shape && at.x < PICTURE_SIZE && at.y < PICTURE_SIZE)
            printed_add(printed, &glyph);
        at.x += glyph.width;
    }
}
