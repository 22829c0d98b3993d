#include "terminal/zoom.h"

#include <stdlib.h>
#include <string.h>

enum {
    FRESH_CHANGE = 256, // for each line of a tile
    FADE = 8,           // activity loses one part in this many at each picture
    BETTER_PERCENT = 130,
    SETTLING_TIME = 400 * MILLISECOND,
    READING_TIME = 10 * SECOND,
    PAN_STEP = 16,
};

void zoom_observe(struct zoom *zoom, const struct picture *before, const struct picture *after)
{
    for (int32_t row = 0; row < ZOOM_TILES; row++)
        for (int32_t column = 0; column < ZOOM_TILES; column++) {
            int32_t lines = 0;
            for (int32_t y = row * ZOOM_TILE; y < (row + 1) * ZOOM_TILE; y++)
                lines += memcmp(&before->pixels[y][column * ZOOM_TILE],
                                &after->pixels[y][column * ZOOM_TILE], ZOOM_TILE) != 0;
            // Squared, so that a sprite counts for more than the snow around it.
            uint16_t *activity = &zoom->activity[row][column];
            *activity = (uint16_t)(*activity * (FADE - 1) / FADE +
                                   FRESH_CHANGE * lines * lines / ZOOM_TILE);
        }
}

// What a window would show of the activity along one axis. Its middle counts most.
static int64_t activity_seen(const int32_t totals[ZOOM_TILES], int32_t start, int32_t size)
{
    int64_t seen = 0;
    for (int32_t tile = 0; tile < ZOOM_TILES; tile++) {
        const int32_t off_centre = abs((2 * tile + 1) * ZOOM_TILE - 2 * start - size);
        seen += off_centre < size ? (int64_t)totals[tile] * (2 * size - off_centre) : 0;
    }
    return seen;
}

// Of places that are equally good, as when all is moving or nothing is, the central one wins.
static int32_t follow_along(const int32_t totals[ZOOM_TILES], int32_t start, int32_t size,
                            bool is_placed)
{
    const int32_t room = PICTURE_SIZE - size;
    int32_t best = room / 2;
    for (int32_t place = 0; place <= room; place += 2)
        if (activity_seen(totals, place, size) * 100 > activity_seen(totals, best, size) * 102)
            best = place;
    const bool is_better = activity_seen(totals, best, size) * 100 >
                           activity_seen(totals, start, size) * BETTER_PERCENT;
    return is_better || !is_placed ? best : start;
}

void zoom_follow(struct zoom *zoom, struct point size, micros now)
{
    const struct point before = zoom->corner;
    if (now >= zoom->stays_until) {
        int32_t across[ZOOM_TILES] = {0}, down[ZOOM_TILES] = {0};
        for (int32_t row = 0; row < ZOOM_TILES; row++)
            for (int32_t column = 0; column < ZOOM_TILES; column++) {
                across[column] += zoom->activity[row][column];
                down[row] += zoom->activity[row][column];
            }
        const bool is_placed = zoom->stays_until != 0;
        zoom->corner = (struct point){follow_along(across, before.x, size.x, is_placed),
                                      follow_along(down, before.y, size.y, is_placed)};
        if (!is_placed || zoom->corner.x != before.x || zoom->corner.y != before.y)
            zoom->stays_until = now + SETTLING_TIME;
    }
    zoom->corner.x = clamp(zoom->corner.x, 0, PICTURE_SIZE - size.x);
    zoom->corner.y = clamp(zoom->corner.y, 0, PICTURE_SIZE - size.y);
}

void zoom_pan(struct zoom *zoom, struct point steps, micros now)
{
    zoom->corner.x = clamp(zoom->corner.x + steps.x * PAN_STEP, 0, PICTURE_SIZE);
    zoom->corner.y = clamp(zoom->corner.y + steps.y * PAN_STEP, 0, PICTURE_SIZE);
    zoom->stays_until = now + READING_TIME;
}

void zoom_crop(const struct zoom *zoom, struct point size, const struct picture *picture,
               struct picture *detail)
{
    memset(detail, 0, sizeof *detail);
    for (int32_t y = 0; y < size.y; y++)
        memcpy(detail->pixels[y], &picture->pixels[zoom->corner.y + y][zoom->corner.x],
               (size_t)size.x);
}
