// How text looks: its font, its measurements and its effects. Each print() starts afresh from the
// defaults at ADDR_TEXT_DEFAULTS, and control codes change them as it goes.
#ifndef TP8_MACHINE_TEXT_STYLE_H
#define TP8_MACHINE_TEXT_STYLE_H

#include <stdbool.h>
#include <stdint.h>

#include "machine/machine.h"
#include "machine/text/font.h"

// The low byte is laid out as at ADDR_TEXT_DEFAULTS.
enum {
    STYLE_PADDED = 0x02,
    STYLE_WIDE = 0x04,
    STYLE_TALL = 0x08,
    STYLE_BACKGROUND = 0x10,
    STYLE_INVERTED = 0x20,
    STYLE_STRIPEY = 0x40,
    STYLE_CUSTOM_FONT = 0x80,
    STYLE_UNDERLINED = 0x100,
    STYLE_WRAPPED = 0x200,
    STYLE_PINBALL = 0x400, // wide, tall and stripey, whatever their own flags say
    STYLE_HOLLOW = 0x800,  // only the outline is drawn
};

struct style {
    uint32_t flags;
    int32_t width, broad_width, height; // before any doubling
    int32_t broad_extra;                // the font's own broad width less its width
    int32_t offset_x, offset_y;
    int32_t tab_width, font_tab_width; // each 0 if it is not set
    bool tabs_from_home;
    uint8_t colour, background_colour, outline_colour;
    uint8_t outline; // a bit for each neighbour of a pixel, in reading order
};

// A character as the style has it, before any doubling.
struct text_glyph {
    bitmap bits;
    int32_t width, height;
    int32_t offset_x, offset_y;
    bool padded;
    uint8_t character; // 0 for a one-off glyph, whose bitmap is in the text
};

struct style style_default(const struct machine *machine);

// Whether the default style is the built-in font, unscaled and padded, with no effects or wrapping.
bool style_is_plain(const struct machine *machine);

// Takes the measurements of the font at ADDR_FONT, or of the built-in one.
void style_select_font(struct style *style, const struct machine *machine, bool custom);

int32_t style_tab_width(const struct style *style);

// `character` is FIRST_PRINTABLE or more.
struct text_glyph style_glyph(const struct style *style, const struct machine *machine,
                              uint8_t character);

static inline void style_switch(struct style *style, uint32_t flags, bool on)
{
    style->flags = on ? style->flags | flags : style->flags & ~flags;
}

static inline int32_t style_scale_x(const struct style *style)
{
    return style->flags & (STYLE_WIDE | STYLE_PINBALL) ? 2 : 1;
}

static inline int32_t style_scale_y(const struct style *style)
{
    return style->flags & (STYLE_TALL | STYLE_PINBALL) ? 2 : 1;
}

#endif
