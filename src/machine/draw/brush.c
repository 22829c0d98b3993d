#include "machine/draw/brush.h"

enum { ROW_BLOCKS = SCREEN_SIZE / BLOCK_PIXELS };

__attribute__((noinline)) void brush_load_pattern(struct ink inks[PATTERN_SIZE],
                                                  const struct machine *machine, uint32_t pair)
{
    for (int32_t y = 0; y < PATTERN_SIZE; y++)
        inks[y] = pattern_ink(machine, pair, y);
}

// As ink_rows().
static void ink_whole_rows(struct canvas canvas, struct ink ink, struct box box, ptrdiff_t step)
{
    block masks[ROW_BLOCKS];
#pragma GCC unroll 4
    for (int32_t i = 0; i < ROW_BLOCKS; i++)
        masks[i] = block_between(i * BLOCK_PIXELS, box.left, box.right) & ink.mask;
    for (ptrdiff_t y = box.top; y < box.bottom; y += step) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < ROW_BLOCKS; i++)
            canvas_blend_block(&canvas, i * BLOCK_PIXELS, y, block_of(ink.colours), masks[i]);
    }
}

__attribute__((noinline)) void brush_clipped_box(const struct brush *brush, struct box box)
{
    const int32_t period = brush->solid ? 1 : PATTERN_SIZE;
    for (int32_t y = box.top; y < lesser(box.top + period, box.bottom); y++) {
        const struct box rest = {box.left, y, box.right, box.bottom};
        if (box.right - box.left > LARGE_BOX_WIDTH)
            ink_whole_rows(brush->canvas, brush_ink(brush, y), rest, period);
        else
            ink_rows(brush->canvas, brush_ink(brush, y), rest, period);
    }
}
