// This is an edit distance, taken over the wanted row's runs of equal cells. Each lane is one
// offset between a run and the cells that are to become it; lane HOME has no offset. A run is free
// in a lane where those cells look right already, and changing lanes costs an edit. So a scrolling
// background, a layer in parallax and a moving sprite are all one case.
#include "terminal/picture/align.h"

#include "terminal/picture/placement.h"
#include "terminal/picture/vector_loops.h"

enum {
    LANES = 2 * ALIGN_REACH,
    HOME = ALIGN_REACH,
    PADDED = PLACEMENT_MAX_DISTINCT_COLUMNS + LANES
};

// Guesses in half bytes, fitted to real carts.
enum {
    SOLID_COST = 8,
    MIXED_COST = 11,
    LONG_COST = 2,
    FIRST_EDIT_COST = 9,
    EDIT_COST = 16,
    ERASE_COST = 8,
    TRIM_COST = 8,
    SPILL_COST = 3,
    OUT_OF_REACH = 1000,
};

// The row on the screen, with a margin of HOME cells on each side.
struct shown_row {
    cell looks[PADDED];
    int16_t run_lengths[PADDED];
};

struct aligned_run {
    int16_t start;
    int16_t best_lane;       // before this run
    int16_t switched[LANES]; // whether the cheapest path to each lane comes from best_lane
};

// A score is what a lane costs beyond the least, times LANES, plus its rank. So the lowest is the
// cheapest, and between equals has the smallest offset.
struct lanes {
    int16_t scores[LANES];
    int32_t least, best;
};

// The cheapest path through a row.
struct edit_search {
    struct aligned_run
        runs[PLACEMENT_MAX_DISTINCT_COLUMNS]; // the runs that an edit may come before
    int32_t count, last_lane, cost;
    bool erases; // the rest of the row, from runs[count] on
};

// Odd to the left of HOME, and even to the right.
static const int16_t ranks[LANES] = {31, 29, 27, 25, 23, 21, 19, 17, 15, 13, 11,
                                     9,  7,  5,  3,  1,  0,  2,  4,  6,  8,  10,
                                     12, 14, 16, 18, 20, 22, 24, 26, 28, 30};

static inline int16_t paint_cost(cell look, int16_t length)
{
    return (int16_t)(MIXED_COST - (mask_of(cell_is_solid(look)) & (MIXED_COST - SOLID_COST)) +
                     (mask_of(length > 1) & LONG_COST));
}

// All ones unless the run that is shown covers the wanted run with the same look.
static inline int16_t misses(cell look, int16_t length, cell shown, int16_t shown_length)
{
    return (int16_t)(mask_of(shown != look) | mask_of(shown_length < length));
}

static void load(struct shown_row *source, const struct grid *grid, int32_t from)
{
    const int32_t columns = grid->columns;
    const ptrdiff_t start = grid_row(grid, from);
    cell *looks =
        memcpy(source->looks + HOME, grid->previous.looks + start, (size_t)columns * sizeof *looks);
    int16_t *run_lengths = memcpy(source->run_lengths + HOME, grid->previous.run_lengths + start,
                                  (size_t)columns * sizeof *run_lengths);
    for (int32_t i = 0; i < HOME; i++) {
        source->looks[i] = CELL_UNKNOWN;
        source->run_lengths[i] = 0;
        looks[columns + i] = grid->blank;
        run_lengths[columns + i] = (int16_t)(HOME - i);
    }
    for (int32_t x = columns - 1; x >= 0 && looks[x] == grid->blank; x--)
        run_lengths[x] += HOME;
}

static void advance(struct lanes *restrict lanes, struct aligned_run *restrict run,
                    const struct shown_row *restrict source, cell look, int16_t length, bool blank)
{
    enum { SPILL_SCORE = SPILL_COST * LANES };
    const cell *looks = source->looks + run->start;
    const int16_t *run_lengths = source->run_lengths + run->start;
    const int16_t paint = (int16_t)(paint_cost(look, length) * LANES);
    const int16_t spared = (int16_t)(mask_of(blank) & paint); // where blanks are inserted
    const int16_t edit = (run->start ? EDIT_COST : FIRST_EDIT_COST) * LANES;
    const int16_t from = run->best_lane = (int16_t)lanes->best;
    const int16_t most_spill = (int16_t)((from - length) * SPILL_SCORE);
    int16_t lowest = INT16_MAX;
#pragma GCC unroll 4
    for (int32_t lane = 0; lane < LANES; lane++) {
        const int16_t miss = paint & misses(look, length, looks[lane], run_lengths[lane]);
        const int16_t spill = (int16_t)(most_spill - lane_numbers[lane] * SPILL_SCORE);
        const int16_t gap = (int16_t)(paint - (mask_of(looks[lane + length - 1] == look) & spared) +
                                      (spill & mask_of(spill > 0)));
        const int16_t stay = (int16_t)(lanes->scores[lane] + miss);
        const int16_t change =
            (int16_t)(edit + ranks[lane] + (lane_numbers[lane] < from ? gap : miss));
        run->switched[lane] = mask_of(change < stay);
        lanes->scores[lane] = least_of(change, stay);
        lowest = least_of(lowest, lanes->scores[lane]);
    }
    const int32_t rank = lowest & (LANES - 1);
#pragma GCC unroll 4
    for (int32_t lane = 0; lane < LANES; lane++)
        lanes->scores[lane] = (int16_t)(lanes->scores[lane] - (lowest - rank));
    lanes->least += (uint16_t)lowest / LANES;
    lanes->best = HOME + (rank / 2 ^ mask_of(rank % 2));
}

// Passes a run with no edit before it.
static void pass_run(struct lanes *restrict lanes, const struct shown_row *restrict source,
                     int32_t x, cell look, int16_t length)
{
    const int16_t paint = (int16_t)(paint_cost(look, length) * LANES);
#pragma GCC unroll 4
    for (int32_t lane = 0; lane < LANES; lane++) {
        const int16_t miss =
            paint & misses(look, length, source->looks[x + lane], source->run_lengths[x + lane]);
        lanes->scores[lane] = least_of((int16_t)(lanes->scores[lane] + miss), OUT_OF_REACH * LANES);
    }
}

// An edit can be made further into its run, as long as the cells that it passes look right.
static struct edit edit_at(const struct aligned_run *run, int32_t lane,
                           const struct shown_row *source, cell look, int32_t length)
{
    const int32_t cells = run->best_lane - lane;
    const int32_t at = run->start + run->best_lane;
    const int32_t right = source->looks[at] == look ? source->run_lengths[at] : 0;
    const int32_t leeway = MAX(MIN(right, length - MAX(cells, 0)), 0);
    return (struct edit){run->start, (int16_t)(run->start + leeway), (int16_t)cells};
}

// Traces the cheapest path back, collecting its edits. False if there are too many.
static bool trace(struct alignment *alignment, const struct grid *grid, int32_t row,
                  const struct shown_row *source, const struct edit_search *search)
{
    struct edit edits[ALIGN_MAX_EDITS];
    int32_t first = ALIGN_MAX_EDITS;
    int32_t lane = search->last_lane;
    for (int32_t count = search->count; count-- > 0;) {
        const struct aligned_run *run = &search->runs[count];
        if (!run->switched[lane] || lane == run->best_lane)
            continue;
        if (first == 0)
            return false;
        const ptrdiff_t at = grid_row(grid, row) + run->start;
        edits[--first] =
            edit_at(run, lane, source, grid->wanted.looks[at], grid->wanted.run_lengths[at]);
        lane = run->best_lane;
    }
    alignment->count = ALIGN_MAX_EDITS - first;
    memcpy(alignment->edits, edits + first, (size_t)alignment->count * sizeof *edits);
    return true;
}

// Whether both rows repeat the one above them, as in an enlarged picture.
static bool is_as_above(const struct grid *grid, int32_t row, int32_t from)
{
    const cell *shown = grid->previous.looks + grid_row(grid, from);
    return row % grid_row_step(grid) != 0 &&
           memcmp(shown, shown - grid->columns, (size_t)grid->columns * sizeof *shown) == 0;
}

// What the run that starts at `at` costs to paint, over the cells from `over` on.
static inline int16_t cost_over(const struct grid *grid, ptrdiff_t at, ptrdiff_t over)
{
    const cell look = grid->wanted.looks[at];
    const int16_t length = grid->wanted.run_lengths[at];
    return (int16_t)(paint_cost(look, length) & misses(look, length, grid->previous.looks[over],
                                                       grid->previous.run_lengths[over]));
}

int32_t align_plain_cost(const struct grid *grid, int32_t row, int32_t from)
{
    const int32_t columns = grid->columns;
    const ptrdiff_t at = grid_row(grid, row), over = grid_row(grid, from);
    if (memcmp(grid->wanted.looks + at, grid->previous.looks + over,
               (size_t)columns * sizeof(cell)) == 0)
        return 0;
    int16_t costs[BLOCK_LANES] = {0};
    for (int32_t x = 1; x < columns; x += BLOCK_LANES)
        for (int32_t i = 0; i < BLOCK_LANES; i++) {
            const int16_t starts_run = mask_of(grid->wanted.run_lengths[at + x + i - 1] == 1) &
                                       mask_of(lane_numbers[i] < (int16_t)(columns - x));
            costs[i] =
                (int16_t)(costs[i] + (starts_run & cost_over(grid, at + x + i, over + x + i)));
        }
    int32_t cost = cost_over(grid, at, over);
    for (int32_t i = 0; i < BLOCK_LANES; i++)
        cost += costs[i];
    return cost / 2;
}

static void search_runs(struct edit_search *search, const struct grid *grid, int32_t row,
                        const struct shown_row *source)
{
    const cell *looks = grid->wanted.looks + grid_row(grid, row);
    const int16_t *lengths = grid->wanted.run_lengths + grid_row(grid, row);
    struct lanes lanes = {.best = HOME};
    for (int32_t lane = 0; lane < LANES; lane++)
        lanes.scores[lane] = lane == HOME ? 0 : OUT_OF_REACH * LANES;
    int32_t count = 0, erased_cost = OUT_OF_REACH, erased_run = 0;
    for (int32_t x = 0; x < grid->columns; x += lengths[x]) {
        const cell look = looks[x];
        const int32_t at = x + lanes.best;
        // An edit can wait for as long as the best lane is right, unless it is cheaper here.
        if ((x > 0) & (look != grid->blank) &
            !misses(look, lengths[x], source->looks[at], source->run_lengths[at])) {
            pass_run(&lanes, source, x, look, lengths[x]);
        } else {
            erased_run = lanes.least + ERASE_COST < erased_cost ? count : erased_run;
            erased_cost = MIN(erased_cost, lanes.least + ERASE_COST);
            search->runs[count].start = (int16_t)x;
            advance(&lanes, &search->runs[count++], source, look, lengths[x], look == grid->blank);
        }
        erased_cost += mask_of(look != grid->blank) & paint_cost(look, lengths[x]);
    }
    search->erases = grid->blank != CELL_UNKNOWN && erased_cost < lanes.least;
    search->cost = search->erases ? erased_cost : lanes.least;
    search->count = search->erases ? erased_run : count;
    search->last_lane = search->erases ? search->runs[erased_run].best_lane : lanes.best;
}

struct alignment align_row(const struct grid *grid, int32_t row, int32_t from)
{
    const struct alignment plain = {align_plain_cost(grid, row, from), .erase_from = grid->columns};
    if (2 * plain.cost <= FIRST_EDIT_COST)
        return plain;
    struct shown_row source;
    load(&source, grid, from);
    struct edit_search search;
    search_runs(&search, grid, row, &source);

    const int32_t erase_from = search.erases ? search.runs[search.count].start : grid->columns;
    struct alignment best = {search.cost / 2, .erase_from = erase_from};
    if (search.last_lane < HOME && !grid_reaches_right_edge(grid))
        best.cost += TRIM_COST / 2;
    const bool pays = best.cost < plain.cost;
    return pays && trace(&best, grid, row, &source, &search) ? best : plain;
}

void align_band(const struct grid *grid, struct row_band band, int32_t down,
                struct alignment *alignments)
{
    for (int32_t row = band.top; row < band.bottom; row++)
        alignments[row] = row > band.top && is_as_above(grid, row, row - down)
                              ? alignments[row - 1]
                              : align_row(grid, row, row - down);
}
