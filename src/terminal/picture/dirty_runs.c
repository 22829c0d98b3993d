#include "terminal/picture/dirty_runs.h"

enum { NO_ROW = -1 };

bool dirty_runs_open(struct dirty_runs *dirty, size_t cells)
{
    dirty->all = calloc(cells + 2, sizeof *dirty->all);
    dirty->pairs = calloc(cells, sizeof *dirty->pairs);
    dirty->pair_index = calloc(COLOUR_LIMIT, sizeof *dirty->pair_index);
    return dirty->all && dirty->pairs && dirty->pair_index;
}

void dirty_runs_close(struct dirty_runs *dirty)
{
    free(dirty->all);
    free(dirty->pairs);
    free(dirty->pair_index);
}

static void find_in_row(struct dirty_runs *dirty, const struct grid *grid, const cell *shown,
                        int32_t row)
{
    const int32_t columns = grid->columns;
    const cell *wanted = grid->wanted.looks + grid_row(grid, row);
    if (memcmp(wanted, shown, (size_t)columns * sizeof *shown) == 0)
        return;
    for (int32_t end = 0; end < columns;) {
        const int32_t start = cells_next_unlike(wanted, shown, end, columns);
        if (start == columns)
            return;
        const cell look = wanted[start];
        const bool adjoins = start == end && start > 0 && !cell_is_letter(wanted[start - 1]);
        end = start + 1;
        while (end < columns && wanted[end] == look && shown[end] != look)
            end++;
        if (cell_is_letter(look))
            continue;
        dirty->all[++dirty->count] = (struct dirty_run){.look = look,
                                                        .row = (int16_t)row,
                                                        .start = (int16_t)start,
                                                        .end = (int16_t)end,
                                                        .pending = true,
                                                        .adjoins = adjoins};
    }
}

static struct colour_work *work_for(struct dirty_runs *dirty, int32_t colour)
{
    struct colour_work *work = &dirty->work[colour];
    if (!work->is_listed)
        dirty->colours[dirty->colour_count++] = (int16_t)colour;
    work->is_listed = true;
    return work;
}

struct colour_pair *dirty_runs_pair(const struct dirty_runs *dirty, int32_t one, int32_t other)
{
    const int32_t lower = MIN(one, other), higher = MAX(one, other);
    if (higher == NO_COLOUR || dirty->pair_index[lower][higher] >= dirty->pair_count)
        return NULL;
    struct colour_pair *pair = &dirty->pairs[dirty->pair_index[lower][higher]];
    return pair->colours[0] == lower && pair->colours[1] == higher ? pair : NULL;
}

static struct colour_pair *add_pair(struct dirty_runs *dirty, int32_t lower, int32_t higher)
{
    dirty->pair_index[lower][higher] = (uint16_t)dirty->pair_count;
    struct colour_pair *pair = &dirty->pairs[dirty->pair_count++];
    *pair = (struct colour_pair){.colours = {(int16_t)lower, (int16_t)higher}};
    for (int32_t side = 0; side < 2; side++) {
        struct colour_work *work = work_for(dirty, pair->colours[side]);
        pair->next[side] = work->pairs;
        work->pairs = pair;
        work->pairs_pending++;
    }
    return pair;
}

static void put_first_in_list(struct dirty_runs *dirty, const struct grid *grid,
                              struct dirty_run *run)
{
    const int32_t paper = cell_paper(run->look), ink = cell_ink(run->look);
    struct dirty_run **list;
    if (paper == ink) {
        struct colour_work *work = work_for(dirty, paper);
        work->solids_pending++;
        list = &work->solids;
    } else {
        struct colour_pair *pair = dirty_runs_pair(dirty, paper, ink);
        if (!pair) {
            pair = add_pair(dirty, MIN(paper, ink), MAX(paper, ink));
            pair->first = grid_cursor(grid, run->row, run->start);
        }
        pair->is_paper[paper > ink] |= !grid_may_invert(grid, run->look);
        list = &pair->runs;
    }
    run->next = *list;
    *list = run;
}

void dirty_runs_find(struct dirty_runs *dirty, const struct grid *grid, const cell *shown,
                     struct row_band band)
{
    for (int32_t i = 0; i < dirty->colour_count; i++)
        dirty->work[dirty->colours[i]] = (struct colour_work){0};
    dirty->count = dirty->pair_count = dirty->colour_count = dirty->first_pending = 0;
    for (int32_t row = band.top; row < band.bottom; row++)
        find_in_row(dirty, grid, shown + grid_row(grid, row), row);
    dirty->all[0] = dirty->all[dirty->count + 1] = (struct dirty_run){.row = NO_ROW};
    for (int32_t i = 1; i <= dirty->count; i++)
        put_first_in_list(dirty, grid, &dirty->all[i]);
}
