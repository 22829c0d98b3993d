#include "machine/draw/segment.h"

#include <stdlib.h>

// One coordinate of the pixels along a line, with 16 bits of fraction.
struct line_axis {
    int64_t start, step;
};

// The steps of a walk from `first` to the one before `end`.
struct steps {
    int64_t first, end;
};

// `distance` fits in 16 bits, and is no more than `length`, so nothing overflows.
static inline struct line_axis line_axis_of(int32_t start, int32_t distance, int32_t length)
{
    const int64_t stride = (uint32_t)abs(distance) * FIXED_ONE / (uint32_t)greater(length, 1);
    return (struct line_axis){(int64_t)start * FIXED_ONE + FIXED_ONE / 2,
                              distance < 0 ? -stride : stride};
}

// How many steps of `stride` it takes to cover `distance`: never enough, if the stride is 0.
static int64_t steps_to_cover(int64_t distance, int64_t stride)
{
    return stride > 0 ? (distance + stride - 1) / stride : INT32_MAX;
}

// Narrows `steps` to those on which the coordinate lies between `low` and `high`. Observed: a pixel
// that falls exactly on the low edge is lost.
static inline void clip_steps(struct steps *steps, struct line_axis axis, int32_t low, int32_t high)
{
    const int64_t stride = llabs(axis.step);
    const int64_t to_low = (int64_t)low * FIXED_ONE + 1 - axis.start;
    const int64_t to_high = (int64_t)high * FIXED_ONE - axis.start;
    const int64_t to_enter = axis.step >= 0 ? to_low : 1 - to_high;
    const int64_t to_leave = axis.step >= 0 ? to_high : 1 - to_low;
    if (steps->first * stride < to_enter)
        steps->first = steps_to_cover(to_enter, stride);
    if ((steps->end - 1) * stride >= to_leave)
        steps->end = to_leave > 0 ? steps_to_cover(to_leave, stride) : 0;
}

void segment_find(struct segment *segment, const struct canvas *canvas, struct point from,
                  struct point to)
{
    const struct point first = canvas_point(canvas, from);
    const struct point last = canvas_point(canvas, to);
    const bool reversed = first.y > last.y;
    const struct point start = reversed ? last : first;
    const int32_t across = reversed ? first.x - last.x : last.x - first.x;
    const int32_t down = abs(last.y - first.y);
    const int32_t length = greater(abs(across), down);
    const struct line_axis x = line_axis_of(start.x, across, length);
    const struct line_axis y = line_axis_of(start.y, down, length);

    struct steps steps = {0, length + 1};
    if (!box_surrounds(canvas->clip, box_between(first, last))) {
        clip_steps(&steps, x, canvas->clip.left, canvas->clip.right);
        clip_steps(&steps, y, canvas->clip.top, canvas->clip.bottom);
    }
    if (steps.first >= steps.end)
        steps = (struct steps){0, 0};

    segment->x = (fixed)(x.start + steps.first * x.step);
    segment->y = (fixed)(y.start + steps.first * y.step);
    segment->step_x = (fixed)x.step;
    segment->step_y = (fixed)y.step;
    segment->count = (int32_t)(steps.end - steps.first);
    segment->skipped = (int32_t)steps.first;
    segment->length = length;
    segment->reversed = reversed;
}
