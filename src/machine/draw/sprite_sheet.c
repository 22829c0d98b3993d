// Copies sprites at their own size, and hands the stretched ones to stretch.c.
#include "machine/draw/sprite_sheet.h"

#include <string.h>

#include "machine/draw/slice.h"

static inline struct slice mirror(struct slice_buffer *buffer, struct slice slice)
{
    for (int32_t y = 0; y < slice.to.bottom - slice.to.top; y++) {
        const pixel_word bytes =
            __builtin_bswap64(bytes_load(slice.source + y * slice.pitch, WORD_BYTES));
        bytes_store(buffer->rows[y], WORD_BYTES,
                    (bytes & EVEN_PIXELS) << 4 | (bytes >> 4 & EVEN_PIXELS));
    }
    return buffered_slice(buffer, WORD_PIXELS - slice.skipped - (slice.to.right - slice.to.left),
                          slice.to);
}

static inline void copy_unstretched(const struct sprite_sheet *sheet, const struct blit *blit,
                                    struct box shown)
{
    const struct box from = box_intersect(blit->from, WHOLE_SHEET);
    const struct point corner = {blit->to.left + from.left - blit->from.left,
                                 blit->to.top + from.top - blit->from.top};
    const struct box to = box_at(corner, from.right - from.left, from.bottom - from.top);
    const struct box part = box_intersect(shown, to);
    if (box_is_empty(part))
        return;

    const int32_t above = part.top - to.top;
    const int32_t row = blit->flip_y ? from.bottom - 1 - above : from.top + above;
    const ptrdiff_t pitch = blit->flip_y ? -SCREEN_PITCH : SCREEN_PITCH;
    struct slice_buffer buffer;
    for (int32_t x = part.left, width; x < part.right; x += width) {
        const int32_t edge = blit->flip_x ? from.right - (x - to.left) : from.left + (x - to.left);
        width = lesser(slice_max_width(x | edge), part.right - x);
        const struct point first = {blit->flip_x ? edge - width : edge, row};
        const struct slice slice =
            slice_on_sheet(sheet, first, pitch, (struct box){x, part.top, x + width, part.bottom});
        slice_paint(sheet, blit->flip_x ? mirror(&buffer, slice) : slice);
    }
}

static inline int32_t copy(const struct sprite_sheet *sheet, const struct blit *blit)
{
    const struct box shown = box_intersect(blit->to, sheet->canvas.clip);
    if (box_is_empty(shown) || box_is_empty(blit->from))
        return 0;
    if (blit->from.right - blit->from.left != blit->to.right - blit->to.left ||
        blit->from.bottom - blit->from.top != blit->to.bottom - blit->to.top)
        sheet_stretch(sheet, blit);
    else
        copy_unstretched(sheet, blit, shown);
    return box_area(shown);
}

__attribute__((noinline)) static int32_t copy_within_screen(struct sprite_sheet sheet,
                                                            struct blit blit)
{
    uint8_t pixels[BANK_SIZE];
    memcpy(pixels, sheet.pixels, sizeof pixels);
    sheet.pixels = pixels;
    return copy(&sheet, &blit);
}

__attribute__((flatten)) int32_t sheet_copy(const struct sprite_sheet *sheet,
                                            const struct blit *blit)
{
    return sheet_is_screen(sheet) ? copy_within_screen(*sheet, *blit) : copy(sheet, blit);
}
