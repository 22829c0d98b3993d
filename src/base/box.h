// Points and rectangles, in pixels.
#ifndef TP8_BASE_BOX_H
#define TP8_BASE_BOX_H

#include <stdbool.h>
#include <stdint.h>

struct point {
    int32_t x, y;
};

// A box leaves out its right and bottom edges.
struct box {
    int32_t left, top, right, bottom;
};

static inline int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

// `least` wins if the two cross.
static inline int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    return greater(lesser(value, most), least);
}

// The box with these two pixels at opposite corners.
static inline struct box box_between(struct point a, struct point b)
{
    return (struct box){lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x, b.x) + 1,
                        greater(a.y, b.y) + 1};
}

static inline struct box box_at(struct point corner, int32_t width, int32_t height)
{
    return (struct box){corner.x, corner.y, corner.x + width, corner.y + height};
}

static inline struct box box_intersect(struct box a, struct box b)
{
    return (struct box){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                        lesser(a.bottom, b.bottom)};
}

static inline bool box_is_empty(struct box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline bool box_surrounds(struct box outer, struct box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

// The box must have been clipped, so that its area cannot overflow.
static inline int32_t box_area(struct box box)
{
    return box_is_empty(box) ? 0 : (box.right - box.left) * (box.bottom - box.top);
}

static inline bool box_holds(struct box box, int32_t x, int32_t y)
{
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

#endif
