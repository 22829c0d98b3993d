// Turns a picture into character cells, at any size. Where pixels must be dropped, those go first
// whose colour carries on next to them, so that thin lines and lettering remain.
#include "terminal/picture/mosaic.h"

#include <string.h>
#include <sys/param.h>

enum {
    BLACK = 0,
    LAST_PIXEL = PICTURE_SIZE - 1,
    BLOCK = 16, // cells that are laid at once, by vector instructions
};

// For each dot of a cell, its colour in each cell of a row.
struct row_dots {
    uint8_t colours[CELL_MAX_DOTS][LAYOUT_MAX_DISTINCT_COLUMNS];
};

static struct pixel_span span_of(int32_t dot, int32_t dots)
{
    const int32_t first = dot * PICTURE_SIZE / dots;
    return (struct pixel_span){(int16_t)first,
                               (int16_t)MAX(first, (dot + 1) * PICTURE_SIZE / dots - 1)};
}

void mosaic_init(struct mosaic *mosaic, enum display_mode mode, int32_t columns, int32_t rows)
{
    mosaic->dots = glyphs_dots(mode);
    mosaic->columns = columns;
    mosaic->rows = rows;
    for (int32_t x = 0; x < mosaic->columns * mosaic->dots.across; x++)
        mosaic->across[x] = span_of(x, mosaic->columns * mosaic->dots.across);
    for (int32_t one = 0; one < PICTURE_COLOURS; one++)
        for (int32_t other = 0; other < PICTURE_COLOURS; other++)
            mosaic->distance[one][other] =
                colours_distance(picture_palette[one], picture_palette[other]);
}

// The colour in a span of a line of pixels that is least like those on either side of the span, or
// the first if all carry on outside it. Brightness counts too, since most lettering is light on
// dark, but never for as much as a line on a plain ground.
static uint8_t most_missed(const struct mosaic *mosaic, const uint8_t *line, int32_t step,
                           struct pixel_span span)
{
    uint8_t best = line[step * span.first];
    if (span.last == span.first + 1 && line[step * span.last] == best)
        return best;
    const int32_t *from_before = mosaic->distance[line[step * MAX(span.first - 1, 0)]];
    const int32_t *from_after = mosaic->distance[line[step * MIN(span.last + 1, LAST_PIXEL)]];
    int32_t most = -1;
    int32_t losses = 0;
    for (int32_t at = span.first; at <= span.last; at++) {
        const uint8_t colour = line[step * at];
        const int32_t loss = MIN(from_before[colour], from_after[colour]);
        const int32_t worth = 2 * loss + mosaic->distance[BLACK][colour];
        losses += loss;
        if (worth > most) {
            best = colour;
            most = worth;
        }
    }
    return losses > 0 ? best : line[step * span.first];
}

static void sample_line(const struct mosaic *mosaic, const struct picture *picture,
                        struct pixel_span down, uint8_t dots[][LAYOUT_MAX_DISTINCT_COLUMNS])
{
    uint8_t merged[PICTURE_SIZE];
    const uint8_t *line = picture->pixels[down.first];
    if (down.last > down.first) {
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            merged[x] = most_missed(mosaic, (const uint8_t *)picture + x, PICTURE_SIZE, down);
        line = merged;
    }
    const int32_t columns = mosaic->columns, step = mosaic->dots.across;
    if (columns == PICTURE_SIZE && step == 1) {
        memcpy(dots[0], line, PICTURE_SIZE);
        return;
    }
    for (int32_t dot = 0; dot < step; dot++) {
        const struct pixel_span *across = mosaic->across + dot;
        if (columns * step >= PICTURE_SIZE) {
#pragma GCC unroll 4
            for (int32_t x = 0; x < columns; x++)
                dots[dot][x] = line[across[x * step].first];
            continue;
        }
        for (int32_t x = 0; x < columns; x++, across += step)
            dots[dot][x] = across->last > across->first ? most_missed(mosaic, line, 1, *across)
                                                        : line[across->first];
    }
}

// A cell has only two colours: changes its dots to the pair that suits them best.
static void keep_two_colours(const struct mosaic *mosaic, struct row_dots *dots, int32_t column,
                             int32_t count)
{
    uint8_t colours[CELL_MAX_DOTS + 1] = {0};
    int32_t colour_count = 0;
    for (uint32_t k = 0, seen = 0; k < (uint32_t)count; k++) {
        const uint8_t colour = colours[colour_count] = dots->colours[k][column];
        colour_count += !(seen >> colour & 1);
        seen |= 1U << colour;
    }
    uint8_t one = colours[0];
    uint8_t other = colours[0];
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < colour_count; i++)
        for (int32_t j = i + 1; j < colour_count; j++) {
            int32_t error = 0;
            for (int32_t k = 0; k < count; k++)
                error += MIN(mosaic->distance[colours[i]][dots->colours[k][column]],
                             mosaic->distance[colours[j]][dots->colours[k][column]]);
            one = error < least ? colours[i] : one;
            other = error < least ? colours[j] : other;
            least = MIN(least, error);
        }
    for (int32_t k = 0; k < count; k++) {
        uint8_t *dot = &dots->colours[k][column];
        *dot = mosaic->distance[one][*dot] <= mosaic->distance[other][*dot] ? one : other;
    }
}

// Makes the cells of a block, and marks as `crowded` those that have more than two colours.
static void lay_block(const struct row_dots *restrict dots, int32_t first, int32_t count,
                      cell *restrict cells, uint8_t *restrict crowded)
{
    const uint8_t *bases = &dots->colours[0][first];
    uint8_t others[BLOCK], patterns[BLOCK] = {0};
    memcpy(others, bases, BLOCK);
    memset(crowded, 0, BLOCK);
    for (int32_t k = 1; k < count; k++) {
        const uint8_t *colours = &dots->colours[k][first];
        const uint8_t bit = (uint8_t)(1 << k);
        for (int32_t i = 0; i < BLOCK; i++) {
            const uint8_t differs = (uint8_t) - (colours[i] != bases[i]);
            const uint8_t change = differs & (colours[i] ^ others[i]);
            crowded[i] |= (uint8_t) - (patterns[i] != 0) & change;
            others[i] ^= change;
            patterns[i] |= differs & bit;
        }
    }
    for (int32_t i = 0; i < BLOCK; i++)
        cells[i] = cell_make(bases[i], others[i], patterns[i]);
}

// Whether a pixel is missed depends on those next to it.
bool mosaic_row_is_stale(const struct mosaic *mosaic, const bool changed[PICTURE_SIZE], int32_t row)
{
    const struct pixel_span span = span_of(row, mosaic->rows);
    const int32_t last = MIN(span.last + 1, LAST_PIXEL);
    bool any = false;
    for (int32_t y = MAX(span.first - 1, 0); y <= last; y++)
        any |= changed[y];
    return any;
}

bool mosaic_repeats_row(const struct mosaic *mosaic, int32_t row)
{
    return mosaic->rows % PICTURE_SIZE == 0 && row % (mosaic->rows / PICTURE_SIZE) != 0;
}

void mosaic_lay_row(const struct mosaic *mosaic, const struct picture *picture, int32_t row,
                    cell *cells)
{
    static const uint8_t none[BLOCK];
    const struct dots shape = mosaic->dots;
    const int32_t count = shape.across * shape.down;
    struct row_dots dots = {0}; // the last block may reach past the row
    for (int32_t y = 0; y < shape.down; y++)
        sample_line(mosaic, picture, span_of(row * shape.down + y, mosaic->rows * shape.down),
                    &dots.colours[y * shape.across]);

    cell laid[LAYOUT_MAX_DISTINCT_COLUMNS];
    for (int32_t first = 0; first < mosaic->columns; first += BLOCK) {
        uint8_t crowded[BLOCK];
        lay_block(&dots, first, count, laid + first, crowded);
        if (memcmp(crowded, none, BLOCK) == 0)
            continue;
        for (int32_t i = 0; i < BLOCK; i++)
            if (crowded[i])
                keep_two_colours(mosaic, &dots, first + i, count);
        lay_block(&dots, first, count, laid + first, crowded);
    }
    memcpy(cells, laid, (size_t)mosaic->columns * sizeof *cells);
}
