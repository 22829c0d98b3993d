// Copies from the sprite sheet to the canvas, for spr(), sspr(), map() and tline().
#ifndef TP8_MACHINE_DRAW_SPRITE_SHEET_H
#define TP8_MACHINE_DRAW_SPRITE_SHEET_H

#include "machine/draw/brush.h"
#include "machine/draw/recolour.h"

enum { SHEET_SIZE = 128, SPRITE_SIZE = 8, SPRITE_BYTES = SPRITE_SIZE / 2, SPRITE_COUNT = 256 };

#define WHOLE_SHEET ((struct box){0, 0, SHEET_SIZE, SHEET_SIZE})

struct sprite_sheet {
    struct canvas canvas;
    struct machine *machine;
    const uint8_t *pixels;
    bool patterned; // sprites take the fill pattern
};

static inline void sheet_open(struct sprite_sheet *sheet, struct machine *machine)
{
    sheet->canvas = canvas_open(machine);
    sheet->machine = machine;
    sheet->pixels = &machine->ram[memory_sprites(machine)];
    sheet->patterned = machine->ram[ADDR_FILL_FLAGS] & FILL_SPRITES;
}

// Whether the sheet is mapped onto the screen. Observed: sprites then show the screen as it was
// before the call, but map() and tline() read the pixels that they have just drawn.
static inline bool sheet_is_screen(const struct sprite_sheet *sheet)
{
    return sheet->pixels == sheet->canvas.pixels;
}

// Whether the rare modes are all off: patterned sprites, a sheet on the screen, and bit planes.
static inline bool sheet_is_ordinary(const struct sprite_sheet *sheet)
{
    return !sheet->patterned && !sheet_is_screen(sheet) && sheet->canvas.planes == ALL_PLANES;
}

// The top left pixel of a sprite.
static inline struct point sprite_corner(int32_t sprite)
{
    return (struct point){(sprite & 0xf) * SPRITE_SIZE, (sprite >> 4) * SPRITE_SIZE};
}

// The index, in the sheet's bytes, of a sprite's top left pixel.
static inline uint16_t sprite_offset(uint16_t sprite)
{
    return (uint16_t)((sprite & 0xf0) * (SPRITE_SIZE * SCREEN_PITCH / 16) +
                      (sprite & 0xf) * SPRITE_BYTES);
}

// Observed: a sheet that is also the screen is read through the clip, as by pget().
static inline uint8_t sheet_pixel(const struct sprite_sheet *sheet, int32_t x, int32_t y)
{
    if (sheet_is_screen(sheet) && !box_holds(sheet->canvas.clip, x, y))
        return 0;
    return pixel_at(sheet->pixels, x, y);
}

// The draw palette's entry for a pixel of the sheet.
static inline uint8_t sheet_entry(const struct sprite_sheet *sheet, int32_t x, int32_t y)
{
    return sheet->machine->ram[ADDR_DRAW_PALETTE + pixel_at(sheet->pixels, x, y)];
}

// Paints one pixel with an entry of the draw palette. The caller has clipped it.
static inline void sheet_paint_pixel(const struct sprite_sheet *sheet, struct point to,
                                     uint8_t entry)
{
    if (entry & PALETTE_HIDDEN)
        return;
    struct ink ink = {word_of(entry), ~(pixel_word)0};
    if (sheet->patterned)
        ink = pattern_ink(sheet->machine, sheet->machine->ram[ADDR_SECOND_PALETTE + entry], to.y);
    paint_pixel(&sheet->canvas, ink, to);
}

// A part of the sheet, and where on the screen it goes. Neither box need be in bounds.
struct blit {
    struct box from, to;
    bool flip_x, flip_y;
};

// Both clip, and return how many pixels the clip left. sheet_copy_plainly() goes a pixel at a time.
int32_t sheet_copy(const struct sprite_sheet *sheet, const struct blit *blit);
int32_t sheet_copy_plainly(const struct sprite_sheet *sheet, const struct blit *blit);

// What sheet_copy() does if the boxes differ in size. Neither may be empty, even when clipped.
void sheet_stretch(const struct sprite_sheet *sheet, const struct blit *blit);

// For each of a list of draw palette entries, the bits that it keeps and sets in a column's byte.
struct column_ink {
    uint8_t kept[SCREEN_SIZE], added[SCREEN_SIZE];
};

// Reads `entries` on to a multiple of 16, so that the compiler can use vectors.
static inline void column_ink_prepare(struct column_ink *restrict ink, const struct canvas *canvas,
                                      int32_t x, const uint8_t *entries, int32_t count)
{
    const uint8_t written = (uint8_t)(canvas_write_planes(canvas) & 0xfU << 4 * (x & 1));
    const uint8_t read = (uint8_t)canvas_read_planes(canvas);
    for (int32_t i = 0; i < ((count + VECTOR_BYTES - 1) & -VECTOR_BYTES); i++) {
        const uint8_t mask = entries[i] & PALETTE_HIDDEN ? 0 : written;
        ink->kept[i] = (uint8_t)~mask;
        ink->added[i] = (uint8_t)(entries[i] | entries[i] << 4) & read & mask;
    }
}

static inline void column_ink_paint(const struct column_ink *ink, size_t index, uint8_t *pair)
{
    *pair = (*pair & ink->kept[index]) | ink->added[index];
}

#endif
