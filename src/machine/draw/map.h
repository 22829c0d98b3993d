// mget(), mset(), map() and tline(). Drawing takes the cart's coordinates, and charges CPU time.
#ifndef TP8_MACHINE_DRAW_MAP_H
#define TP8_MACHINE_DRAW_MAP_H

#include "machine/draw/canvas.h"

// The size that map() draws by default, in tiles.
struct point map_size(const struct machine *machine);

uint8_t map_get(const struct machine *machine, struct point tile);
void map_set(struct machine *machine, struct point tile, uint8_t sprite);

// Unless `layers` is 0, map() and tline() draw only the sprites that have one of its flags.
void draw_map(struct machine *machine, struct box part, struct point to, int32_t layers);

// Where tline() starts on the map, and how far it moves for each pixel.
struct texture {
    fixed x, y, step_x, step_y;
    int32_t layers;
};

void draw_textured_line(struct machine *machine, struct point from, struct point to,
                        const struct texture *texture);

#endif
