#include "terminal/picture/dither.h"

#include <stddef.h>
#include <string.h>

#include "base/box.h"

enum { SMALL = 2, LARGE = 4, DOWN = PICTURE_SIZE, MARGIN = 2 * LARGE * DOWN };

// A byte for each pixel, row after row, with room to read past either end. Reading past the end of
// a row finds the next row, which at worst hides a tile at the picture's edge.
struct padded_bytes {
    uint8_t before[MARGIN], at[DITHER_PIXELS + MARGIN];
};

typedef uint8_t byte_lanes __attribute__((vector_size(16)));

static byte_lanes load(const struct padded_bytes *bytes, ptrdiff_t at)
{
    byte_lanes lanes;
    memcpy(&lanes, (const uint8_t *)bytes + MARGIN + at, sizeof lanes);
    return lanes;
}

static void store(uint8_t *bytes, byte_lanes lanes)
{
    memcpy(bytes, &lanes, sizeof lanes);
}

// Marks each tile of `size` that is the same as the one `shift` pixels on.
static inline void find_repeats(struct padded_bytes *marks, const struct padded_bytes *pixels,
                                int32_t size, int32_t shift)
{
    memset(marks->before, 0, MARGIN);
    memset(marks->at + DITHER_PIXELS, 0, MARGIN);
    for (ptrdiff_t at = 0; at < DITHER_PIXELS; at += (ptrdiff_t)sizeof(byte_lanes)) {
        byte_lanes differences = {0};
#pragma GCC unroll 4
        for (int32_t x = 0; x < size; x++)
            differences |= load(pixels, at + x) ^ load(pixels, at + x + shift);
        store(marks->at + at, (byte_lanes)(differences == 0));
    }
    for (ptrdiff_t at = 0; at < DITHER_PIXELS; at += (ptrdiff_t)sizeof(byte_lanes)) {
        byte_lanes all = load(marks, at);
#pragma GCC unroll 4
        for (int32_t y = 1; y < size; y++)
            all &= load(marks, at + y * DOWN);
        store(marks->at + at, all);
    }
}

static inline void find_tiles(uint8_t tiles[DITHER_PIXELS], const struct padded_bytes *pixels,
                              int32_t size)
{
    struct padded_bytes across, down, plain;
    find_repeats(&across, pixels, size, size);
    find_repeats(&down, pixels, size, size * DOWN);
    find_repeats(&plain, pixels, size, 1);
    for (ptrdiff_t at = 0; at < DITHER_PIXELS; at += (ptrdiff_t)sizeof(byte_lanes)) {
        byte_lanes is_plain = load(&plain, at);
#pragma GCC unroll 4
        for (int32_t y = 1; y < size; y++)
            is_plain &= (byte_lanes)(load(pixels, at) == load(pixels, at + y * DOWN));
        store(tiles + at, (load(&across, at) | load(&across, at - size)) &
                              (load(&down, at) | load(&down, at - size * DOWN)) & ~is_plain);
    }
}

__attribute__((flatten)) void dither_find(struct dither *dither, const struct picture *picture)
{
    struct padded_bytes pixels;
    memcpy(pixels.at, picture, DITHER_PIXELS);
    memset(pixels.at + DITHER_PIXELS, UINT8_MAX, MARGIN);
    find_tiles(dither->small_tiles, &pixels, SMALL);
    find_tiles(dither->large_tiles, &pixels, LARGE);
}

// Where the tile starts that a pixel is in the middle of.
static int32_t tile_start(int32_t at, int32_t size)
{
    return clamp(at - (size - 1) / 2, 0, PICTURE_SIZE - size - 1);
}

static inline void flatten_tiles(const uint8_t tiles[DITHER_PIXELS], int32_t size,
                                 const struct picture *picture, const light *palette, int32_t y,
                                 light line[PICTURE_SIZE])
{
    const int32_t top = tile_start(y, size);
    if (!memchr(tiles + top * DOWN, UINT8_MAX, PICTURE_SIZE))
        return;
    light totals[PICTURE_SIZE + 1]; // of the columns so far; each channel's overflow cancels out
    totals[0] = 0;
    for (int32_t x = 0; x < PICTURE_SIZE; x++) {
        totals[x + 1] = totals[x];
#pragma GCC unroll 4
        for (int32_t row = 0; row < size; row++)
            totals[x + 1] += palette[picture->pixels[top + row][x]];
    }
    for (int32_t x = 0; x < PICTURE_SIZE; x++) {
        const int32_t left = tile_start(x, size);
        const light mean = light_mean(totals[left + size] - totals[left], size == SMALL ? 2 : 4);
        line[x] = tiles[top * DOWN + left] ? mean : line[x];
    }
}

__attribute__((flatten)) void dither_flatten_line(const struct dither *dither,
                                                  const struct picture *picture,
                                                  const light *palette, int32_t y,
                                                  light line[PICTURE_SIZE])
{
    for (int32_t x = 0; x < PICTURE_SIZE; x++)
        line[x] = palette[picture->pixels[y][x]];
    flatten_tiles(dither->small_tiles, SMALL, picture, palette, y, line);
    flatten_tiles(dither->large_tiles, LARGE, picture, palette, y, line);
}
