// Pixels, lines and rectangles. The curved shapes are in ellipse.c.
#include "machine/draw/shape.h"

#include <string.h>

#include "machine/draw/draw_cost.h"
#include "machine/draw/segment.h"

// Observed: the palette, the fill pattern and the bit planes play no part.
void draw_clear(struct machine *machine, uint8_t colour)
{
    memset(&machine->ram[memory_screen(machine)], (uint8_t)word_of(colour), BANK_SIZE);
    if (memory_screen(machine) == ADDR_SCREEN)
        print_log_clear(&machine->print_log);
    canvas_set_clip(machine, WHOLE_SCREEN);
    cursor_place(machine, 0, 0);
    charge(machine, box_area(WHOLE_SCREEN) / FILLED_PIXELS_PER_CYCLE);
}

// Whether the pen's colour goes through nothing but the draw palette.
static bool is_plain(const struct machine *machine)
{
    return pattern_is_solid(machine) && !(machine->ram[ADDR_FILL_FLAGS] & FILL_SECOND_PALETTE) &&
           machine->ram[ADDR_BIT_PLANES] == ALL_PLANES;
}

__attribute__((noinline)) static void paint_any_pixel(struct machine *machine, struct point at)
{
    const struct canvas canvas = canvas_open(machine);
    paint_pixel(&canvas, pattern_ink(machine, pen_colours(machine), at.y), at);
}

void draw_pixel(struct machine *machine, struct point point)
{
    const struct canvas canvas = canvas_with_all_planes(canvas_open(machine));
    const struct point at = canvas_point(&canvas, point);
    if (!box_holds(canvas.clip, at.x, at.y))
        return;
    if (is_plain(machine))
        canvas_blend_pixel(&canvas, at.x, at.y, map_colour(machine, machine->ram[ADDR_PEN]) * 0x11U,
                           0xff);
    else
        paint_any_pixel(machine, at);
}

// Observed: what the clip hides reads as 0.
uint8_t read_pixel(struct machine *machine, struct point point)
{
    const struct canvas canvas = canvas_open(machine);
    const struct point at = canvas_point(&canvas, point);
    if (box_holds(canvas.clip, at.x, at.y))
        return pixel_at(canvas.pixels, at.x, at.y);
    return box_holds(WHOLE_SCREEN, at.x, at.y) ? 0 : value_outside(machine, ADDR_PGET_OUTSIDE);
}

// Takes a pixel from each half of the line in turn, since neighbours can share a byte, and the
// second write would have to wait for the first. A middle pixel is painted twice.
static inline void paint_solid_line(struct canvas canvas, struct segment segment,
                                    pixel_word colours)
{
    const int32_t half = segment.count / 2;
    const fixed to_x = half * segment.step_x, to_y = half * segment.step_y;
    for (int32_t i = half; i < segment.count; i++) {
        canvas_blend_pixel(&canvas, fixed_to_int(segment.x + to_x), fixed_to_int(segment.y + to_y),
                           colours, ~(pixel_word)0);
        const struct point at = segment_next(&segment);
        canvas_blend_pixel(&canvas, at.x, at.y, colours, ~(pixel_word)0);
    }
}

__attribute__((flatten)) void draw_line(struct machine *machine, struct point from, struct point to)
{
    if (from.x == to.x || from.y == to.y) {
        draw_rectangle(machine, from, to, SHAPE_OUTLINE);
        return;
    }
    struct brush brush;
    brush_load(&brush, machine);
    struct segment segment;
    segment_find(&segment, &brush.canvas, from, to);
    if (brush.solid) {
        paint_solid_line(canvas_with_all_planes(brush.canvas), segment, brush.inks[0].colours);
    } else {
        for (int32_t i = 0; i < segment.count; i++) {
            const struct point at = segment_next(&segment);
            paint_pixel(&brush.canvas, brush_ink(&brush, at.y), at);
        }
    }
    charge(machine, segment.count);
}

// Paints the part of `outer` that is outside `inner`, which lies within it.
static int32_t paint_frame(const struct brush *brush, struct box outer, struct box inner)
{
    if (box_is_empty(inner))
        return brush_box(brush, outer);
    return brush_box(brush, (struct box){outer.left, outer.top, outer.right, inner.top}) +
           brush_box(brush, (struct box){outer.left, inner.top, inner.left, inner.bottom}) +
           brush_box(brush, (struct box){inner.right, inner.top, outer.right, inner.bottom}) +
           brush_box(brush, (struct box){outer.left, inner.bottom, outer.right, outer.bottom});
}

int32_t paint_rectangle(const struct brush *brush, struct box box, enum shape_style style)
{
    if (style == SHAPE_FILLED)
        return brush_box(brush, box);
    if (style == SHAPE_INVERTED)
        return paint_frame(brush, WHOLE_SCREEN, box);
    return paint_frame(brush, box,
                       (struct box){box.left + 1, box.top + 1, box.right - 1, box.bottom - 1});
}

// Flattened, since boxes that are passed to functions go through memory and stall the processor.
__attribute__((flatten, noinline)) void draw_rectangle(struct machine *machine, struct point a,
                                                       struct point b, enum shape_style style)
{
    struct brush brush;
    brush_load(&brush, machine);
    const int32_t painted = paint_rectangle(&brush, canvas_box_between(&brush.canvas, a, b), style);
    if (painted > 0 || style != SHAPE_FILLED)
        charge(machine, painted / FILLED_PIXELS_PER_CYCLE);
}
