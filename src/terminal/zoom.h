// Chooses which part of the picture a zoomed window shows: where most has changed lately, unless
// the user has panned.
#ifndef TP8_TERMINAL_ZOOM_H
#define TP8_TERMINAL_ZOOM_H

#include "base/box.h"
#include "base/clock.h"
#include "base/picture.h"

enum { ZOOM_TILE = 8, ZOOM_TILES = PICTURE_SIZE / ZOOM_TILE };

// All zeroes to begin with.
struct zoom {
    struct point corner;
    micros stays_until;
    uint16_t activity[ZOOM_TILES][ZOOM_TILES];
};

// Call it for each new picture, zoomed or not.
void zoom_observe(struct zoom *zoom, const struct picture *before, const struct picture *after);

// Moves a window of `size` pixels to the most active place, if that is well outside its middle.
void zoom_follow(struct zoom *zoom, struct point size, micros now);

// Pans the window at the user's request. It then stops following for a while.
void zoom_pan(struct zoom *zoom, struct point steps, micros now);

// Puts what the window shows in the top left of `detail`.
void zoom_crop(const struct zoom *zoom, struct point size, const struct picture *picture,
               struct picture *detail);

#endif
