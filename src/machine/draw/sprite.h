// sget(), sset(), spr() and sspr(). Drawing takes the cart's coordinates, and charges CPU time.
#ifndef TP8_MACHINE_DRAW_SPRITE_H
#define TP8_MACHINE_DRAW_SPRITE_H

#include "machine/draw/sprite_sheet.h"

uint8_t sprite_get_pixel(struct machine *machine, struct point point);
void sprite_set_pixel(struct machine *machine, struct point point, uint8_t colour);

// spr(), with its size in pixels.
void draw_sprite(struct machine *machine, int32_t sprite, struct point to, struct point size,
                 bool flip_x, bool flip_y);

// sspr(). A negative size reaches back from `to`, and flips the picture.
void draw_stretched(struct machine *machine, struct box from, struct point to, struct point size,
                    bool flip_x, bool flip_y);

#endif
