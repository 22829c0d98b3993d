// Packs what a character cell looks like into one number, whichever glyph it was painted with.
#ifndef TP8_TERMINAL_PICTURE_CELL_H
#define TP8_TERMINAL_PICTURE_CELL_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// A cell's "look" is a background colour (paper), a foreground colour (ink), and what is drawn in
// the ink: a pattern or a letter. A cell is divided into at most eight dots, counted in reading
// order, and a pattern has a bit set for each inked dot. Cells that look alike are equal.
typedef uint32_t cell;

#define CELL_UNKNOWN UINT32_MAX // equal to no real cell

enum {
    CELL_COLOUR_BITS = 11,
    CELL_COLOUR_MASK = (1 << CELL_COLOUR_BITS) - 1,
    CELL_MAX_DOTS = 8,
    CELL_PATTERNS = 1 << CELL_MAX_DOTS, // a letter is this plus its number in lettering/
};

static inline cell cell_make(int32_t paper, int32_t ink, int32_t pattern)
{
    return (cell)((pattern << CELL_COLOUR_BITS | ink) << CELL_COLOUR_BITS | paper);
}

static inline cell cell_solid(int32_t colour)
{
    return cell_make(colour, colour, 0);
}

static inline int32_t cell_paper(cell look)
{
    return (int32_t)(look & CELL_COLOUR_MASK);
}

static inline int32_t cell_ink(cell look)
{
    return (int32_t)(look >> CELL_COLOUR_BITS & CELL_COLOUR_MASK);
}

static inline int32_t cell_pattern(cell look)
{
    return (int32_t)(look >> 2 * CELL_COLOUR_BITS);
}

static inline bool cell_is_solid(cell look)
{
    return cell_pattern(look) == 0;
}

static inline bool cell_is_letter(cell look)
{
    return cell_pattern(look) >= CELL_PATTERNS;
}

static inline void cells_fill(cell *cells, int32_t count, cell look)
{
    for (int32_t i = 0; i < count; i++)
        cells[i] = look;
}

// The first place from `at` on where two rows differ, or `count`.
static inline int32_t cells_next_unlike(const cell *one, const cell *other, int32_t at,
                                        int32_t count)
{
    enum { STRIDE = 8 };
    if (at < count && one[at] != other[at])
        return at;
    while (at + STRIDE <= count && memcmp(one + at, other + at, STRIDE * sizeof *one) == 0)
        at += STRIDE;
    while (at < count && one[at] == other[at])
        at++;
    return at;
}

// For each cell, the length of the run of equal cells that starts at it and goes right.
static inline void cells_measure_runs(const cell *cells, int32_t count, int16_t *run_lengths)
{
    enum { STRIDE = 16 }; // a stretch of this many in one run takes a few vector instructions
    int32_t length = run_lengths[count - 1] = 1;
    for (int32_t end = count - 1; end > 0; end -= STRIDE) {
        const int32_t start = end > STRIDE ? end - STRIDE : 0;
        if (end >= STRIDE &&
            memcmp(cells + start, cells + start + 1, STRIDE * sizeof *cells) == 0) {
            length += STRIDE;
            for (int32_t i = 0; i < STRIDE; i++)
                run_lengths[start + i] = (int16_t)(length - i);
            continue;
        }
        for (int32_t i = end - 1; i >= start; i--) {
            length = 1 + (length & -(cells[i] == cells[i + 1]));
            run_lengths[i] = (int16_t)length;
        }
    }
}

#endif
