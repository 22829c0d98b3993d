// The copies that can stretch: the plain one, which can do anything, and fast ones that give the
// same pixels, for a column, a row and any other box.
#include "machine/draw/lane.h"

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

int32_t sheet_copy_plainly(const struct sheet *sheet, const struct blit *blit)
{
    const struct box shown = box_intersect(blit->to, sheet->canvas.clip);
    if (box_is_empty(shown) || box_is_empty(blit->from))
        return 0;
    const struct sheet own = *sheet; // which the compiler knows that painting cannot change
    const struct sampler first_column = sample_columns(blit, shown);
    struct sampler rows = sample_rows(blit, shown);
    for (int32_t y = shown.top; y < shown.bottom; y++) {
        const int32_t row = sampler_next(&rows);
        struct sampler columns = first_column;
        for (int32_t x = shown.left; x < shown.right && row != OFF_SHEET; x++) {
            const int32_t column = sampler_next(&columns);
            if (column != OFF_SHEET)
                sheet_paint_pixel(&own, (struct point){x, y}, sheet_entry(&own, column, row));
        }
    }
    return box_area(shown);
}

// A sampler that stays on the sheet, with any flip folded into its step.
struct walk {
    ptrdiff_t position, step;
};

// Moves `first` and `end` inwards, past the pixels of the screen that would sample off the sheet.
static inline struct walk walk_start(struct sampler sampler, int32_t *first, int32_t *end)
{
    for (; *first < *end && sampler.position < 0; ++*first)
        sampler.position += sampler.step;
    while (*first < *end &&
           sampler.position + (*end - 1 - *first) * sampler.step >= SHEET_SIZE * FIXED_ONE)
        --*end;
    if (sampler.mirror < 0)
        return (struct walk){(ptrdiff_t)sampler.position, (ptrdiff_t)sampler.step};
    return (struct walk){
        (ptrdiff_t)((int64_t)(sampler.mirror + 1) * FIXED_ONE - 1 - sampler.position),
        (ptrdiff_t)-sampler.step};
}

static inline ptrdiff_t walk_next(struct walk *walk)
{
    const ptrdiff_t coordinate = walk->position >> 16;
    walk->position += walk->step;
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

static inline struct picks choose_picks(struct walk *columns, int32_t count)
{
    struct picks picks = {{0}, 0};
    for (int32_t i = 0; i < count; i++) {
        const uint32_t column = (uint32_t)walk_next(columns);
        picks.bytes[i] = (uint8_t)(column >> 1);
        picks.high |= (column & 1) * 0xf << 4 * i;
    }
    return picks;
}

// A row of the sheet is fetched once for all the rows of the screen that repeat it.
static void copy_box(const struct sheet *sheet, struct walk columns, struct walk first_row,
                     struct box shown)
{
    const uint8_t *const pixels = sheet->pixels;
    struct staging staging;
    for (int32_t x = shown.left, width; x < shown.right; x += width) {
        width = lesser(lane_room(x), shown.right - x);
        const struct picks left = choose_picks(&columns, lesser(width, SPRITE_SIZE));
        const struct picks right = choose_picks(&columns, width - SPRITE_SIZE);
        struct walk rows = first_row;
        ptrdiff_t fetched = OFF_SHEET;
        strip picked = 0;
        for (int32_t y = 0; y < shown.bottom - shown.top; y++) {
            const ptrdiff_t row = walk_next(&rows);
            if (row != fetched) {
                picked = pick(&pixels[row * SCREEN_PITCH], &left);
                if (width > SPRITE_SIZE)
                    picked |= (strip)pick(&pixels[row * SCREEN_PITCH], &right) << 32;
            }
            fetched = row;
            bytes_store(staging.rows[y], STRIP_BYTES, picked);
        }
        lane_paint(sheet,
                   staged_lane(&staging, 0, (struct box){x, shown.top, x + width, shown.bottom}));
    }
}

// Walls in perspective are drawn a column at a time.
static void copy_column(const struct sheet *sheet, ptrdiff_t column, struct walk rows,
                        struct box shown)
{
    struct dabs dabs;
    dabs_prepare(&dabs, &sheet->canvas, shown.left, &sheet->machine->ram[ADDR_DRAW_PALETTE],
                 COLOUR_COUNT);
    const uint8_t *const source = sheet->pixels + (column >> 1);
    const uint32_t shift = 4 * (column & 1);
    uint8_t *const target = sheet->canvas.pixels + (shown.left >> 1);
    for (ptrdiff_t y = shown.top; y < shown.bottom; y++)
        dabs_paint(&dabs, (uint32_t)source[walk_next(&rows) * SCREEN_PITCH] >> shift & 0xf,
                   &target[y * SCREEN_PITCH]);
}

// And floors a row at a time.
static void copy_row(const struct sheet *sheet, struct walk columns, ptrdiff_t row,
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
        picked[x] = colours[walk_next(&columns)];

    const struct canvas canvas = sheet->canvas;
    const struct recolouring recolouring = recolouring_open(sheet->machine);
    for (int32_t x = block_start(shown.left); x < shown.right; x += BLOCK_PIXELS) {
        const struct block_ink ink = recolour(&recolouring, block_pack(&picked[x]));
        canvas_blend_block(&canvas, x, shown.top, ink.colours,
                           ink.mask & block_between(x, shown.left, shown.right));
    }
}

__attribute__((noinline)) void sheet_stretch(const struct sheet *sheet, const struct blit *blit)
{
    const struct box shown = box_intersect(blit->to, sheet->canvas.clip);
    struct box part = shown;
    struct walk columns = walk_start(sample_columns(blit, shown), &part.left, &part.right);
    struct walk rows = walk_start(sample_rows(blit, shown), &part.top, &part.bottom);
    if (box_is_empty(part))
        return;
    if (!sheet->patterned && part.right - part.left == 1)
        copy_column(sheet, walk_next(&columns), rows, part);
    else if (!sheet->patterned && part.bottom - part.top == 1)
        copy_row(sheet, columns, walk_next(&rows), part);
    else
        copy_box(sheet, columns, rows, part);
}
