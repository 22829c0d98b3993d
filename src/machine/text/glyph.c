// A character is drawn in layers: background, outline, ink, underline. Their places and their
// quirks were all observed on PICO-8 0.2.7.
#include "machine/text/glyph.h"

#include "machine/draw/brush.h"
#include "machine/draw/draw_cost.h"

enum {
    SHAPE_ROWS = 2 * (GLYPH_SIZE + 1),
    OUTLINE_NEIGHBOURS = 8,
    EFFECTS = STYLE_WIDE | STYLE_TALL | STYLE_PINBALL | STYLE_BACKGROUND | STYLE_INVERTED |
              STYLE_UNDERLINED,
};

// A glyph after padding, doubling and inversion. Bits beyond its width are not drawn, but they
// still cast an outline.
struct shape {
    uint32_t rows[SHAPE_ROWS];
    int32_t width, height; // a font's adjustments can make the width negative
};

// Only backgrounds and underlines heed the bit planes.
struct text_target target_open(struct machine *machine)
{
    return (struct text_target){machine, canvas_with_all_planes(canvas_open(machine))};
}

// The part of a glyph that can be drawn: eight pixels each way at most.
static int32_t drawn_size(int32_t size)
{
    return clamp(size, 0, GLYPH_SIZE);
}

static uint32_t low_bits(int32_t count)
{
    return (1U << greater(count, 0)) - 1;
}

// Moves each of eight bits to twice its place.
static uint32_t spread(uint32_t bits)
{
    bits = (bits | bits << 4) & 0x0f0f;
    bits = (bits | bits << 2) & 0x3333;
    return (bits | bits << 1) & 0x5555;
}

// Stripey text that is both wide and tall has stripes one way only; pinball text has both.
static struct shape shape_of(const struct style *style, const struct text_glyph *glyph)
{
    const int32_t scale_x = style_scale_x(style), scale_y = style_scale_y(style);
    const bool striped_rows = style->flags & (STYLE_STRIPEY | STYLE_PINBALL);
    const bool striped_columns = style->flags & STYLE_PINBALL || (striped_rows && scale_y == 1);
    struct shape shape = {
        .width = (lesser(glyph->width, GLYPH_SIZE) + glyph->padded) * scale_x,
        .height = (drawn_size(glyph->height) + glyph->padded) * scale_y,
    };
    for (int32_t row = 0; row < drawn_size(glyph->height); row++) {
        uint32_t bits = (uint8_t)(glyph->bits >> row * GLYPH_SIZE);
        if (scale_x > 1)
            bits = spread(bits) << 1 | (striped_columns ? 0 : spread(bits));
        for (int32_t copy = 0; copy < (striped_rows ? 1 : scale_y); copy++)
            shape.rows[(row + glyph->padded) * scale_y + copy] = bits << glyph->padded * scale_x;
    }
    if (style->flags & STYLE_INVERTED)
        for (int32_t row = 0; row < shape.height; row++)
            shape.rows[row] ^= low_bits(shape.width);
    return shape;
}

static void paint_bits(const struct text_target *target, const uint32_t *rows, struct box box,
                       uint8_t colour)
{
    const struct canvas canvas = target->canvas;
    const uint8_t mapped = map_colour(target->machine, colour);
    for (int32_t y = box.top; y < box.bottom; y++) {
        uint32_t bits = rows[y - box.top] & low_bits(box.right - box.left);
        for (int32_t x = box.left; bits != 0; bits >>= WORD_PIXELS, x += WORD_PIXELS)
            canvas_paint(&canvas, x, y, word_of(mapped), word_from_bits((uint16_t)bits));
    }
}

static void draw_outline(const struct text_target *target, const struct style *style,
                         const struct shape *shape, struct point corner)
{
    uint32_t rows[SHAPE_ROWS + 2] = {0};
    for (int32_t neighbour = 0; neighbour < OUTLINE_NEIGHBOURS; neighbour++) {
        const int32_t place = neighbour < 4 ? neighbour : neighbour + 1; // in a square of 3 by 3
        if (style->outline >> neighbour & 1)
            for (int32_t row = 0; row < shape->height; row++)
                rows[row + place / 3] |= shape->rows[row] << place % 3;
    }
    for (int32_t row = 0; row < shape->height; row++)
        rows[row + 1] &= ~(shape->rows[row] << 1);
    const struct point outside = {corner.x - 1, corner.y - 1};
    paint_bits(target, rows, box_at(outside, shape->width + 2, shape->height + 2),
               style->outline_colour);
}

// As rectfill() would, with the fill pattern, but its second colour is always 0.
static void fill(struct machine *machine, struct point from, struct point to, uint8_t colour)
{
    struct brush brush;
    brush_load_pair(&brush, machine, map_colour(machine, colour));
    brush_box(&brush, box_between(from, to));
}

__attribute__((noinline)) static void draw_with_effects(const struct text_target *target,
                                                        const struct style *style,
                                                        const struct text_glyph *glyph,
                                                        struct point at)
{
    struct machine *const machine = target->machine;
    const int32_t scale_x = style_scale_x(style), scale_y = style_scale_y(style);
    const struct shape shape = shape_of(style, glyph);
    const struct point corner = {at.x - glyph->padded * scale_x, at.y - glyph->padded * scale_y};
    const struct box box = box_at(corner, shape.width, shape.height);

    if (style->flags & STYLE_BACKGROUND) {
        const struct point end = {at.x + glyph->width * scale_x - 1,
                                  at.y + glyph->height * scale_y - 1};
        fill(machine, corner, end, style->background_colour);
    }
    if (style->outline != 0)
        draw_outline(target, style, &shape, corner);
    if (style->outline == 0 || !(style->flags & STYLE_HOLLOW))
        paint_bits(target, shape.rows, box, style->colour);
    if (style->flags & STYLE_UNDERLINED) // its length is not doubled with the glyph's
        fill(machine, (struct point){box.left, box.bottom},
             (struct point){box.left + glyph->width, box.bottom}, style->colour);

    const bool seen = !box_is_empty(box_intersect(box, target->canvas.clip));
    const int32_t outline_area = style->outline != 0 ? (shape.width + 2) * (shape.height + 2) : 0;
    charge(machine, seen ? box_area(box) + outline_area : 0);
}

// The same as word_from_bits() for eight bits, but faster.
static pixel_word row_mask(uint8_t bits)
{
    static const uint16_t masks[] = {0x0000, 0x000f, 0x00f0, 0x00ff, 0x0f00, 0x0f0f,
                                     0x0ff0, 0x0fff, 0xf000, 0xf00f, 0xf0f0, 0xf0ff,
                                     0xff00, 0xff0f, 0xfff0, 0xffff};
    return masks[bits & 0xf] | (pixel_word)masks[bits >> 4] << 16;
}

// The fast path: the glyph is clipped once, and each of its rows is then a word or two.
static void draw_plain(const struct text_target *target, const struct text_glyph *glyph,
                       struct point at, uint8_t colour)
{
    const struct canvas canvas = canvas_with_all_planes(target->canvas);
    const int32_t width = drawn_size(glyph->width), height = drawn_size(glyph->height);
    const struct box shown = box_intersect(box_at(at, width, height), target->canvas.clip);
    if (box_is_empty(shown)) {
        charge(target->machine, 0);
        return;
    }
    charge(target->machine, (width + glyph->padded) * (height + glyph->padded));

    const pixel_word colours = word_of(map_colour(target->machine, colour));
    const pixel_word columns = word_first(shown.right - shown.left);
    const int32_t column = shown.left / WORD_PIXELS, shift = 4 * (shown.left % WORD_PIXELS);
    const bool spills = shown.right > (column + 1) * WORD_PIXELS;
    bitmap rows = glyph->bits >> ((shown.top - at.y) * GLYPH_SIZE + shown.left - at.x);
    for (int32_t y = shown.top; y < shown.bottom && rows != 0; y++, rows >>= GLYPH_SIZE) {
        const pixel_word mask = row_mask((uint8_t)rows) & columns;
        canvas_blend_word(&canvas, column, y, colours, mask << shift);
        if (spills)
            canvas_blend_word(&canvas, column + 1, y, colours, mask >> (64 - shift));
    }
}

static int32_t inked_rows(const uint8_t *font, uint8_t character)
{
    int32_t count = 0;
    for (int32_t row = 0; row < GLYPH_SIZE; row++)
        count += font[character * GLYPH_SIZE + row] != 0;
    return count;
}

// The built-in font has its capitals where ASCII has small letters. A custom font may have either
// case there, so the taller case is taken for its capitals.
static uint8_t as_in_built_in_font(const uint8_t *font, uint8_t character)
{
    const uint8_t small = character | ('a' - 'A');
    const bool is_letter = small >= 'a' && small <= 'z';
    return is_letter && inked_rows(font, 'e') < inked_rows(font, 'E') ? character ^ ('a' - 'A')
                                                                      : character;
}

__attribute__((noinline)) static void log_glyph(const struct text_target *target,
                                                const struct style *style,
                                                const struct text_glyph *glyph, struct point at)
{
    struct machine *const machine = target->machine;
    const bool is_custom = style->flags & STYLE_CUSTOM_FONT;
    const bool is_hollow = style->outline != 0 && style->flags & STYLE_HOLLOW;
    const struct printed_glyph printed = {
        .shape = glyph->bits,
        .x = (int16_t)at.x,
        .y = (int16_t)at.y,
        .width = (uint8_t)drawn_size(glyph->width),
        .height = (uint8_t)drawn_size(glyph->height),
        .scale_x = (uint8_t)style_scale_x(style),
        .scale_y = (uint8_t)style_scale_y(style),
        .character = is_custom ? as_in_built_in_font(&machine->ram[ADDR_FONT], glyph->character)
                               : glyph->character,
        .colour = map_colour(machine, is_hollow ? style->outline_colour : style->colour),
        .is_cut_out = is_hollow || style->flags & STYLE_INVERTED,
        .has_outline = style->outline != 0,
        .has_custom_font = is_custom,
    };
    print_log_add(&machine->print_log, printed, target->canvas.clip);
}

void glyph_draw(const struct text_target *target, const struct style *style,
                const struct text_glyph *glyph, struct point at)
{
    at = canvas_point(&target->canvas,
                      (struct point){at.x + glyph->offset_x, at.y + glyph->offset_y});
    if (target_is_logged(target))
        log_glyph(target, style, glyph, at);
    if (style->flags & EFFECTS || style->outline != 0)
        draw_with_effects(target, style, glyph, at);
    else
        draw_plain(target, glyph, at, style->colour);
}
