// The characters that were printed on a picture, so that a small window can show them as text.
#ifndef TP8_BASE_PRINTED_H
#define TP8_BASE_PRINTED_H

#include <stdbool.h>
#include <stdint.h>

#include "base/box.h"

// A dialogue that is outlined by printing it nine times takes about 1500.
enum { PRINTED_LIMIT = 2048 };

// A glyph is at most eight dots each way. A dot is one pixel, or more in enlarged text.
struct printed_glyph {
    uint64_t shape;   // a byte for each row, the top one lowest; the left dot is the lowest bit
    uint64_t showing; // likewise, the dots in and around the shape that have the ink's colour now
    int16_t x, y;     // of its top left pixel
    uint8_t width, height;    // in dots, with the gap before the next character and line
    uint8_t scale_x, scale_y; // of a dot, in pixels
    uint8_t character;        // P8SCII
    uint8_t colour;           // as the screen's memory holds it
    uint8_t call;             // the same for the glyphs of one print(), and not for the next
    bool is_cut_out;          // that colour surrounds the shape, as in inverted text
    bool has_outline, has_custom_font;
};

struct printed_text {
    int32_t count;
    struct box menu; // text that shows dimly through the pause menu is not to be read
    struct printed_glyph glyphs[PRINTED_LIMIT]; // the oldest first
};

static inline struct box printed_box(const struct printed_glyph *glyph)
{
    return (struct box){glyph->x, glyph->y, glyph->x + glyph->width * glyph->scale_x,
                        glyph->y + glyph->height * glyph->scale_y};
}

// The dots of its box, as in `shape`.
static inline uint64_t printed_dots(const struct printed_glyph *glyph)
{
    const uint64_t row = (UINT64_C(1) << glyph->width) - 1;
    const uint64_t rows = glyph->height < 8 ? (UINT64_C(1) << 8 * glyph->height) - 1 : UINT64_MAX;
    return row * 0x0101010101010101 & rows;
}

// The pixel of a dot that has ink even in striped text.
static inline struct point printed_pixel(const struct printed_glyph *glyph, int32_t dot)
{
    return (struct point){glyph->x + (dot % 8 + 1) * glyph->scale_x - 1,
                          glyph->y + dot / 8 * glyph->scale_y};
}

// Copies only the glyphs that are in use.
void printed_copy(struct printed_text *to, const struct printed_text *from);

// Adds a glyph, in place of the oldest ones if there is no room.
void printed_add(struct printed_text *text, const struct printed_glyph *glyph);

// Removes the glyphs that reach into `box`.
void printed_cover(struct printed_text *text, struct box box);

#endif
