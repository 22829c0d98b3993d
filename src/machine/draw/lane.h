// Sprites are painted in lanes: upright slices, each row of which fits in a strip both where it is
// read and on the screen.
#ifndef TP8_MACHINE_DRAW_LANE_H
#define TP8_MACHINE_DRAW_LANE_H

#include "machine/draw/sheet.h"

struct lane {
    const uint8_t *source; // the strip that holds the top row
    ptrdiff_t pitch;       // bytes from one such strip to the next
    int32_t skipped;       // pixels of each that come before the lane's
    struct box to;         // clipped
};

// How wide a lane can be that starts at `x`.
static inline int32_t lane_room(int32_t x)
{
    return STRIP_PIXELS - (x & 1);
}

// The first byte of a strip that holds such a lane, and keeps within its row.
static inline int32_t lane_byte(int32_t x)
{
    return lesser(x >> 1, SCREEN_PITCH - STRIP_BYTES);
}

// `from` is its top left pixel.
static inline struct lane lane_on_sheet(const struct sheet *sheet, struct point from,
                                        ptrdiff_t pitch, struct box to)
{
    const int32_t byte = lane_byte(from.x);
    return (struct lane){sheet->pixels + from.y * SCREEN_PITCH + byte, pitch, from.x - 2 * byte,
                         to};
}

static inline block load_rows(const uint8_t *first, ptrdiff_t pitch)
{
    return (block){bytes_load(first, STRIP_BYTES), bytes_load(first + pitch, STRIP_BYTES)};
}

// A row from each half of the lane makes a block. A middle one is painted twice, to no effect.
static inline void lane_paint_unpatterned(const struct sheet *sheet, struct lane lane)
{
    const struct canvas canvas = sheet->canvas;
    const struct recolouring recolouring = recolouring_open(sheet->machine);
    const int32_t byte = lane_byte(lane.to.left), indent = lane.to.left - 2 * byte;
    const int32_t spare = STRIP_PIXELS - (lane.to.right - lane.to.left);
    const strip visible = ~(strip)0 >> 4 * spare << 4 * indent;
    uint8_t *const target = canvas.pixels + lane.to.top * SCREEN_PITCH + byte;
    const ptrdiff_t height = lane.to.bottom - lane.to.top, half = height / 2;
    for (ptrdiff_t y = 0; y < height - half; y++) {
        const block pixels = load_rows(lane.source + y * lane.pitch, half * lane.pitch);
        const struct block_ink ink =
            recolour(&recolouring, pixels >> 4 * lane.skipped << 4 * indent);
        uint8_t *const upper = target + y * SCREEN_PITCH;
        const block old = load_rows(upper, half * SCREEN_PITCH);
        const block painted = BLENDED(&canvas, old, ink.colours, ink.mask & visible);
        bytes_store(upper, STRIP_BYTES, painted[0]);
        bytes_store(upper + half * SCREEN_PITCH, STRIP_BYTES, painted[1]);
    }
}

void lane_paint_patterned(struct machine *machine, const struct lane *lane);

static inline void lane_paint(const struct sheet *sheet, struct lane lane)
{
    if (sheet->patterned) {
        const struct lane own = lane; // so that only this branch has to put it in memory
        lane_paint_patterned(sheet->machine, &own);
    } else {
        lane_paint_unpatterned(sheet, lane);
    }
}

// The rows of a lane that is not read straight from the sheet.
struct staging {
    uint8_t rows[SCREEN_SIZE][STRIP_BYTES];
};

static inline struct lane staged_lane(const struct staging *staging, int32_t skipped, struct box to)
{
    return (struct lane){(const uint8_t *)staging, STRIP_BYTES, skipped, to};
}

#endif
