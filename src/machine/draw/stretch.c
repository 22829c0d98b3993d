// Copies from the sprite sheet with stretching, for sspr(). The plain path can do anything; the
// fast paths, for a column, a row and any other box, give the same pixels.
#include "machine/draw/slice.h"

// How one axis of the screen samples the sheet.
struct sampler {
    int64_t position, step; // on the sheet, with 16 bits of fraction
    int32_t mirror;         // the sum of a coordinate and its reflection, or -1 for no flip
};

enum { OFF_SHEET = -1 };

// Observed: each pixel samples at its centre, by a step that is rounded down, and a flip turns over
// only the part that is on the sheet. `skipped` pixels are clipped off.
static struct sampler sampler_start(int32_t first, int32_t end, int32_t size, int32_t skipped,
                                    bool flipped)
{
    const int64_t step = (int64_t)(end - first) * FIXED_ONE / size;
    return (struct sampler){
        .position = (int64_t)first * FIXED_ONE + step / 2 + skipped * step,
        .step = step,
        .mirror = flipped ? greater(first, 0) + lesser(end, SHEET_SIZE) - 1 : -1,
    };
}

static struct sampler sample_columns(const struct blit *blit, struct box shown)
{
    return sampler_start(blit->from.left, blit->from.right, blit->to.right - blit->to.left,
                         shown.left - blit->to.left, blit->flip_x);
}

static struct sampler sample_rows(const struct blit *blit, struct box shown)
{
    return sampler_start(blit->from.top, blit->from.bottom, blit->to.bottom - blit->to.top,
                         shown.top - blit->to.top, blit->flip_y);
}

static int32_t sampler_next(struct sampler *sampler)
{
    const int32_t coordinate = (int32_t)(sampler->position >> 16);
    sampler->position += sampler->step;
    if (coordinate < 0 || coordinate >= SHEET_SIZE)
        return OFF_SHEET;
    return sampler->mirror < 0 ? coordinate : sampler->mirror - coordinate;
}

int32_t sheet_copy_plainly(const struct sprite_sheet *sheet, const struct blit *blit)
{
    const struct box shown = box_intersect(blit->to, sheet->canvas.clip);
    if (box_is_empty(shown) || box_is_empty(blit->from))
        return 0;
    const struct sprite_sheet copy = *sheet; // a copy, which the compiler can keep in registers
    const struct sampler first_column = sample_columns(blit, shown);
    struct sampler rows = sample_rows(blit, shown);
    for (int32_t y = shown.top; y < shown.bottom; y++) {
        const int32_t row = sampler_next(&rows);
        struct sampler columns = first_column;
        for (int32_t x = shown.left; x < shown.right && row != OFF_SHEET; x++) {
            const int32_t column = sampler_next(&columns);
            if (column != OFF_SHEET)
                sheet_paint_pixel(&copy, (struct point){x, y}, sheet_entry(&copy, column, row));
        }
    }
    return box_area(shown);
}

// A sampler that stays on the sheet, with any flip folded into its step.
struct stepper {
    ptrdiff_t position, step;
};

// Moves `first` and `end` inwards, past the pixels of the screen that would sample off the sheet.
static inline struct stepper stepper_start(struct sampler sampler, int32_t *first, int32_t *end)
{
    for (; *first < *end && sampler.position < 0; ++*first)
        sampler.position += sampler.step;
    while (*first < *end &&
           sampler.position + (*end - 1 - *first) * sampler.step >= SHEET_SIZE * FIXED_ONE)
        --*end;
    if (sampler.mirror < 0)
        return (struct stepper){(ptrdiff_t)sampler.position, (ptrdiff_t)sampler.step};
    return (struct stepper){
        (ptrdiff_t)((int64_t)(sampler.mirror + 1) * FIXED_ONE - 1 - sampler.position),
        (ptrdiff_t)-sampler.step};
}

static inline ptrdiff_t stepper_next(struct stepper *stepper)
{
    const ptrdiff_t coordinate = stepper->position >> 16;
    stepper->position += stepper->step;
    return coordinate;
}

// Which eight pixels to take from a row of the sheet.
struct picks {
    uint8_t bytes[SPRITE_SIZE];
    uint32_t high; // a mask of the pixels that are the high half of their byte
};

static inline uint32_t pick(const uint8_t *row, const struct picks *picks)
{
    uint32_t even = 0;
    uint32_t odd = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < SPRITE_SIZE / 2; i++) {
        even |= (uint32_t)row[picks->bytes[2 * i]] << 8 * i;
        odd |= (uint32_t)row[picks->bytes[2 * i + 1]] << 8 * i;
    }
    const uint32_t lows = (even & 0x0f0f0f0f) | (odd << 4 & 0xf0f0f0f0);
    const uint32_t highs = (even >> 4 & 0x0f0f0f0f) | (odd & 0xf0f0f0f0);
    return (lows & ~picks->high) | (highs & picks->high);
}

static inline struct picks choose_picks(struct stepper *columns, int32_t count)
{
    struct picks picks = {{0}, 0};
    for (int32_t i = 0; i < count; i++) {
        const uint32_t column = (uint32_t)stepper_next(columns);
        picks.bytes[i] = (uint8_t)(column >> 1);
        picks.high |= (column & 1) * 0xf << 4 * i;
    }
    return picks;
}

// A row of the sheet is fetched once for all the rows of the screen that repeat it.
static void copy_box(const struct sprite_sheet *sheet, struct stepper columns,
                     struct stepper first_row, struct box shown)
{
    const uint8_t *const pixels = sheet->pixels;
    struct slice_buffer buffer;
    for (int32_t x = shown.left, width; x < shown.right; x += width) {
        width = lesser(slice_max_width(x), shown.right - x);
        const struct picks left = choose_picks(&columns, lesser(width, SPRITE_SIZE));
        const struct picks right = choose_picks(&columns, width - SPRITE_SIZE);
        struct stepper rows = first_row;
        ptrdiff_t fetched = OFF_SHEET;
        pixel_word picked = 0;
        for (int32_t y = 0; y < shown.bottom - shown.top; y++) {
            const ptrdiff_t row = stepper_next(&rows);
            if (row != fetched) {
                picked = pick(&pixels[row * SCREEN_PITCH], &left);
                if (width > SPRITE_SIZE)
                    picked |= (pixel_word)pick(&pixels[row * SCREEN_PITCH], &right) << 32;
            }
            fetched = row;
            bytes_store(buffer.rows[y], WORD_BYTES, picked);
        }
        slice_paint(
            sheet, buffered_slice(&buffer, 0, (struct box){x, shown.top, x + width, shown.bottom}));
    }
}

// A fast path for one column, which is how carts draw walls in perspective.
static void copy_column(const struct sprite_sheet *sheet, ptrdiff_t column, struct stepper rows,
                        struct box shown)
{
    struct column_ink ink;
    column_ink_prepare(&ink, &sheet->canvas, shown.left, &sheet->machine->ram[ADDR_DRAW_PALETTE],
                       COLOUR_COUNT);
    const uint8_t *const source = sheet->pixels + (column >> 1);
    const uint32_t shift = 4 * (column & 1);
    uint8_t *const target = sheet->canvas.pixels + (shown.left >> 1);
    for (ptrdiff_t y = shown.top; y < shown.bottom; y++)
        column_ink_paint(&ink, (uint32_t)source[stepper_next(&rows) * SCREEN_PITCH] >> shift & 0xf,
                         &target[y * SCREEN_PITCH]);
}

// A fast path for one row, which is how carts draw floors in perspective.
static void copy_row(const struct sprite_sheet *sheet, struct stepper columns, ptrdiff_t row,
                     struct box shown)
{
    const uint8_t *const source = sheet->pixels + row * SCREEN_PITCH;
    uint8_t colours[SHEET_SIZE];
    for (size_t i = 0; i < SCREEN_PITCH; i++) {
        colours[2 * i] = source[i];
        colours[2 * i + 1] = source[i] >> 4;
    }
    uint8_t picked[SCREEN_SIZE];
#pragma GCC unroll 4
    for (ptrdiff_t x = shown.left; x < shown.right; x++)
        picked[x] = colours[stepper_next(&columns)];

    const struct canvas canvas = sheet->canvas;
    const struct recolouring recolouring = recolouring_open(sheet->machine);
    for (int32_t x = vector_start(shown.left); x < shown.right; x += VECTOR_PIXELS) {
        const struct vector_ink ink = recolour(&recolouring, vector_pack(&picked[x]));
        canvas_blend_vector(&canvas, x, shown.top, ink.colours,
                            ink.mask & vector_between(x, shown.left, shown.right));
    }
}

__attribute__((noinline)) void sheet_stretch(const struct sprite_sheet *sheet,
                                             const struct blit *blit)
{
    const struct box shown = box_intersect(blit->to, sheet->canvas.clip);
    struct box part = shown;
    struct stepper columns = stepper_start(sample_columns(blit, shown), &part.left, &part.right);
    struct stepper rows = stepper_start(sample_rows(blit, shown), &part.top, &part.bottom);
    if (box_is_empty(part))
        return;
    if (!sheet->patterned && part.right - part.left == 1)
        copy_column(sheet, stepper_next(&columns), rows, part);
    else if (!sheet->patterned && part.bottom - part.top == 1)
        copy_row(sheet, columns, stepper_next(&rows), part);
    else
        copy_box(sheet, columns, rows, part);
}
