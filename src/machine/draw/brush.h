// Paints pixels and boxes in the pen's colour and the fill pattern. Every shape is made of these.
#ifndef TP8_MACHINE_DRAW_BRUSH_H
#define TP8_MACHINE_DRAW_BRUSH_H

#include "machine/draw/canvas.h"
#include "machine/draw/pen.h"

enum { PATTERN_SIZE = 4 };

// From this size on, it is quicker to treat whole rows alike than to pick out the vectors of each.
enum { LARGE_BOX_AREA = 1024, LARGE_BOX_WIDTH = 2 * VECTOR_PIXELS };

// The colours to paint along a row, and a mask of the pixels that take them.
struct ink {
    pixel_word colours, mask;
};

struct brush {
    struct canvas canvas;
    struct ink inks[PATTERN_SIZE]; // for each row of the fill pattern; only the first if `solid`
    bool solid;                    // there is no pattern, and it paints all bit planes
};

static inline struct ink brush_ink(const struct brush *brush, int32_t y)
{
    return brush->inks[brush->solid ? 0 : y & (PATTERN_SIZE - 1)];
}

// Paints one pixel that the caller has clipped.
static inline void paint_pixel(const struct canvas *canvas, struct ink ink, struct point at)
{
    const int32_t shift = 4 * (at.x & 2); // a pattern repeats after two bytes
    canvas_blend_pixel(canvas, at.x, at.y, ink.colours >> shift, ink.mask >> shift);
}

// A mask of the pixels that the fill pattern sets, in a word that starts at (x, y).
static inline pixel_word pattern_row(const struct machine *machine, int32_t x, int32_t y)
{
    static const uint16_t masks[] = {0x0000, 0xf000, 0x0f00, 0xff00, 0x00f0, 0xf0f0,
                                     0x0ff0, 0xfff0, 0x000f, 0xf00f, 0x0f0f, 0xff0f,
                                     0x00ff, 0xf0ff, 0x0fff, 0xffff};
    const uint64_t pattern = bytes_load(&machine->ram[ADDR_FILL_PATTERN], 2);
    const pixel_word row = masks[pattern >> 4 * (~y & 3) & 0xf] * UINT64_C(0x0001000100010001);
    return row >> 4 * (x & 3) | row << 4 * (-x & 3);
}

// The ink of a row of the pattern: the pixels in `set` are painted `high`, and the others `low`.
static inline struct ink pattern_mix(const struct machine *machine, pixel_word low, pixel_word high,
                                     pixel_word set)
{
    return (struct ink){
        .colours = (low & ~set) | (high & set),
        .mask = machine->ram[ADDR_FILL_FLAGS] & FILL_TRANSPARENT ? ~set : ~(pixel_word)0,
    };
}

static inline bool pattern_is_solid(const struct machine *machine)
{
    return bytes_load(&machine->ram[ADDR_FILL_PATTERN], 2) == 0;
}

// The ink of the screen's row `y`, for the two colours in the low and high four bits of `pair`.
static inline struct ink pattern_ink(const struct machine *machine, uint32_t pair, int32_t y)
{
    if (pattern_is_solid(machine))
        return (struct ink){word_of(pair), ~(pixel_word)0};
    return pattern_mix(machine, word_of(pair), word_of(pair >> 4), pattern_row(machine, 0, y));
}

// The pen's two colours, through the palettes.
static inline uint32_t pen_colours(const struct machine *machine)
{
    const uint8_t *const ram = machine->ram;
    const uint32_t low = map_colour(machine, ram[ADDR_PEN]);
    if (ram[ADDR_FILL_FLAGS] & FILL_SECOND_PALETTE)
        return ram[ADDR_SECOND_PALETTE + low];
    return low | (uint32_t)map_colour(machine, ram[ADDR_PEN] >> 4) << 4;
}

void brush_load_pattern(struct ink inks[PATTERN_SIZE], const struct machine *machine,
                        uint32_t pair);

static inline void brush_load_pair(struct brush *brush, struct machine *machine, uint32_t pair)
{
    brush->canvas = canvas_open(machine);
    brush->solid = pattern_is_solid(machine) && brush->canvas.planes == ALL_PLANES;
    if (brush->solid)
        brush->inks[0] = (struct ink){word_of(pair), ~(pixel_word)0};
    else
        brush_load_pattern(brush->inks, machine, pair);
}

static inline void brush_load(struct brush *brush, struct machine *machine)
{
    brush_load_pair(brush, machine, pen_colours(machine));
}

// Paints every `step`th row of a box that the caller has clipped.
static inline void paint_rows(struct canvas canvas, struct ink ink, struct box box, ptrdiff_t step)
{
    for (int32_t x = vector_start(box.left); x < box.right; x += VECTOR_PIXELS) {
        const pixel_vector mask = vector_between(x, box.left, box.right) & ink.mask;
        for (ptrdiff_t y = box.top; y < box.bottom; y += step)
            canvas_blend_vector(&canvas, x, y, vector_of(ink.colours), mask);
    }
}

// Paints a box that the caller has clipped.
void brush_clipped_box(const struct brush *brush, struct box box);

// Clips and paints a box in screen coordinates. Returns how many pixels the clip left. A small box
// is painted inline, because a call would take longer than the painting.
static inline int32_t brush_box(const struct brush *brush, struct box box)
{
    const struct box shown = box_intersect(brush->canvas.clip, box);
    if (box_is_empty(shown))
        return 0;
    if (brush->solid && box_area(shown) < LARGE_BOX_AREA)
        paint_rows(canvas_with_all_planes(brush->canvas),
                   (struct ink){brush->inks[0].colours, ~(pixel_word)0}, shown, 1);
    else
        brush_clipped_box(brush, shown);
    return box_area(shown);
}

#endif
