#include "machine/draw/slice.h"

// Each pixel goes on through the second palette, to one of the fill pattern's two colours.
__attribute__((noinline)) void slice_paint_patterned(struct machine *machine,
                                                     const struct slice *slice)
{
    const struct canvas canvas = canvas_open(machine);
    const struct box to = slice->to;
    for (int32_t y = to.top; y < to.bottom; y++) {
        const pixel_word pixels =
            bytes_load(slice->source + (y - to.top) * slice->pitch, WORD_BYTES);
        pixel_word low = 0, high = 0, mask = 0;
        for (int32_t i = to.right - to.left - 1; i >= 0; i--) {
            const uint8_t entry =
                machine->ram[ADDR_DRAW_PALETTE + (pixels >> 4 * (slice->skipped + i) & 0xf)];
            const uint8_t pair = machine->ram[ADDR_SECOND_PALETTE + (entry & 0xf)];
            low = low << 4 | (pair & 0xf);
            high = high << 4 | pair >> 4;
            mask = mask << 4 | (entry & PALETTE_HIDDEN ? 0 : 0xf);
        }
        const struct ink ink = pattern_mix(machine, low, high, pattern_row(machine, to.left, y));
        canvas_paint(&canvas, to.left, y, ink.colours, ink.mask & mask);
    }
}
