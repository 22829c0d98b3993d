// Finds the cells that differ from the wanted picture, and lists them by their colours.
#include "terminal/picture/patches.h"

enum { NO_ROW = -1 };

bool patches_open(struct patches *patches, size_t cells)
{
    patches->all = calloc(cells + 2, sizeof *patches->all);
    patches->pairs = calloc(cells, sizeof *patches->pairs);
    patches->pair_index = calloc(COLOUR_LIMIT, sizeof *patches->pair_index);
    return patches->all && patches->pairs && patches->pair_index;
}

void patches_close(struct patches *patches)
{
    free(patches->all);
    free(patches->pairs);
    free(patches->pair_index);
}

static void find_in_row(struct patches *patches, const struct scene *scene, const cell *shown,
                        int32_t row)
{
    const int32_t columns = scene->columns;
    const cell *wanted = scene->wanted.looks + scene_row(scene, row);
    if (memcmp(wanted, shown, (size_t)columns * sizeof *shown) == 0)
        return;
    for (int32_t end = 0; end < columns;) {
        const int32_t start = cells_next_unlike(wanted, shown, end, columns);
        if (start == columns)
            return;
        const cell look = wanted[start];
        const bool adjoins = start == end && start > 0 && !cell_is_sign(wanted[start - 1]);
        end = start + 1;
        while (end < columns && wanted[end] == look && shown[end] != look)
            end++;
        if (cell_is_sign(look))
            continue;
        patches->all[++patches->count] = (struct patch){.look = look,
                                                        .row = (int16_t)row,
                                                        .start = (int16_t)start,
                                                        .end = (int16_t)end,
                                                        .pending = true,
                                                        .adjoins = adjoins};
    }
}

static struct colour_work *work_for(struct patches *patches, int32_t colour)
{
    struct colour_work *work = &patches->work[colour];
    if (!work->is_listed)
        patches->colours[patches->colour_count++] = (int16_t)colour;
    work->is_listed = true;
    return work;
}

struct pair *patches_pair(const struct patches *patches, int32_t one, int32_t other)
{
    const int32_t lower = MIN(one, other), higher = MAX(one, other);
    if (higher == NO_COLOUR || patches->pair_index[lower][higher] >= patches->pair_count)
        return NULL;
    struct pair *pair = &patches->pairs[patches->pair_index[lower][higher]];
    return pair->colours[0] == lower && pair->colours[1] == higher ? pair : NULL;
}

static struct pair *add_pair(struct patches *patches, int32_t lower, int32_t higher)
{
    patches->pair_index[lower][higher] = (uint16_t)patches->pair_count;
    struct pair *pair = &patches->pairs[patches->pair_count++];
    *pair = (struct pair){.colours = {(int16_t)lower, (int16_t)higher}};
    for (int32_t side = 0; side < 2; side++) {
        struct colour_work *work = work_for(patches, pair->colours[side]);
        pair->next[side] = work->pairs;
        work->pairs = pair;
        work->pairs_pending++;
    }
    return pair;
}

static void put_first_in_list(struct patches *patches, const struct scene *scene,
                              struct patch *patch)
{
    const int32_t paper = cell_paper(patch->look), ink = cell_ink(patch->look);
    struct patch **list;
    if (paper == ink) {
        struct colour_work *work = work_for(patches, paper);
        work->solids_pending++;
        list = &work->solids;
    } else {
        struct pair *pair = patches_pair(patches, paper, ink);
        if (!pair)
            pair = add_pair(patches, MIN(paper, ink), MAX(paper, ink));
        pair->is_paper[paper > ink] |= !scene_may_invert(scene, patch->look);
        list = &pair->patches;
    }
    patch->next = *list;
    *list = patch;
}

void patches_find(struct patches *patches, const struct scene *scene, const cell *shown,
                  struct band band)
{
    for (int32_t i = 0; i < patches->colour_count; i++)
        patches->work[patches->colours[i]] = (struct colour_work){0};
    patches->count = patches->pair_count = patches->colour_count = patches->first_pending = 0;
    for (int32_t row = band.top; row < band.bottom; row++)
        find_in_row(patches, scene, shown + scene_row(scene, row), row);
    patches->all[0] = patches->all[patches->count + 1] = (struct patch){.row = NO_ROW};
    for (int32_t i = 1; i <= patches->count; i++)
        put_first_in_list(patches, scene, &patches->all[i]);
}
