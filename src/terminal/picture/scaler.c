#include "terminal/picture/scaler.h"

#include <stdlib.h>

#include "terminal/picture/dither.h"
#include "terminal/picture/glyphs.h"
#include "terminal/picture/placement.h"

enum {
    SAMPLE_BITS = 4,
    SAMPLES = 1 << SAMPLE_BITS, // across a dot, each way
    MAX_COLUMNS = PLACEMENT_MAX_DISTINCT_COLUMNS,
    MAX_DOTS_ACROSS = 2,
    LEVEL_BITS = 5, // of each channel, in the key of the cache of nearest colours
    LANES = 8,      // cells that are worked on at once
};

typedef int16_t lanes __attribute__((vector_size(2 * LANES)));
typedef uint16_t unsigned_lanes __attribute__((vector_size(2 * LANES)));

// The pixels that a dot covers along one axis, and how many samples fall on each.
struct dot_span {
    uint8_t pixels[SAMPLES], weights[SAMPLES];
};

struct scaled_axis {
    struct dot_span dots[MAX_COLUMNS];
    int32_t longest; // shorter spans end in weights of 0
};

// A line of pixels, scaled across: each channel of each dot, for every column of cells.
struct narrowed_line {
    uint16_t dots[MAX_DOTS_ACROSS][LIGHT_CHANNELS][MAX_COLUMNS];
};

struct scaler {
    const struct colours *colours;
    struct dots dots;
    int32_t columns, rows;
    struct scaled_axis across, down;
    light palette[PICTURE_COLOURS];
    uint8_t levels[LIGHT_MOST + 1];
    uint16_t nearest[1 << LIGHT_CHANNELS * LEVEL_BITS]; // a cache: the colour plus 1, or else 0
    struct dither dither;
    struct narrowed_line lines[PICTURE_SIZE];
    cell cells[];
};

static void plan_axis(struct scaled_axis *axis, int32_t dots)
{
    for (int32_t dot = 0; dot < dots; dot++) {
        struct dot_span *span = &axis->dots[dot];
        int32_t count = 0;
        for (int32_t sample = dot * SAMPLES; sample < (dot + 1) * SAMPLES; sample++) {
            const int32_t pixel = (2 * sample + 1) * PICTURE_SIZE / (2 * SAMPLES * dots);
            if (count == 0 || span->pixels[count - 1] != pixel)
                span->pixels[count++] = (uint8_t)pixel;
            span->weights[count - 1]++;
        }
        axis->longest = greater(axis->longest, count);
    }
}

struct scaler *scaler_new(const struct placement *placement, const struct colours *colours)
{
    const size_t cells = (size_t)placement->columns * (size_t)placement->rows;
    struct scaler *scaler = calloc(1, sizeof *scaler + cells * sizeof(cell));
    if (!scaler)
        return NULL;
    scaler->colours = colours;
    scaler->dots = glyphs_dots(placement->mode);
    scaler->columns = placement->columns;
    scaler->rows = placement->rows;
    plan_axis(&scaler->across, scaler->columns * scaler->dots.across);
    plan_axis(&scaler->down, scaler->rows * scaler->dots.down);
    for (int32_t colour = 0; colour < PICTURE_COLOURS; colour++)
        scaler->palette[colour] = light_from_rgb(picture_palette[colours->stand_in[colour]]);
    for (int32_t level = 1; level < 1 << LEVEL_BITS; level++) {
        const uint16_t least = (uint16_t)light_from_rgb((uint32_t)level << (8 - LEVEL_BITS));
        memset(scaler->levels + least, level, sizeof scaler->levels - least);
    }
    return scaler;
}

__attribute__((noinline)) static void look_up_colour(struct scaler *scaler, uint32_t key)
{
    uint32_t rgb = 0;
    for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++) {
        const uint32_t level = key >> channel * LEVEL_BITS & ((1 << LEVEL_BITS) - 1);
        rgb |= (2 * level + 1) << (7 - LEVEL_BITS) << 8 * channel;
    }
    scaler->nearest[key] = (uint16_t)(1 + colours_nearest(scaler->colours, rgb));
}

static inline int32_t colour_of(struct scaler *scaler, int32_t blue, int32_t green, int32_t red)
{
    const uint8_t *levels = scaler->levels;
    const uint32_t key =
        (uint32_t)((levels[red] << LEVEL_BITS | levels[green]) << LEVEL_BITS | levels[blue]);
    if (!scaler->nearest[key])
        look_up_colour(scaler, key);
    return scaler->nearest[key] - 1;
}

static void narrow_line(struct scaler *scaler, const struct picture *picture, int32_t y)
{
    light pixels[PICTURE_SIZE];
    dither_flatten_line(&scaler->dither, picture, scaler->palette, y, pixels);
    const int32_t step = scaler->dots.across, longest = scaler->across.longest;
    for (int32_t dot = 0; dot < step; dot++) {
        uint16_t(*channels)[MAX_COLUMNS] = scaler->lines[y].dots[dot];
        for (int32_t column = 0, columns = scaler->columns; column < columns; column++) {
            const struct dot_span *span = &scaler->across.dots[column * step + dot];
            light sum = pixels[span->pixels[0]] * span->weights[0] +
                        pixels[span->pixels[1]] * span->weights[1];
            for (int32_t i = 2; i < longest; i++)
                sum += pixels[span->pixels[i]] * span->weights[i];
            const light mean = light_mean(sum, SAMPLE_BITS);
#pragma GCC unroll 3
            for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++)
                channels[channel][column] = (uint16_t)(mean >> 16 * channel);
        }
    }
}

// The dots of LANES cells side by side.
struct cell_block {
    int32_t count;
    lanes dots[CELL_MAX_DOTS][LIGHT_CHANNELS];
};

static void load_block(struct cell_block *block, const struct scaler *scaler, int32_t row,
                       int32_t column)
{
    block->count = 0;
    for (int32_t y = 0; y < scaler->dots.down; y++) {
        const struct dot_span *span = &scaler->down.dots[row * scaler->dots.down + y];
        for (int32_t x = 0; x < scaler->dots.across; x++, block->count++) {
            unsigned_lanes sums[LIGHT_CHANNELS] = {0};
            for (int32_t i = 0; i < SAMPLES && span->weights[i]; i++) {
#pragma GCC unroll 3
                for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++) {
                    unsigned_lanes amounts;
                    memcpy(&amounts, &scaler->lines[span->pixels[i]].dots[x][channel][column],
                           sizeof amounts);
                    sums[channel] += amounts * span->weights[i];
                }
            }
#pragma GCC unroll 3
            for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++)
                block->dots[block->count][channel] = (lanes)(sums[channel] >> SAMPLE_BITS);
        }
    }
}

static inline lanes choose(lanes condition, lanes if_true, lanes if_false)
{
    return (condition & if_true) | (~condition & if_false);
}

// Each cell's dots in two groups, cut at the middle of the channel that varies most.
struct dot_split {
    lanes pattern, count;                            // of the group that is higher in that channel
    lanes high[LIGHT_CHANNELS], low[LIGHT_CHANNELS]; // sums
};

static struct dot_split split_block(const struct cell_block *block)
{
    struct dot_split split = {0};
    lanes widest = {0}, middle = {0}, is_chosen[LIGHT_CHANNELS];
#pragma GCC unroll 3
    for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++) {
        lanes least = block->dots[0][channel], most = least;
        for (int32_t dot = 0; dot < block->count; dot++) {
            const lanes amount = block->dots[dot][channel];
            least = choose(amount < least, amount, least);
            most = choose(amount > most, amount, most);
        }
        is_chosen[channel] = most - least >= widest;
        widest = choose(is_chosen[channel], most - least, widest);
        middle = choose(is_chosen[channel], (least + most) >> 1, middle);
    }
    for (int32_t dot = 0; dot < block->count; dot++) {
        const lanes *amounts = block->dots[dot];
        const lanes is_high =
            choose(is_chosen[2], amounts[2], choose(is_chosen[1], amounts[1], amounts[0])) > middle;
        split.pattern |= is_high & (int16_t)(1 << dot);
        split.count -= is_high;
#pragma GCC unroll 3
        for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++) {
            split.high[channel] += is_high & amounts[channel];
            split.low[channel] += ~is_high & amounts[channel];
        }
    }
    return split;
}

// A sum of `count` dots, times this and shifted down by 16, is their mean.
static const int32_t reciprocals[CELL_MAX_DOTS + 1] = {0,     65536, 32768, 21846, 16384,
                                                       13108, 10923, 9363,  8192};

static inline int32_t mean_colour(struct scaler *scaler, const lanes sums[LIGHT_CHANNELS],
                                  int32_t lane, int32_t count)
{
    const int32_t share = reciprocals[count];
    return colour_of(scaler, sums[0][lane] * share >> 16, sums[1][lane] * share >> 16,
                     sums[2][lane] * share >> 16);
}

static void scale_block(struct scaler *scaler, int32_t row, int32_t column)
{
    struct cell_block block;
    load_block(&block, scaler, row, column);
    const struct dot_split split = split_block(&block);
    cell *cells = scaler->cells + row * scaler->columns + column;
    for (int32_t lane = 0; lane < lesser(LANES, scaler->columns - column); lane++) {
        const int32_t count = split.count[lane];
        const int32_t one = mean_colour(scaler, split.low, lane, block.count - count);
        const int32_t other = count ? mean_colour(scaler, split.high, lane, count) : one;
        // One octant by itself may have no glyph, but the other seven have.
        const int32_t excess = 2 * count - block.count;
        const bool is_lone_octant = abs(excess) == CELL_MAX_DOTS - 2;
        cells[lane] = colours_cell(scaler->colours, one, other, split.pattern[lane],
                                   (1 << block.count) - 1, is_lone_octant ? -excess : excess);
    }
}

static bool any_between(const bool lines[PICTURE_SIZE], int32_t first, int32_t last)
{
    first = greater(first, 0);
    return memchr(lines + first, true, (size_t)(lesser(last + 1, PICTURE_SIZE) - first));
}

const cell *scaler_scale(struct scaler *scaler, const struct picture *picture,
                         const bool changed[PICTURE_SIZE])
{
    if (any_between(changed, 0, PICTURE_SIZE))
        dither_find(&scaler->dither, picture);
    bool narrowed[PICTURE_SIZE];
    for (int32_t y = 0; y < PICTURE_SIZE; y++) {
        narrowed[y] = any_between(changed, y - DITHER_REACH, y + DITHER_REACH);
        if (narrowed[y])
            narrow_line(scaler, picture, y);
    }
    for (int32_t row = 0; row < scaler->rows; row++)
        if (any_between(narrowed, row * PICTURE_SIZE / scaler->rows,
                        (row + 1) * PICTURE_SIZE / scaler->rows))
            for (int32_t column = 0; column < scaler->columns; column += LANES)
                scale_block(scaler, row, column);
    return scaler->cells;
}

int32_t scaler_average(struct scaler *scaler, int32_t column, int32_t top, int32_t bottom)
{
    int32_t sums[LIGHT_CHANNELS] = {0};
    for (int32_t y = top; y < bottom; y++)
        for (int32_t dot = 0; dot < scaler->dots.across; dot++)
            for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++)
                sums[channel] += scaler->lines[y].dots[dot][channel][column];
    const int32_t count = (bottom - top) * scaler->dots.across;
    return colour_of(scaler, sums[0] / count, sums[1] / count, sums[2] / count);
}
