#include "machine/draw/sprite.h"

#include "machine/draw/draw_cost.h"
#include "machine/draw/slice.h"

uint8_t sprite_get_pixel(struct machine *machine, struct point point)
{
    if (!box_holds(WHOLE_SHEET, point.x, point.y))
        return value_outside(machine, ADDR_SGET_OUTSIDE);
    struct sprite_sheet sheet;
    sheet_open(&sheet, machine);
    return sheet_pixel(&sheet, point.x, point.y);
}

void sprite_set_pixel(struct machine *machine, struct point point, uint8_t colour)
{
    if (!box_holds(WHOLE_SHEET, point.x, point.y))
        return;
    const uint16_t address = (uint16_t)(ADDR_SPRITES + point.y * SCREEN_PITCH + point.x / 2);
    const int32_t shift = 4 * (point.x & 1);
    const int32_t neighbour = memory_peek(machine, address) & 0xf0 >> shift;
    memory_poke(machine, address, (uint8_t)(neighbour | (colour & 0xf) << shift));
}

__attribute__((flatten, noinline)) static void copy_sprite(struct machine *machine, int32_t sprite,
                                                           struct point to, struct point size,
                                                           bool flip_x, bool flip_y)
{
    struct sprite_sheet sheet;
    sheet_open(&sheet, machine);
    const struct blit blit = {box_at(sprite_corner(sprite), size.x, size.y),
                              canvas_box(&sheet.canvas, to, size), flip_x, flip_y};
    charge(machine, SPRITE_PIXEL_CYCLES * sheet_copy(&sheet, &blit));
}

// The fast path, for one 8x8 sprite that is wholly seen or wholly clipped. False if not taken.
static inline bool copy_single_sprite(struct machine *machine, int32_t sprite, struct point to)
{
    struct sprite_sheet sheet;
    sheet_open(&sheet, machine);
    const struct box box = canvas_box(&sheet.canvas, to, (struct point){SPRITE_SIZE, SPRITE_SIZE});
    if (!box_surrounds(sheet.canvas.clip, box)) {
        if (!box_is_empty(box_intersect(sheet.canvas.clip, box)))
            return false;
        charge(machine, 0);
        return true;
    }
    if (!sheet_is_ordinary(&sheet))
        return false;
    slice_paint_unpatterned(&sheet,
                            slice_on_sheet(&sheet, sprite_corner(sprite), SCREEN_PITCH, box));
    charge(machine, SPRITE_PIXEL_CYCLES * SPRITE_SIZE * SPRITE_SIZE);
    return true;
}

void draw_sprite(struct machine *machine, int32_t sprite, struct point to, struct point size,
                 bool flip_x, bool flip_y)
{
    if (sprite < 0 || sprite >= SPRITE_COUNT)
        return;
    const bool single = size.x == SPRITE_SIZE && size.y == SPRITE_SIZE && !flip_x && !flip_y;
    if (!single || !copy_single_sprite(machine, sprite, to))
        copy_sprite(machine, sprite, to, size, flip_x, flip_y);
}

void draw_stretched(struct machine *machine, struct box from, struct point to, struct point size,
                    bool flip_x, bool flip_y)
{
    if (from.right - from.left > SHEET_SIZE || from.bottom - from.top > SHEET_SIZE)
        return; // observed
    struct sprite_sheet sheet;
    sheet_open(&sheet, machine);
    const struct box on = canvas_box(&sheet.canvas, to, size);
    const struct box upright = {lesser(on.left, on.right), lesser(on.top, on.bottom),
                                greater(on.left, on.right), greater(on.top, on.bottom)};
    const struct blit blit = {from, upright, flip_x != (size.x < 0), flip_y != (size.y < 0)};
    charge(machine, SPRITE_PIXEL_CYCLES * sheet_copy(&sheet, &blit));
}
