// Paints a sprite in vertical slices. A slice is narrow enough for each of its rows to fit in one
// word, both where it is read and on the screen.
#ifndef TP8_MACHINE_DRAW_SLICE_H
#define TP8_MACHINE_DRAW_SLICE_H

#include "machine/draw/sprite_sheet.h"

struct slice {
    const uint8_t *source; // the word that holds the top row
    ptrdiff_t pitch;       // bytes from one row's word to the next
    int32_t skipped;       // pixels of each word that lie left of the slice
    struct box to;         // on the screen, already clipped
};

// How wide a slice can be that starts at `x`.
static inline int32_t slice_max_width(int32_t x)
{
    return WORD_PIXELS - (x & 1);
}

// The first byte of a word that holds a slice starting at `x`, and that keeps within the row.
static inline int32_t slice_byte(int32_t x)
{
    return lesser(x >> 1, SCREEN_PITCH - WORD_BYTES);
}

// The slice whose top left pixel is `from` on the sprite sheet.
static inline struct slice slice_on_sheet(const struct sprite_sheet *sheet, struct point from,
                                          ptrdiff_t pitch, struct box to)
{
    const int32_t byte = slice_byte(from.x);
    return (struct slice){sheet->pixels + from.y * SCREEN_PITCH + byte, pitch, from.x - 2 * byte,
                          to};
}

static inline pixel_vector load_rows(const uint8_t *first, ptrdiff_t pitch)
{
    return (pixel_vector){bytes_load(first, WORD_BYTES), bytes_load(first + pitch, WORD_BYTES)};
}

// Paints two rows at once, one from each half of the slice. A middle row is painted twice.
static inline void slice_paint_unpatterned(const struct sprite_sheet *sheet, struct slice slice)
{
    const struct canvas canvas = sheet->canvas;
    const struct recolouring recolouring = recolouring_open(sheet->machine);
    const int32_t byte = slice_byte(slice.to.left), indent = slice.to.left - 2 * byte;
    const int32_t spare = WORD_PIXELS - (slice.to.right - slice.to.left);
    const pixel_word visible = ~(pixel_word)0 >> 4 * spare << 4 * indent;
    uint8_t *const target = canvas.pixels + slice.to.top * SCREEN_PITCH + byte;
    const ptrdiff_t height = slice.to.bottom - slice.to.top, half = height / 2;
    for (ptrdiff_t y = 0; y < height - half; y++) {
        const pixel_vector pixels = load_rows(slice.source + y * slice.pitch, half * slice.pitch);
        const struct vector_ink ink =
            recolour(&recolouring, pixels >> 4 * slice.skipped << 4 * indent);
        uint8_t *const upper = target + y * SCREEN_PITCH;
        const pixel_vector old = load_rows(upper, half * SCREEN_PITCH);
        const pixel_vector painted = BLENDED(&canvas, old, ink.colours, ink.mask & visible);
        bytes_store(upper, WORD_BYTES, painted[0]);
        bytes_store(upper + half * SCREEN_PITCH, WORD_BYTES, painted[1]);
    }
}

void slice_paint_patterned(struct machine *machine, const struct slice *slice);

static inline void slice_paint(const struct sprite_sheet *sheet, struct slice slice)
{
    if (sheet->patterned) {
        const struct slice copy = slice; // a copy, so that only this branch spills it to memory
        slice_paint_patterned(sheet->machine, &copy);
    } else {
        slice_paint_unpatterned(sheet, slice);
    }
}

// Holds the rows of a slice that has been mirrored or stretched.
struct slice_buffer {
    uint8_t rows[SCREEN_SIZE][WORD_BYTES];
};

static inline struct slice buffered_slice(const struct slice_buffer *buffer, int32_t skipped,
                                          struct box to)
{
    return (struct slice){(const uint8_t *)buffer, WORD_BYTES, skipped, to};
}

#endif
