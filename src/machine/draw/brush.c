#include "machine/draw/brush.h"

enum { ROW_VECTORS = SCREEN_SIZE / VECTOR_PIXELS };

__attribute__((noinline)) void brush_load_pattern(struct ink inks[PATTERN_SIZE],
                                                  const struct machine *machine, uint32_t pair)
{
    for (int32_t y = 0; y < PATTERN_SIZE; y++)
        inks[y] = pattern_ink(machine, pair, y);
}

// As paint_rows(), but it blends whole rows of the screen, which is quicker for a wide box.
static void paint_whole_rows(struct canvas canvas, struct ink ink, struct box box, ptrdiff_t step)
{
    pixel_vector masks[ROW_VECTORS];
#pragma GCC unroll 4
    for (int32_t i = 0; i < ROW_VECTORS; i++)
        masks[i] = vector_between(i * VECTOR_PIXELS, box.left, box.right) & ink.mask;
    for (ptrdiff_t y = box.top; y < box.bottom; y += step) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < ROW_VECTORS; i++)
            canvas_blend_vector(&canvas, i * VECTOR_PIXELS, y, vector_of(ink.colours), masks[i]);
    }
}

__attribute__((noinline)) void brush_clipped_box(const struct brush *brush, struct box box)
{
    const int32_t period = brush->solid ? 1 : PATTERN_SIZE;
    for (int32_t y = box.top; y < lesser(box.top + period, box.bottom); y++) {
        const struct box rest = {box.left, y, box.right, box.bottom};
        if (box.right - box.left > LARGE_BOX_WIDTH)
            paint_whole_rows(brush->canvas, brush_ink(brush, y), rest, period);
        else
            paint_rows(brush->canvas, brush_ink(brush, y), rest, period);
    }
}
