#include "terminal/picture/glyphs.h"

#include <string.h>

static const char *const half_blocks[] = {" ", "▀", "▄", "█"};
static const char *const quadrants[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                        "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};

static struct block_glyph glyph_from(const char *text)
{
    struct block_glyph glyph = {.length = (int32_t)strlen(text)};
    memcpy(glyph.utf8, text, (size_t)glyph.length);
    return glyph;
}

// A pattern whose character lies outside its form's range of Unicode.
struct outlier {
    int32_t pattern;
    const char *utf8;
};

// Each list is in order, and ends with the full block. The octants with one dot in a corner are
// left out, since kitty 0.41 does not draw them.
static const struct outlier sextant_outliers[] = {
    {0x00, " "}, {0x15, "▌"}, {0x2a, "▐"}, {0x3f, "█"}};
static const struct outlier octant_outliers[] = {
    {0x00, " "}, {0x01, ""},  {0x02, ""},           {0x03, "\U0001FB82"}, {0x05, "▘"},
    {0x0a, "▝"}, {0x0f, "▀"}, {0x14, "\U0001FBE6"}, {0x28, "\U0001FBE7"}, {0x3f, "\U0001FB85"},
    {0x40, ""},  {0x50, "▖"}, {0x55, "▌"},          {0x5a, "▞"},          {0x5f, "▛"},
    {0x80, ""},  {0xa0, "▗"}, {0xa5, "▚"},          {0xaa, "▐"},          {0xaf, "▜"},
    {0xc0, "▂"}, {0xf0, "▄"}, {0xf5, "▙"},          {0xfa, "▟"},          {0xfc, "▆"},
    {0xff, "█"},
};

// Unicode has the patterns in order from `first`, but for the outliers. A UTF-8 byte holds 6 bits.
static struct block_glyph from_range(const char *first, const struct outlier *outliers,
                                     int32_t pattern)
{
    int32_t place = pattern;
    for (; outliers->pattern < pattern; outliers++)
        place--;
    if (outliers->pattern == pattern)
        return glyph_from(outliers->utf8);
    struct block_glyph glyph = glyph_from(first);
    glyph.utf8[2] = (char)(glyph.utf8[2] + place / 64);
    glyph.utf8[3] = (char)(glyph.utf8[3] + place % 64);
    return glyph;
}

static struct block_glyph glyph_for(enum display_mode mode, int32_t pattern)
{
    switch (mode) {
    case DISPLAY_HALF_BLOCKS: return glyph_from(half_blocks[pattern]);
    case DISPLAY_QUADRANTS: return glyph_from(quadrants[pattern]);
    case DISPLAY_SEXTANTS: return from_range("\U0001FB00", sextant_outliers, pattern);
    case DISPLAY_OCTANTS: return from_range("\U0001CD00", octant_outliers, pattern);
    default: return glyph_from(pattern ? "" : " ");
    }
}

struct dots glyphs_dots(enum display_mode mode)
{
    switch (mode) {
    case DISPLAY_HALF_BLOCKS: return (struct dots){1, 2};
    case DISPLAY_QUADRANTS: return (struct dots){2, 2};
    case DISPLAY_SEXTANTS: return (struct dots){2, 3};
    case DISPLAY_OCTANTS: return (struct dots){2, 4};
    default: return (struct dots){1, 1};
    }
}

void glyphs_init(struct glyphs *glyphs, enum display_mode mode)
{
    const struct dots dots = glyphs_dots(mode);
    glyphs->full = (1 << dots.across * dots.down) - 1;
    for (int32_t pattern = 0; pattern <= glyphs->full; pattern++)
        glyphs->by_pattern[pattern] = glyph_for(mode, pattern);
}
