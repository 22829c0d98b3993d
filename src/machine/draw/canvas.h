// The screen as drawing sees it: the clip, the camera and the bit planes, read once from their
// registers. All drawing comes down to blending (writing under a mask) a pixel, word or vector.
#ifndef TP8_MACHINE_DRAW_CANVAS_H
#define TP8_MACHINE_DRAW_CANVAS_H

#include <stdint.h>

#include "machine/draw/packed_pixels.h"
#include "machine/memory.h"

#define WHOLE_SCREEN ((struct box){0, 0, SCREEN_SIZE, SCREEN_SIZE})

enum { ALL_PLANES = 0xff };

struct canvas {
    uint8_t *pixels;
    struct box clip;            // within the screen; left may exceed right, and top bottom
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
static inline pixel_word canvas_write_planes(const struct canvas *canvas)
{
    return word_of(canvas->planes);
}

// The bits of a colour that drawing may use.
static inline pixel_word canvas_read_planes(const struct canvas *canvas)
{
    return word_of(canvas->planes >> 4);
}

// A copy that ignores the bit planes. The compiler can drop their masks, and keep it in registers.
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

// What pget(), sget() or mget() gives out of bounds: 0, or if the cart asks, the byte at `address`.
static inline uint8_t value_outside(const struct machine *machine, size_t address)
{
    return machine->ram[ADDR_CHIPSET] & CHIPSET_CUSTOM_OUTSIDE ? machine->ram[address] : 0;
}

// What `old` becomes when it is painted with `colours` where `mask` is set: a byte, word or vector.
#define BLENDED(canvas, old, colours, mask) \
    ((old) ^                                \
     (((old) ^ ((colours)&canvas_read_planes(canvas))) & ((mask)&canvas_write_planes(canvas))))

// Paints the word that starts at pixel 16 * `column` of row `y`. The caller has clipped it.
static inline void canvas_blend_word(const struct canvas *canvas, int32_t column, int32_t y,
                                     pixel_word colours, pixel_word mask)
{
    uint8_t *const bytes = canvas->pixels + y * SCREEN_PITCH + column * WORD_BYTES;
    const pixel_word old = bytes_load(bytes, WORD_BYTES);
    bytes_store(bytes, WORD_BYTES, BLENDED(canvas, old, colours, mask));
}

// Paints the vector that starts at `x`, which is even. The caller has clipped it.
static inline void canvas_blend_vector(const struct canvas *canvas, int32_t x, ptrdiff_t y,
                                       pixel_vector colours, pixel_vector mask)
{
    uint8_t *const bytes = canvas->pixels + (x >> 1) + y * SCREEN_PITCH;
    const pixel_vector old = vector_load(bytes);
    vector_store(bytes, BLENDED(canvas, old, colours, mask));
}

// Paints one pixel, from the low byte of `colours` and `mask`. It writes a single byte, because
// pixels drawn one by one would wait on each other if each went through a whole word.
static inline void canvas_blend_pixel(const struct canvas *canvas, ptrdiff_t x, ptrdiff_t y,
                                      pixel_word colours, pixel_word mask)
{
    static const uint8_t halves[] = {0x0f, 0xf0};
    uint8_t *const pair = canvas->pixels + y * SCREEN_PITCH + (x >> 1);
    *pair = (uint8_t)BLENDED(canvas, *pair, colours, mask & halves[x & 1]);
}

// Paints `colours` where `mask` is set, starting at any place, and clips them.
static inline void canvas_paint(const struct canvas *canvas, int32_t x, int32_t y,
                                pixel_word colours, pixel_word mask)
{
    if (y < canvas->clip.top || y >= canvas->clip.bottom)
        return;
    if (x < canvas->clip.left || x + WORD_PIXELS > canvas->clip.right)
        mask &= word_between(canvas->clip.left - x, canvas->clip.right - x);
    const int32_t column = x >> 4;
    const int32_t shift = 4 * (x & 15);
    const pixel_word spill = mask >> 1 >> (63 - shift);
    if (mask << shift)
        canvas_blend_word(canvas, column, y, colours << shift, mask << shift);
    if (spill)
        canvas_blend_word(canvas, column + 1, y, colours >> 1 >> (63 - shift), spill);
}

#endif
