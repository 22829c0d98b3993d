// Phrases that stand side by side make a line, which gets one row, so a menu's pointer stays beside
// its item. If two lines collide the lower moves down, or at the bottom the higher moves up.
#include "lettering/typeset.h"

#include <stdlib.h>

enum {
    NO_ROW = -1,
    WORD_BITS = 64,
    HYSTERESIS = 3 * SUBPIXELS / 2, // text may shake so far out of its row, and stay in it
};

// A set of columns, with a bit for each.
struct columns {
    uint64_t words[TYPESET_MAX_COLUMNS / WORD_BITS];
};

struct line {
    int32_t middle, row;
    struct columns taken;
};

struct cell_grid {
    int32_t columns, rows;
    int32_t line_count;
    struct line lines[PHRASE_LIMIT]; // from the top down
    struct columns taken[TYPESET_MAX_ROWS];
};

static struct columns columns_between(int32_t first, int32_t end)
{
    struct columns columns = {0};
    for (int32_t x = greater(first, 0); x < lesser(end, TYPESET_MAX_COLUMNS); x++)
        columns.words[x / WORD_BITS] |= UINT64_C(1) << x % WORD_BITS;
    return columns;
}

static bool collide(const struct columns *one, const struct columns *other)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < sizeof one->words / sizeof *one->words; i++)
        shared |= one->words[i] & other->words[i];
    return shared;
}

static void take(struct columns *taken, const struct columns *more)
{
    for (size_t i = 0; i < sizeof taken->words / sizeof *taken->words; i++)
        taken->words[i] |= more->words[i];
}

// A phrase's columns and one more, so that two phrases do not run together.
static struct columns columns_of(const struct phrase *phrase)
{
    return columns_between(phrase->column, phrase->column + phrase->length + 1);
}

static int32_t best_column(const struct cell_grid *grid, const struct phrase *phrase)
{
    // All in 1/256ths of a cell.
    enum { UNIT = 2 * PICTURE_SIZE };
    const int32_t left = 2 * phrase->left * grid->columns;
    const int32_t slack = 2 * (phrase->right - 1) * grid->columns - left - phrase->length * UNIT;
    const int32_t indent = phrase->alignment == ALIGN_LEFT    ? 0
                           : phrase->alignment == ALIGN_RIGHT ? slack
                                                              : slack / 2;
    return clamp((left + indent + UNIT / 2) / UNIT, 0, grid->columns - phrase->length);
}

static int32_t row_at(const struct cell_grid *grid, int32_t middle)
{
    return clamp(middle * grid->rows / (SUBPIXELS * PICTURE_SIZE), 0, grid->rows - 1);
}

static int32_t best_row(const struct cell_grid *grid, const struct phrase *phrase)
{
    const int32_t previous = phrase->previous ? phrase->previous->row : NO_ROW;
    const bool stays = previous >= row_at(grid, phrase->middle - HYSTERESIS) &&
                       previous <= row_at(grid, phrase->middle + HYSTERESIS);
    return stays ? previous : row_at(grid, phrase->middle);
}

// Moves a phrase by up to two cells to avoid the `taken` columns, as when a key's name is wider
// than its button's glyph. False if that is not enough.
static bool fit_beside(const struct cell_grid *grid, struct phrase *phrase,
                       const struct columns *taken)
{
    static const int32_t nudges[] = {0, 1, -1, 2, -2};
    const int32_t best = phrase->column;
    for (size_t i = 0; i < sizeof nudges / sizeof *nudges; i++) {
        phrase->column = clamp(best + nudges[i], 0, grid->columns - phrase->length);
        const struct columns wanted = columns_of(phrase);
        if (!collide(&wanted, taken))
            return true;
    }
    phrase->column = best;
    return false;
}

// Adds a phrase to a line at its height that has room, or to a new line. Returns the line's index.
static int32_t join_line(struct cell_grid *grid, struct phrase *phrase)
{
    int32_t index = grid->line_count - 1;
    while (index >= 0 && phrase->middle - grid->lines[index].middle <= SUBPIXELS &&
           !fit_beside(grid, phrase, &grid->lines[index].taken))
        index--;
    if (index < 0 || phrase->middle - grid->lines[index].middle > SUBPIXELS) {
        index = grid->line_count++;
        grid->lines[index] = (struct line){phrase->middle, .row = best_row(grid, phrase)};
    }
    const struct columns wanted = columns_of(phrase);
    take(&grid->lines[index].taken, &wanted);
    return index;
}

static void separate_lines(struct cell_grid *grid)
{
    struct line *lines = grid->lines;
    for (int32_t i = 0; i < grid->line_count; i++)
        for (int32_t above = 0; above < i; above++)
            if (lines[above].row >= lines[i].row && collide(&lines[above].taken, &lines[i].taken))
                lines[i].row = lines[above].row + 1;
    for (int32_t i = grid->line_count; i-- > 0;) {
        lines[i].row = lesser(lines[i].row, grid->rows - 1);
        for (int32_t below = i + 1; below < grid->line_count; below++)
            if (lines[below].row <= lines[i].row && collide(&lines[below].taken, &lines[i].taken))
                lines[i].row = lines[below].row - 1;
    }
}

// A phrase of symbols alone moves no word aside. It takes its line's row, if there is room there.
static void place_symbols(struct cell_grid *grid, struct phrase *phrase)
{
    int32_t row = best_row(grid, phrase);
    for (int32_t i = 0; i < grid->line_count; i++)
        if (abs(grid->lines[i].middle - phrase->middle) <= SUBPIXELS)
            row = grid->lines[i].row;
    if (row < 0)
        return;
    for (int32_t nudge = 0; nudge <= 1 && phrase->column - nudge >= 0; nudge++) {
        const int32_t column = phrase->column - nudge;
        const struct columns wanted = columns_between(column, column + phrase->length);
        if (!collide(&wanted, &grid->taken[row])) {
            take(&grid->taken[row], &wanted);
            phrase->row = row;
            phrase->column = column;
            return;
        }
    }
}

static int by_place(const void *a, const void *b)
{
    const struct phrase *one = a, *other = b;
    return one->middle != other->middle ? one->middle - other->middle
           : one->left != other->left   ? one->left - other->left
                                        : one->first - other->first;
}

void typeset_phrases(struct phrases *phrases, int32_t columns, int32_t rows)
{
    struct cell_grid grid = {.columns = columns, .rows = rows};
    int32_t line_of[PHRASE_LIMIT];
    qsort(phrases->all, (size_t)phrases->count, sizeof *phrases->all, by_place);
    for (int32_t i = 0; i < phrases->count; i++) {
        struct phrase *phrase = &phrases->all[i];
        phrase->column = best_column(&grid, phrase);
        line_of[i] = phrase->has_word && phrase->length <= columns ? join_line(&grid, phrase) : -1;
    }
    separate_lines(&grid);
    for (int32_t i = 0; i < phrases->count; i++) {
        struct phrase *phrase = &phrases->all[i];
        phrase->row = line_of[i] < 0 ? NO_ROW : greater(grid.lines[line_of[i]].row, NO_ROW);
        const struct columns used =
            columns_between(phrase->column, phrase->column + phrase->length);
        if (phrase->row != NO_ROW)
            take(&grid.taken[phrase->row], &used);
    }
    for (int32_t i = 0; i < phrases->count; i++)
        if (!phrases->all[i].has_word && phrases->all[i].length <= columns)
            place_symbols(&grid, &phrases->all[i]);
}
