// A landmark is a short, detailed stretch of a changed row. Each votes for where it came from.
#include "terminal/picture/scroll.h"

#include "terminal/picture/placement.h"
#include "terminal/picture/vector_loops.h"

enum {
    MAX_DOWN = 8, // steps; see grid_row_step()
    LANDMARK_CELLS = 8,
    LANDMARK_RUNS = 3, // fewer would be found all over the picture
    LANDMARKS_A_ROW = 3,
    MIN_VOTES = 2,
    SCROLL_COST = 20, // bytes
};

static bool is_landmark(const struct grid *grid, ptrdiff_t at)
{
    int32_t length = 0;
    for (int32_t run = 1; run < LANDMARK_RUNS && length < LANDMARK_CELLS; run++)
        length += grid->wanted.run_lengths[at + length];
    return length < LANDMARK_CELLS && grid->wanted.looks[at] != grid->previous.looks[at];
}

// In a narrow picture this reads into the next row too, which at worst casts a wrong vote.
static bool appears_near(const cell *landmark, const cell *row, int32_t column, int32_t columns)
{
    enum { PLACES = 2 * ALIGN_REACH };
    static_assert(PLACES + LANDMARK_CELLS <= GRID_SLACK, "it must not read past the frame");
    const cell *first =
        row + MAX(MIN(column - ALIGN_REACH, columns - LANDMARK_CELLS - PLACES + 1), 0);
    uint16_t found = 0;
    for (int32_t x = 0; x < PLACES; x++) {
        cell difference = 0;
#pragma GCC unroll 8
        for (int32_t i = 0; i < LANDMARK_CELLS; i++)
            difference |= first[x + i] ^ landmark[i];
        found |= (uint16_t)mask_of(difference == 0);
    }
    return found;
}

// A landmark that is still in its own row says nothing of the others.
static void vote(const struct grid *grid, int32_t row, int32_t column, int32_t *votes)
{
    const cell *landmark = grid->wanted.looks + grid_row(grid, row) + column;
    const int32_t columns = grid->columns;
    if (appears_near(landmark, grid->previous.looks + grid_row(grid, row), column, columns))
        return;
    for (int32_t steps = -MAX_DOWN; steps <= MAX_DOWN; steps++) {
        const int32_t from = row - steps * grid_row_step(grid);
        if (steps != 0 && from >= 0 && from < grid->placement.rows)
            votes[MAX_DOWN + steps] += appears_near(
                landmark, grid->previous.looks + grid_row(grid, from), column, columns);
    }
}

// How far down most of the changed details of the picture have come.
static int32_t likeliest_move(const struct grid *grid, const struct alignment *unscrolled)
{
    int32_t votes[2 * MAX_DOWN + 1] = {0};
    const int32_t stride = MAX(grid->columns / LANDMARKS_A_ROW, 1);
    const int32_t last = grid->columns - LANDMARK_CELLS;
    for (int32_t row = 0; row < grid->placement.rows; row += grid->column_width)
        for (int32_t x = 0; x <= last && unscrolled[row].cost > 0; x++) {
            const ptrdiff_t at = grid_row(grid, row) + x;
            if (grid->wanted.run_lengths[at] >= LANDMARK_CELLS) {
                x += grid->wanted.run_lengths[at] - LANDMARK_CELLS;
            } else if (is_landmark(grid, at)) {
                vote(grid, row, x, votes);
                x += stride;
            }
        }
    int32_t best = 0;
    for (int32_t i = 1; i <= 2 * MAX_DOWN; i++)
        if (votes[i] > votes[best])
            best = i;
    return votes[best] >= MIN_VOTES ? (best - MAX_DOWN) * grid_row_step(grid) : 0;
}

// The rows that a scroll leaves blank.
static struct row_band vacated(struct scroll scroll)
{
    if (scroll.down > 0)
        return (struct row_band){scroll.band.top - scroll.down, scroll.band.top};
    return (struct row_band){scroll.band.bottom, scroll.band.bottom - scroll.down};
}

// A band's `gains`, less the `losses` of the rows that it vacates. Both arrays are running totals.
static int32_t gain_of(struct scroll scroll, const int32_t *gains, const int32_t *losses)
{
    const struct row_band blank = vacated(scroll);
    return gains[scroll.band.bottom] - gains[scroll.band.top] -
           (losses[blank.bottom] - losses[blank.top]);
}

// Of the bands that end at one row, the best is either the shortest, or the previous row's best
// band made one row longer.
static struct scroll best_band(const int32_t *gains, const int32_t *losses, struct scroll widest)
{
    struct scroll best = {.down = 0};
    int32_t most = SCROLL_COST;
    struct scroll longer = widest;
    for (int32_t top = widest.band.top; top + abs(widest.down) <= widest.band.bottom; top++) {
        const struct scroll shortest = {{top, top + abs(widest.down)}, widest.down};
        longer.band.bottom = shortest.band.bottom;
        if (gain_of(shortest, gains, losses) > gain_of(longer, gains, losses))
            longer = shortest;
        if (gain_of(longer, gains, losses) > most) {
            best = longer;
            most = gain_of(best, gains, losses);
        }
    }
    return best;
}

static bool contains(struct row_band band, int32_t row)
{
    return row >= band.top && row < band.bottom;
}

struct scroll scroll_plan(const struct grid *grid, const struct alignment *unscrolled,
                          struct alignment *scrolled)
{
    const int32_t rows = grid->placement.rows;
    const int32_t down = likeliest_move(grid, unscrolled);
    const struct scroll widest = {{MAX(down, 0), rows + MIN(down, 0)}, down};
    if (down == 0)
        return widest;

    align_band(grid, widest.band, down, scrolled);
    const int32_t nothing = grid_unknown_row(grid);
    int32_t gains[PLACEMENT_MAX_ROWS + 1] = {0};
    int32_t losses[PLACEMENT_MAX_ROWS + 1] = {0};
    for (int32_t row = 0; row < rows; row++) {
        if (!contains(widest.band, row))
            scrolled[row] = unscrolled[row];
        gains[row + 1] = gains[row] + unscrolled[row].cost - scrolled[row].cost;
        losses[row + 1] = losses[row] + align_plain_cost(grid, row, nothing) - unscrolled[row].cost;
    }

    const struct scroll best = best_band(gains, losses, widest);
    for (int32_t row = 0; row < rows; row++)
        if (contains(vacated(best), row))
            scrolled[row] = align_row(grid, row, nothing);
        else if (!contains(best.band, row))
            scrolled[row] = unscrolled[row];
    return best;
}

// DL or IL, from the first column, where some terminals would put the cursor anyway.
static void edit_lines(struct text_output *output, int32_t row, int32_t count, const char *final)
{
    cursor_move(&output->cursor, (struct cell_position){row, 0}, NO_TABS, &output->bytes);
    csi_add(&output->bytes, count, final);
}

void scroll_rows(struct text_output *output, const struct grid *grid, struct scroll scroll)
{
    const struct row_band blank = vacated(scroll);
    const int32_t count = abs(scroll.down);
    const int32_t top = grid->placement.row;
    const int32_t lost = top + (scroll.down > 0 ? scroll.band.bottom - count : scroll.band.top);
    const int32_t last_rows = grid->caps.rows - count;

    // New lines must look like what is around the picture.
    const bool has_sides = grid->placement.columns < grid->caps.columns;
    const int32_t surround = surround_colour(&grid->caps);
    if (has_sides || grid->placement.rows < grid->caps.rows)
        sgr_set_erase_colour(&output->sgr, grid->colours, surround, &output->bytes);
    if (lost != last_rows)
        edit_lines(output, lost, count, "M");
    if (top + blank.top != last_rows)
        edit_lines(output, top + blank.top, count, "L");
    // Not even all terminals that erase in colour do so for new lines.
    for (int32_t row = blank.top; has_sides && surround != NO_COLOUR && row < blank.bottom; row++) {
        cursor_move(&output->cursor, (struct cell_position){top + row, 0}, NO_TABS, &output->bytes);
        buffer_add_text(&output->bytes, "\33[K");
    }

    memmove(output->shown + grid_row(grid, scroll.band.top),
            output->shown + grid_row(grid, scroll.band.top - scroll.down),
            (size_t)grid_row(grid, scroll.band.bottom - scroll.band.top) * sizeof(cell));
    cells_fill(output->shown + grid_row(grid, blank.top), count * grid->columns, CELL_UNKNOWN);
}
