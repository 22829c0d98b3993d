// Finds the cells that differ from the wanted picture, and lists them by their colours.
#include "terminal/picture/patches.h"

enum { NO_ROW = -1 };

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
        const bool adjoins = (start == end) & (start > 0);
        end = start + 1;
        while (end < columns && wanted[end] == look && shown[end] != look)
            end++;
        patches->all[++patches->count] = (struct patch){.colours = cell_colours(look),
                                                        .look = look,
                                                        .row = (int16_t)row,
                                                        .start = (int16_t)start,
                                                        .end = (int16_t)end,
                                                        .pending = true,
                                                        .adjoins = adjoins};
    }
}

static void put_first_in_list(struct patches *patches, struct patch *patch)
{
    const int32_t base = cell_base(patch->look);
    const int32_t other = cell_other(patch->look);
    struct patch **list = &patches->lists[MIN(base, other)][MAX(base, other)];
    patches->solids_pending[base] += base == other;
    // A solid colour is its own partner, until they have all been listed.
    patches->needs.partners[base] |= 1U << other;
    patches->needs.partners[other] |= 1U << base;
    patch->next = *list;
    *list = patch;
}

void patches_find(struct patches *patches, const struct scene *scene, const cell *shown,
                  struct band band)
{
    patches->count = 0;
    for (int32_t row = band.top; row < band.bottom; row++)
        find_in_row(patches, scene, shown + scene_row(scene, row), row);
    patches->all[0] = patches->all[patches->count + 1] = (struct patch){.row = NO_ROW};

    patches->needs = (struct needs){0};
    memset(patches->lists, 0, sizeof patches->lists);
    memset(patches->solids_pending, 0, sizeof patches->solids_pending);
    for (int32_t i = 1; i <= patches->count; i++)
        put_first_in_list(patches, &patches->all[i]);
    for (int32_t colour = 0; colour < PICTURE_COLOURS; colour++) {
        patches->needs.solids |= patches->needs.partners[colour] & 1U << colour;
        patches->needs.partners[colour] &= ~(1U << colour);
    }
}
