// Circles, ovals and rounded rectangles. Each is four quarters of an ellipse around a central
// rectangle (the core), which for an oval is one or two pixels each way.
#include "machine/draw/draw_cost.h"
#include "machine/draw/shape.h"

// A walk along a quarter of an ellipse, from (0, height) to (width, 0). PICO-8 0.2.7 was observed
// to take the pixels that M. D. McIlroy's algorithm does ("Getting raster ellipses right", 1992).
struct arc {
    int32_t x, y, width;
    int64_t width2, height2; // squared
    int64_t error;           // how far outside the ellipse (x + 1/2, y - 1/2) is, less a constant
    int64_t limit_x, limit_y, limit_thin;
    int32_t steps;
};

// The pixels that an arc has on one row.
struct arc_run {
    int32_t y, first, last;
};

struct round_shape {
    const struct brush *brush;
    enum shape_style style;
    struct point near, far; // the centres of the top left and bottom right quarters
    int32_t painted;
};

static struct arc arc_start(int32_t width, int32_t height)
{
    const int64_t width2 = (int64_t)width * width;
    const int64_t height2 = (int64_t)height * height;
    return (struct arc){
        .y = height,
        .width = width,
        .width2 = width2,
        .height2 = height2,
        .error = -width2 * height,
        .limit_x = -(width2 / 4 + width % 2 + height2),
        .limit_y = -(height2 / 4 + height % 2 + width2),
        .limit_thin = -(height2 / 4 + height % 2),
    };
}

static void arc_step_right(struct arc *arc)
{
    arc->x++;
    arc->error += 2 * arc->height2 * arc->x;
}

static bool arc_stays_on_row(const struct arc *arc)
{
    return arc->x < arc->width && (arc->error + arc->height2 * arc->x <= arc->limit_x ||
                                   arc->error + arc->width2 * arc->y <= arc->limit_thin);
}

static struct arc_run arc_next_row(struct arc *arc)
{
    const int32_t first = arc->x;
    while (arc_stays_on_row(arc))
        arc_step_right(arc);
    const struct arc_run run = {arc->y, first, arc->x};
    arc->steps += run.last - run.first + 1;

    if (arc->x < arc->width && arc->error - arc->width2 * arc->y <= arc->limit_y)
        arc_step_right(arc);
    arc->y--;
    arc->error -= 2 * arc->width2 * arc->y;
    return run;
}

// Paints from `left` to the pixel before `right`, on the two rows that are `y` from the centres,
// or on all that lie between the centres.
static inline int32_t paint_spans(const struct round_shape *shape, int32_t left, int32_t right,
                                  int32_t y)
{
    const struct brush *const brush = shape->brush;
    const struct box clip = brush->canvas.clip;
    const int32_t upper = shape->near.y - y;
    const int32_t lower = shape->far.y + y;
    if (y == 0)
        return brush_box(brush, (struct box){left, upper, right, lower + 1});
    const int32_t first = greater(left, clip.left);
    const int32_t end = lesser(right, clip.right);
    if (first >= end)
        return 0;
    const bool upper_shown = upper >= clip.top && upper < clip.bottom;
    const bool lower_shown = lower >= clip.top && lower < clip.bottom;
    if (upper_shown)
        paint_rows(brush->canvas, brush_ink(brush, upper),
                   (struct box){first, upper, end, upper + 1}, 1);
    if (lower_shown)
        paint_rows(brush->canvas, brush_ink(brush, lower),
                   (struct box){first, lower, end, lower + 1}, 1);
    return (upper_shown + lower_shown) * (end - first);
}

// Paints a pixel on each of two rows.
static inline void plot_pair(struct canvas canvas, int32_t x, int32_t upper, int32_t lower,
                             pixel_word colours, bool clips)
{
    if (!clips || box_holds(canvas.clip, x, upper))
        canvas_blend_pixel(&canvas, x, upper, colours, ~(pixel_word)0);
    if (!clips || box_holds(canvas.clip, x, lower))
        canvas_blend_pixel(&canvas, x, lower, colours, ~(pixel_word)0);
}

// Paints a run in all four quarters.
static inline void outline_run(const struct round_shape *shape, struct canvas canvas,
                               pixel_word colours, struct arc_run run, bool clips)
{
    const int32_t upper = shape->near.y - run.y, lower = shape->far.y + run.y;
    int32_t x = run.first;
    do {
        plot_pair(canvas, shape->near.x - x, upper, lower, colours, clips);
        plot_pair(canvas, shape->far.x + x, upper, lower, colours, clips);
    } while (x++ < run.last);
}

static inline void fill_vectors(struct canvas canvas, int32_t x, int32_t upper, int32_t lower,
                                pixel_word colours, pixel_vector mask)
{
    canvas_blend_vector(&canvas, x, upper, vector_of(colours), mask);
    canvas_blend_vector(&canvas, x, lower, vector_of(colours), mask);
}

// Paints the two rows of a run, from one side of the shape to the other. Returns how many pixels.
static inline int32_t fill_run(const struct round_shape *shape, struct canvas canvas,
                               pixel_word colours, struct arc_run run)
{
    const int32_t left = shape->near.x - run.last, right = shape->far.x + run.last + 1;
    const int32_t upper = shape->near.y - run.y, lower = shape->far.y + run.y;
    const int32_t first = vector_start(left), last = vector_start(right - 1);
    fill_vectors(canvas, first, upper, lower, colours, vector_between(first, left, right));
    if (first < last) {
        for (int32_t x = first + VECTOR_PIXELS; x < last; x += VECTOR_PIXELS)
            fill_vectors(canvas, x, upper, lower, colours, vector_of(~(pixel_word)0));
        fill_vectors(canvas, last, upper, lower, colours, vector_between(last, 0, right));
    }
    return (upper == lower ? 1 : 2) * (right - left);
}

// Paints a run in any style. An outline's top run is `closed`: it joins the quarters on each side.
static inline int32_t paint_run(const struct round_shape *shape, struct arc_run run, bool closed)
{
    const int32_t left = shape->near.x - run.last;
    const int32_t right = shape->far.x + run.last + 1;
    if (shape->style == SHAPE_INVERTED)
        return paint_spans(shape, 0, left, run.y) + paint_spans(shape, right, SCREEN_SIZE, run.y);
    if (shape->style == SHAPE_FILLED || closed)
        return paint_spans(shape, left, right, run.y);
    const int32_t thickness = run.last - run.first + 1;
    return paint_spans(shape, left, left + thickness, run.y) +
           paint_spans(shape, right - thickness, right, run.y);
}

// Whether the shape surely covers `point`, with a pixel to spare for rounding.
static bool covers(const struct round_shape *shape, struct point radii, struct point point)
{
    const int64_t x = greater(greater(shape->near.x - point.x, point.x - shape->far.x), 0) + 1;
    const int64_t y = greater(greater(shape->near.y - point.y, point.y - shape->far.y), 0) + 1;
    if (x > radii.x || y > radii.y)
        return false;
    const int64_t across = x * radii.y;
    const int64_t down = y * radii.x;
    const int64_t whole = (int64_t)radii.x * radii.y;
    return across * across + down * down < whole * whole;
}

static bool covers_clip(const struct round_shape *shape, struct point radii)
{
    const struct box clip = shape->brush->canvas.clip;
    return covers(shape, radii, (struct point){clip.left, clip.top}) &&
           covers(shape, radii, (struct point){clip.right - 1, clip.top}) &&
           covers(shape, radii, (struct point){clip.left, clip.bottom - 1}) &&
           covers(shape, radii, (struct point){clip.right - 1, clip.bottom - 1});
}

// The fast path for an oval's outline in a solid brush. Returns the steps that the arc took.
static inline int32_t outline_oval(struct round_shape shape, struct point radii, bool clips)
{
    const struct canvas canvas = canvas_with_all_planes(shape.brush->canvas);
    const pixel_word colours = shape.brush->inks[0].colours;
    struct arc arc = arc_start(radii.x, radii.y);
    while (arc.y >= 0)
        outline_run(&shape, canvas, colours, arc_next_row(&arc), clips);
    return arc.steps;
}

// The fast path for a filled oval in a solid brush, wholly in the clip. Returns the arc's steps.
static inline int32_t fill_oval(struct round_shape *shape, struct point radii)
{
    struct round_shape copy = *shape; // a copy, which the compiler can keep in registers
    const struct canvas canvas = canvas_with_all_planes(copy.brush->canvas);
    const pixel_word colours = copy.brush->inks[0].colours;
    struct arc arc = arc_start(radii.x, radii.y);
    while (arc.y >= 0)
        copy.painted += fill_run(&copy, canvas, colours, arc_next_row(&arc));
    shape->painted = copy.painted;
    return arc.steps;
}

__attribute__((flatten)) static int32_t paint_whole_oval(struct round_shape *shape,
                                                         struct point radii)
{
    return shape->style == SHAPE_OUTLINE ? outline_oval(*shape, radii, false)
                                         : fill_oval(shape, radii);
}

static inline bool is_solid_oval(const struct round_shape *shape)
{
    return shape->far.x - shape->near.x <= 1 && shape->far.y - shape->near.y <= 1 &&
           shape->brush->solid;
}

// The general path, for any shape, style and clip. Returns the steps that the arc took.
__attribute__((flatten, noinline)) static int32_t paint_any_shape(struct round_shape *shape,
                                                                  struct point radii)
{
    if (shape->style == SHAPE_OUTLINE && is_solid_oval(shape))
        return outline_oval(*shape, radii, true);
    struct arc arc = arc_start(radii.x, radii.y);
    while (arc.y >= 0) {
        const struct arc_run run = arc_next_row(&arc);
        shape->painted += paint_run(shape, run, run.y == radii.y);
    }
    return arc.steps;
}

static int32_t outline_cycles(const struct round_shape *shape, int32_t steps)
{
    const int32_t core = 2 * (shape->far.x - shape->near.x + shape->far.y - shape->near.y);
    return steps > 0 ? steps + 4 * (steps - 1) + core : 0;
}

// Each step of the arc costs a cycle. So does each pixel of an outline, seen or not.
__attribute__((always_inline)) static inline void
paint_round_shape(struct machine *machine, const struct brush *brush, struct box box,
                  struct point radii, enum shape_style style)
{
    if (radii.x <= 0 || radii.y <= 0) {
        const int32_t painted = paint_rectangle(brush, box, style);
        charge(machine, style == SHAPE_OUTLINE ? painted : painted / FILLED_PIXELS_PER_CYCLE);
        return;
    }
    struct round_shape shape = {
        .brush = brush,
        .style = style,
        .near = {box.left + radii.x, box.top + radii.y},
        .far = {box.right - 1 - radii.x, box.bottom - 1 - radii.y},
    };
    if (style == SHAPE_INVERTED)
        shape.painted = brush_box(brush, (struct box){0, 0, SCREEN_SIZE, box.top}) +
                        brush_box(brush, (struct box){0, box.bottom, SCREEN_SIZE, SCREEN_SIZE});

    int32_t steps = 0;
    if (style != SHAPE_INVERTED && is_solid_oval(&shape) && box_surrounds(brush->canvas.clip, box))
        steps = paint_whole_oval(&shape, radii);
    else if (box_surrounds(box, brush->canvas.clip) && covers_clip(&shape, radii))
        shape.painted += style == SHAPE_FILLED ? brush_box(brush, box) : 0;
    else if (style == SHAPE_INVERTED || !box_is_empty(box_intersect(box, brush->canvas.clip)))
        steps = paint_any_shape(&shape, radii);
    charge(machine, style == SHAPE_OUTLINE ? outline_cycles(&shape, steps)
                                           : steps + shape.painted / FILLED_PIXELS_PER_CYCLE);
}

void draw_oval(struct machine *machine, struct point a, struct point b, enum shape_style style)
{
    struct brush brush;
    brush_load(&brush, machine);
    const struct box box = canvas_box_between(&brush.canvas, a, b);
    const struct point radii = {(box.right - box.left - 1) / 2, (box.bottom - box.top - 1) / 2};
    paint_round_shape(machine, &brush, box, radii, style);
}

// With CHIPSET_EVEN_CIRCLES, the half in a radius such as 2.5 adds a pixel to the right and below.
void draw_circle(struct machine *machine, struct point centre, fixed radius, enum shape_style style)
{
    struct brush brush;
    brush_load(&brush, machine);
    const struct point at = canvas_point(&brush.canvas, centre);
    const int32_t whole = fixed_to_int(radius);
    const bool even = machine->ram[ADDR_CHIPSET] & CHIPSET_EVEN_CIRCLES && radius & FIXED_ONE / 2;
    const int32_t size = 2 * whole + 1 + even;
    paint_round_shape(machine, &brush,
                      box_at((struct point){at.x - whole, at.y - whole}, size, size),
                      (struct point){whole, whole}, style);
}

// Observed: the corners are those of a circle one pixel larger than `radius` says.
void draw_rounded_rectangle(struct machine *machine, struct point corner, struct point size,
                            int32_t radius, enum shape_style style)
{
    struct brush brush;
    brush_load(&brush, machine);
    const int32_t wanted = lesser(radius, lesser(size.x, size.y) / 2 - 1);
    const int32_t used = wanted > 0 ? wanted + 1 : 0;
    paint_round_shape(machine, &brush, canvas_box(&brush.canvas, corner, size),
                      (struct point){used, used}, style);
}
