#include "app/picker/list.h"

#include <sys/param.h>

#include "app/play/text_page.h"

enum {
    FILTER_ROW = 1,
    FIRST_ROW = 2,
    ROWS_BELOW = 3, // the bottom of the frame, the caption and the footer
    MARGIN = 1,
    MARK_WIDTH = 2,
    GAP = 2,
    NARROWEST_LIST = 36,
    SMALLEST_PICTURE_ROWS = 6,
};

static size_t count_of(const struct list *list)
{
    return list->catalogue.count;
}

static bool passes(const struct list *list, size_t index)
{
    return !list->filter[0] || item_matches(&list->catalogue.items[index], list->filter);
}

// How many pass the filter before the item at `end`.
static int32_t count_passing(const struct list *list, size_t end)
{
    int32_t count = 0;
    for (size_t i = 0; i < end; i++)
        count += passes(list, i);
    return count;
}

// The item at a position among those that pass, or the nearest; NULL if there is none.
static struct catalogue_item *item_at(const struct list *list, int32_t position)
{
    struct catalogue_item *item = NULL;
    for (size_t i = 0; i < count_of(list) && (!item || position >= 0); i++) {
        if (passes(list, i)) {
            item = &list->catalogue.items[i];
            position--;
        }
    }
    return item;
}

static int32_t cursor_position(const struct list *list)
{
    return list->chosen ? count_passing(list, (size_t)(list->chosen - list->catalogue.items)) : 0;
}

const struct catalogue_item *list_current(const struct list *list)
{
    return list->chosen ? list->chosen : item_at(list, 0);
}

static bool edit_filter(char filter[FILTER_SIZE], const struct key *key)
{
    size_t length = strlen(filter);
    if (key->code == K_BACKSPACE) {
        while (length > 0 && ((uint8_t)filter[--length] & 0xc0) == 0x80) // a whole character
            continue;
        filter[length] = '\0';
    } else if (key->code == K_ESCAPE || (key->code == 'u' && key->modifiers & MOD_CTRL)) {
        filter[0] = '\0';
    } else if (key->text[0] && !(key->modifiers & MOD_CTRL) &&
               length + strlen(key->text) < FILTER_SIZE) {
        snprintf(filter + length, FILTER_SIZE - length, "%s", key->text);
        return true;
    }
    return false;
}

// A narrower filter starts at its first match; with a wider one the cursor stays where it is.
void list_take_key(struct list *list, const struct key *key)
{
    const int32_t step = scroll_step(key, list->visible_rows);
    if (step != 0)
        list->chosen = item_at(list, cursor_position(list) + step);
    else if (edit_filter(list->filter, key))
        list->chosen = NULL;
}

void list_choose(struct list *list, const char *name)
{
    for (size_t i = 0; i < count_of(list); i++) {
        struct catalogue_item *item = &list->catalogue.items[i];
        if (strcmp(item->name, name) != 0)
            continue;
        catalogue_read(&list->catalogue, item);
        list->chosen = passes(list, i) ? item : NULL;
    }
}

bool list_read_on(struct list *list, micros deadline)
{
    struct catalogue *catalogue = &list->catalogue;
    if (catalogue->read_count == catalogue->count)
        return false;
    while (catalogue->read_count < catalogue->count && clock_now() < deadline)
        catalogue_read(catalogue, &catalogue->items[catalogue->read_count++]);
    return true;
}

static void draw_item(const struct catalogue_item *item, struct page *page, int32_t row,
                      int32_t width, bool is_current)
{
    const enum page_style style = is_current                  ? PAGE_REVERSE
                                  : item->is_broken           ? PAGE_DIM
                                  : item->kind == ITEM_FOLDER ? PAGE_BOLD
                                                              : PAGE_PLAIN;
    const char *name = path_name(item->name);
    const struct path stand_in = item->kind == ITEM_FOLDER
                                     ? path_format("%s/", name)
                                     : path_format("%.*s", (int)path_stem_length(name), name);
    const char *author = item->is_broken ? "(unreadable)" : item->author;
    const int32_t author_column = author ? MARK_WIDTH + (width - MARK_WIDTH) * 3 / 5 : width;
    page_write(page, row, 0, width, style, item->kind == ITEM_RECENT ? "*" : "");
    page_write(page, row, MARK_WIDTH, author_column - MARK_WIDTH - (author ? GAP : 0), style,
               item->title ? item->title : stand_in.text);
    if (author)
        page_write(page, row, author_column, width - author_column, is_current ? style : PAGE_DIM,
                   author);
}

static void draw_items(struct list *list, struct page *page, int32_t width, int32_t count)
{
    const int32_t cursor = cursor_position(list), rows = list->visible_rows;
    list->top = MAX(MIN(MIN(list->top, cursor), count - rows), MAX(cursor - rows + 1, 0));
    int32_t position = 0;
    for (size_t i = 0; i < count_of(list) && position < list->top + rows; i++) {
        if (!passes(list, i) || position++ < list->top)
            continue;
        struct catalogue_item *item = &list->catalogue.items[i];
        catalogue_read(&list->catalogue, item);
        draw_item(item, page, FIRST_ROW + position - 1 - list->top, width, position - 1 == cursor);
    }
    if (count == 0)
        page_write(page, FIRST_ROW, MARK_WIDTH, width - MARK_WIDTH, PAGE_DIM,
                   count_of(list) ? "Nothing matches." : "There are no carts here.");
}

// As large a square as leaves room for the list, but no larger than shows every pixel; or nothing.
static struct area picture_area(const struct page *page)
{
    const int32_t room = page->columns - NARROWEST_LIST - GAP - 1;
    const int32_t rows = MIN(MIN(page->rows - FIRST_ROW - ROWS_BELOW, room / 2), PICTURE_SIZE / 2);
    if (rows < SMALLEST_PICTURE_ROWS)
        return (struct area){0};
    return (struct area){page->columns - 1 - 2 * rows, FIRST_ROW, 2 * rows, rows};
}

static void draw_heading(const struct list *list, struct page *page, const char *heading,
                         int32_t count)
{
    const size_t read = list->catalogue.read_count, all = count_of(list);
    char tally[NOTICE_SIZE];
    int length =
        snprintf(tally, sizeof tally, " %d/%d ", count ? cursor_position(list) + 1 : 0, count);
    if (list->filter[0] && read < all)
        length += snprintf(tally + length, sizeof tally - (size_t)length, "(searched %zu%%) ",
                           100 * read / all);
    page_write(page, 0, 0, page->columns, PAGE_REVERSE, path_format(" %s", heading).text);
    page_write(page, 0, page->columns - length, length, PAGE_REVERSE, tally);
}

void list_draw(struct list *list, struct page *page, const char *heading, const char *footer)
{
    const struct area area = picture_area(page);
    const int32_t width = area.rows ? area.column - GAP : page->columns;
    const int32_t count = count_passing(list, count_of(list));
    list->visible_rows = MAX(page->rows - FIRST_ROW - ROWS_BELOW, 1);
    const struct catalogue_item *current = list_current(list);
    if (current) // reading it may show it to be a zip that acts as a folder
        catalogue_read(&list->catalogue, &list->catalogue.items[current - list->catalogue.items]);
    if (list->preview.item != current)
        preview_make(&list->preview, &list->catalogue, current);

    draw_heading(list, page, heading, count);
    if (list->filter[0])
        page_write(page, FILTER_ROW, 0, width, PAGE_BOLD,
                   path_format(" Filter: %s_", list->filter).text);
    else
        page_write(page, FILTER_ROW, 0, width, PAGE_DIM, " Type to filter.");
    draw_items(list, page, width, count);
    page_place_picture(page, area, &list->preview.picture);
    page_write(page, page->rows - 2, MARGIN, page->columns, PAGE_PLAIN, list->preview.caption.text);
    page_write(page, page->rows - 1, MARGIN, page->columns, PAGE_DIM, footer);
}
