// The screen as drawing sees it: the clip, the camera and the bit planes, read once from their
// registers. All drawing comes down to blending a pixel, a strip or a block of them.
#ifndef TP8_MACHINE_DRAW_CANVAS_H
#define TP8_MACHINE_DRAW_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "machine/draw/strip.h"
#include "machine/memory.h"

#define WHOLE_SCREEN ((struct box){0, 0, SCREEN_SIZE, SCREEN_SIZE})

enum { ALL_PLANES = 0xff };

struct canvas {
    uint8_t *pixels;
    struct box clip;            // within the screen, but perhaps inside out
    int32_t camera_x, camera_y; // to subtract from a cart's coordinates
    uint8_t planes;             // as at ADDR_BIT_PLANES
};

static inline struct canvas canvas_open(struct machine *machine)
{
    const uint8_t *const ram = machine->ram;
    return (struct canvas){
        .pixels = &machine->ram[memory_screen(machine)],
        .clip = {ram[ADDR_CLIP], ram[ADDR_CLIP + 1], lesser(ram[ADDR_CLIP + 2], SCREEN_SIZE),
                 lesser(ram[ADDR_CLIP + 3], SCREEN_SIZE)},
        .camera_x = (int16_t)bytes_load(&ram[ADDR_CAMERA], 2),
        .camera_y = (int16_t)bytes_load(&ram[ADDR_CAMERA + 2], 2),
        .planes = ram[ADDR_BIT_PLANES],
    };
}

// The bits of the screen that drawing may change.
static inline strip canvas_write_planes(const struct canvas *canvas)
{
    return strip_of(canvas->planes);
}

// The bits of a colour that it may use.
static inline strip canvas_read_planes(const struct canvas *canvas)
{
    return strip_of(canvas->planes >> 4);
}

// A copy that heeds no bit planes. The compiler knows so, and that painting cannot change a copy.
static inline struct canvas canvas_with_all_planes(struct canvas canvas)
{
    canvas.planes = ALL_PLANES;
    return canvas;
}

// `clip` must lie within the screen.
static inline void canvas_set_clip(struct machine *machine, struct box clip)
{
    uint8_t *const edges = &machine->ram[ADDR_CLIP];
    edges[0] = (uint8_t)clip.left;
    edges[1] = (uint8_t)clip.top;
    edges[2] = (uint8_t)clip.right;
    edges[3] = (uint8_t)clip.bottom;
}

// Where a point in the cart's coordinates falls on the screen. Observed: it wraps as numbers do.
static inline struct point canvas_point(const struct canvas *canvas, struct point point)
{
    return (struct point){(int16_t)(point.x - canvas->camera_x),
                          (int16_t)(point.y - canvas->camera_y)};
}

static inline struct box canvas_box(const struct canvas *canvas, struct point corner,
                                    struct point size)
{
    return box_at(canvas_point(canvas, corner), size.x, size.y);
}

static inline struct box canvas_box_between(const struct canvas *canvas, struct point a,
                                            struct point b)
{
    return box_between(canvas_point(canvas, a), canvas_point(canvas, b));
}

// A pixel of the screen or of the sprite sheet.
static inline uint8_t pixel_at(const uint8_t *pixels, int32_t x, int32_t y)
{
    return pixels[y * SCREEN_PITCH + (x >> 1)] >> 4 * (x & 1) & 0xf;
}

// What pget(), sget() or mget() gives out of bounds; `address` holds its custom value.
static inline uint8_t value_outside(const struct machine *machine, size_t address)
{
    return machine->ram[ADDR_CHIPSET] & CHIPSET_CUSTOM_OUTSIDE ? machine->ram[address] : 0;
}

// What `old` becomes when it is painted with `colours` where `mask` is set: a byte, strip or block.
#define BLENDED(canvas, old, colours, mask) \
    ((old) ^                                \
     (((old) ^ ((colours)&canvas_read_planes(canvas))) & ((mask)&canvas_write_planes(canvas))))

// Paints the strip that starts at pixel 16 * `column` of row `y`. The caller has clipped it.
static inline void canvas_blend(const struct canvas *canvas, int32_t column, int32_t y,
                                strip colours, strip mask)
{
    uint8_t *const bytes = canvas->pixels + y * SCREEN_PITCH + column * STRIP_BYTES;
    const strip old = bytes_load(bytes, STRIP_BYTES);
    bytes_store(bytes, STRIP_BYTES, BLENDED(canvas, old, colours, mask));
}

// The same for the block that starts at `x`, which is even.
static inline void canvas_blend_block(const struct canvas *canvas, int32_t x, ptrdiff_t y,
                                      block colours, block mask)
{
    uint8_t *const bytes = canvas->pixels + (x >> 1) + y * SCREEN_PITCH;
    const block old = block_load(bytes);
    block_store(bytes, BLENDED(canvas, old, colours, mask));
}

// And for one pixel, from the first two of a strip. Pixels drawn one by one would wait on each
// other if each went through a whole strip.
static inline void canvas_blend_pixel(const struct canvas *canvas, ptrdiff_t x, ptrdiff_t y,
                                      strip colours, strip mask)
{
    static const uint8_t halves[] = {0x0f, 0xf0};
    uint8_t *const pair = canvas->pixels + y * SCREEN_PITCH + (x >> 1);
    *pair = (uint8_t)BLENDED(canvas, *pair, colours, mask & halves[x & 1]);
}

// Paints `colours` where `mask` is set, starting at any place, and clips them.
static inline void canvas_paint(const struct canvas *canvas, int32_t x, int32_t y, strip colours,
                                strip mask)
{
    if (y < canvas->clip.top || y >= canvas->clip.bottom)
        return;
    if (x < canvas->clip.left || x + STRIP_PIXELS > canvas->clip.right)
        mask &= strip_between(canvas->clip.left - x, canvas->clip.right - x);
    const int32_t column = x >> 4;
    const int32_t shift = 4 * (x & 15);
    const strip spill = mask >> 1 >> (63 - shift);
    if (mask << shift)
        canvas_blend(canvas, column, y, colours << shift, mask << shift);
    if (spill)
        canvas_blend(canvas, column + 1, y, colours >> 1 >> (63 - shift), spill);
}

// Paints a row of a glyph: a pixel of `colour` for each of `bits`, the lowest at `x`.
static inline void canvas_stamp(const struct canvas *canvas, int32_t x, int32_t y, uint16_t bits,
                                uint8_t colour)
{
    canvas_paint(canvas, x, y, strip_of(colour), strip_from_bits(bits));
}

#endif
