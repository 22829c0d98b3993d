#include "app/picker/list.h"

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

static int32_t count_of(const struct list *list)
{
    return (int32_t)list->rows.count;
}

static bool can_choose(const struct list *list, int32_t row)
{
    return row >= 0 && row < count_of(list) && list->rows.at[row]->kind < ITEM_HEADING;
}

struct item *list_current(const struct list *list)
{
    return can_choose(list, list->cursor) ? list->rows.at[list->cursor] : NULL;
}

static void go_near(struct list *list, int32_t row, int32_t direction)
{
    row = MAX(MIN(row, count_of(list) - 1), 0);
    while (!can_choose(list, row) && row + direction >= 0 && row + direction < count_of(list))
        row += direction;
    while (!can_choose(list, row) && row - direction >= 0 && row - direction < count_of(list))
        row -= direction;
    list->cursor = row;
}

void list_choose(struct list *list, const char *path)
{
    list->has_chosen = path != NULL;
    list->chosen_path = path_format("%s", path ? path : "");
    list->chosen_section = NULL;
}

void list_move(struct list *list, int32_t step)
{
    go_near(list, list->cursor + step, step < 0 ? -1 : 1);
    const struct item *item = list_current(list);
    if (!item)
        return;
    list_choose(list, item->path);
    list->chosen_section = item->section;
}

void list_find_cursor(struct list *list)
{
    int32_t found = -1;
    for (int32_t i = 0; list->has_chosen && i < count_of(list); i++) {
        const struct item *item = list->rows.at[i];
        if (strcmp(item->path, list->chosen_path.text) == 0 &&
            (found < 0 || item->section == list->chosen_section))
            found = i;
    }
    const int32_t height = list->cursor - list->top;
    go_near(list, found >= 0 ? found : list->has_chosen ? list->cursor : 0, 1);
    list->top = list->has_chosen ? list->cursor - height : 0;
}

// Headings and notes beside the cursor show too, since it cannot go to them.
void list_scroll(struct list *list, int32_t height)
{
    int32_t first = list->cursor, last = list->cursor;
    while (first > 0 && !can_choose(list, first - 1))
        first--;
    while (last + 1 < count_of(list) && !can_choose(list, last + 1))
        last++;
    list->top = MAX(MIN(list->top, first), MIN(last - height + 1, list->cursor));
    list->top = MAX(MIN(list->top, count_of(list) - height), 0);
}

bool list_edit_search(struct list *list, const struct key *key)
{
    char *search = list->search;
    const size_t old_length = strlen(search);
    size_t length = old_length;
    if (key->code == K_BACKSPACE) {
        while (length > 0 && ((uint8_t)search[--length] & 0xc0) == 0x80) // a whole character
            continue;
        search[length] = '\0';
    } else if (key->code == K_ESCAPE || (key->code == 'u' && key->modifiers & MOD_CTRL)) {
        search[0] = '\0';
    } else if (!(key->modifiers & MOD_CTRL) && length + strlen(key->text) < SEARCH_SIZE) {
        snprintf(search + length, SEARCH_SIZE - length, "%s", key->text);
    }
    return strlen(search) != old_length;
}
