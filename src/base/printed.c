#include "base/printed.h"

#include <stddef.h>
#include <string.h>

void printed_copy(struct printed_text *to, const struct printed_text *from)
{
    memcpy(to, from,
           offsetof(struct printed_text, glyphs) + (size_t)from->count * sizeof *from->glyphs);
}

void printed_add(struct printed_text *text, const struct printed_glyph *glyph)
{
    enum { KEPT = PRINTED_LIMIT * 3 / 4 };
    if (text->count == PRINTED_LIMIT) {
        memmove(text->glyphs, text->glyphs + PRINTED_LIMIT - KEPT, KEPT * sizeof *glyph);
        text->count = KEPT;
    }
    text->glyphs[text->count++] = *glyph;
}

void printed_cover(struct printed_text *text, struct box box)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < text->count; i++)
        if (box_is_empty(box_intersect(printed_box(&text->glyphs[i]), box)))
            text->glyphs[kept++] = text->glyphs[i];
    text->count = kept;
}
