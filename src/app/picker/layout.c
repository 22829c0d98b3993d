#include "app/picker/layout.h"

#include <string.h>
#include <sys/param.h>

#include "app/picker/marks.h"

enum {
    SEARCH_ROW = 1,
    TITLE_ROW = 2,
    ROWS_BELOW = 2, // the caption and the footer
    MARGIN = 1,
    MARK_WIDTH = 3,
    GAP = 2,
    SHORTEST_AUTHOR = 6,
    NARROWEST_LIST = 36,
    SMALLEST_PICTURE_ROWS = 6,
};

static const struct {
    int32_t column;
    const char *name;
} tabs[TAB_COUNT] = {{0, " Library "}, {20, " Featured "}, {30, " New "}, {35, " Search "}};

enum { SPLORE_COLUMN = 12, TAB_HINT_COLUMN = 46 };

// As large a square as leaves room for the list, but no larger than shows every pixel; or nothing.
static struct area picture_area(const struct page *page)
{
    const int32_t room = page->columns - NARROWEST_LIST - GAP - 1;
    const int32_t rows =
        MIN(MIN(page->rows - TITLE_ROW - ROWS_BELOW - 1, room / 2), PICTURE_SIZE / 2);
    if (rows < SMALLEST_PICTURE_ROWS)
        return (struct area){0};
    return (struct area){page->columns - 1 - 2 * rows, TITLE_ROW, 2 * rows, rows};
}

static int32_t list_width(const struct page *page)
{
    const struct area area = picture_area(page);
    return area.rows ? area.column - GAP : page->columns;
}

static int32_t first_row(const struct list *list)
{
    return TITLE_ROW + (list->title.text[0] != '\0');
}

int32_t layout_list_height(const struct page *page, const struct list *list)
{
    return MAX(page->rows - first_row(list) - ROWS_BELOW - 1, 1);
}

// The end of a path says most, so it is the start that is cut off.
static void write_end(struct page *page, int32_t row, int32_t column, int32_t width,
                      enum page_style style, const char *text)
{
    const int32_t excess = page_text_width(text) - width;
    page_write(page, row, column, width, style,
               excess > 0 ? path_format("..%s", page_text_beyond(text, excess + 2)).text : text);
}

static void draw_tabs(struct page *page, const struct picker_screen *screen)
{
    const struct list *list = screen->list;
    for (enum tab tab = 0; tab < (screen->has_tabs ? TAB_COUNT : TAB_LIBRARY + 1); tab++)
        page_write(page, 0, tabs[tab].column, page_text_width(tabs[tab].name),
                   tab == screen->tab ? PAGE_REVERSE : PAGE_PLAIN, tabs[tab].name);
    if (screen->has_tabs) {
        page_write(page, 0, SPLORE_COLUMN, tabs[TAB_FEATURED].column - SPLORE_COLUMN, PAGE_DIM,
                   "Splore:");
        page_write(page, 0, TAB_HINT_COLUMN, page->columns, PAGE_DIM, "(Tab switches)");
    }
    if (!list->title.text[0] || list->rows.count == 0)
        return;
    const size_t count = list->rows.count - (list->rows.at[list->rows.count - 1]->kind > ITEM_CART);
    const struct message tally =
        message_format("%zu/%zu", MIN((size_t)list->cursor + 1, count), count);
    const int32_t width = page_text_width(tally.text);
    page_write(page, 0, MAX(page->columns - width, 0), width, PAGE_DIM, tally.text);
}

static int32_t detail_column(const struct page *page, const struct list *list)
{
    return MAX(list_width(page) - MARGIN - page_text_width(list->detail.text), 0);
}

static void draw_search_and_title(struct page *page, const struct picker_screen *screen)
{
    const struct list *list = screen->list;
    const int32_t width = list_width(page) - MARGIN, detail = detail_column(page, list);
    if (list->search[0])
        write_end(page, SEARCH_ROW, MARGIN, width, PAGE_BOLD,
                  message_format("Search: %s_", list->search).text);
    else
        page_write(page, SEARCH_ROW, MARGIN, width, PAGE_DIM,
                   screen->tab == TAB_LIBRARY ? "Type to search." : "Type to search the BBS.");
    if (!list->title.text[0])
        return;
    const int32_t column = list->can_go_back ? MARK_WIDTH : MARGIN;
    page_write(page, TITLE_ROW, MARGIN, 1, PAGE_BOLD, "<");
    write_end(page, TITLE_ROW, column, detail - column - 1, PAGE_BOLD, list->title.text);
    page_write(page, TITLE_ROW, detail, list_width(page) - detail, PAGE_DIM, list->detail.text);
}

static struct path text_of(const struct item *item)
{
    if (item->kind == ITEM_FOLDER)
        return path_format("%s/", item->name);
    if (item->title)
        return path_format("%s", item->title);
    return path_format("%.*s", (int)path_stem_length(item->name), item->name);
}

// The author has what room the title leaves.
static void draw_item(struct page *page, const struct picker_screen *screen, int32_t row,
                      const struct item *item)
{
    const int32_t width = list_width(page);
    const struct path text = text_of(item);
    if (item->kind == ITEM_HEADING) {
        page_write(page, row, MARGIN, width - MARGIN, PAGE_BOLD, text.text);
        return;
    }
    const bool is_current = item == list_current(screen->list);
    const bool is_minor = item->is_broken || item->kind == ITEM_PARTS || item->kind == ITEM_NOTE;
    const enum page_style style = is_current ? PAGE_REVERSE : is_minor ? PAGE_DIM : PAGE_PLAIN;
    page_write(page, row, 0, width, style, marks_find(screen->favourites, item) ? " *" : "");
    page_write(page, row, MARK_WIDTH, width - MARK_WIDTH, style, text.text);
    const char *author = item->is_broken ? "(unreadable)"
                         : item->is_part ? "(a part)"
                                         : item->author;
    if (!author)
        return;
    const int32_t wanted = page_text_width(author);
    const int32_t room = width - MARK_WIDTH - page_text_width(text.text) - GAP - MARGIN;
    if (room >= MIN(wanted, SHORTEST_AUTHOR))
        page_write(page, row, width - MARGIN - MIN(wanted, room), MIN(wanted, room),
                   is_current ? style : PAGE_DIM, author);
}

void layout_draw(struct page *page, const struct picker_screen *screen)
{
    const struct list *list = screen->list;
    draw_tabs(page, screen);
    draw_search_and_title(page, screen);
    const int32_t shown =
        MIN(layout_list_height(page, list), (int32_t)list->rows.count - list->top);
    for (int32_t i = 0; i < shown; i++)
        draw_item(page, screen, first_row(list) + i, list->rows.at[list->top + i]);
    if (list->rows.count == 0)
        page_write_paragraph(page, first_row(list) + 1, MARGIN, list_width(page) - MARGIN,
                             PAGE_PLAIN, list->notice.text);
    page_place_picture(page, picture_area(page), screen->picture);
    const struct item *item = list_current(list);
    const char *caption = screen->caption;
    if (item && !item->is_broken && strchr("/~", caption[0]))
        write_end(page, page->rows - 2, MARGIN, page->columns - MARGIN, PAGE_PLAIN, caption);
    else
        page_write(page, page->rows - 2, MARGIN, page->columns, PAGE_PLAIN, caption);
    page_write(page, page->rows - 1, MARGIN, page->columns, PAGE_DIM, screen->footer);
}

struct hit layout_hit(const struct page *page, const struct list *list, int32_t column, int32_t row)
{
    for (enum tab tab = 0; row == 0 && tab < TAB_COUNT; tab++)
        if (column >= tabs[tab].column &&
            column < tabs[tab].column + page_text_width(tabs[tab].name))
            return (struct hit){HIT_TAB, (int32_t)tab};
    if (row < TITLE_ROW || row >= first_row(list) + layout_list_height(page, list))
        return (struct hit){HIT_NOTHING, 0};
    if (column >= list_width(page))
        return (struct hit){row < TITLE_ROW + picture_area(page).rows ? HIT_PICTURE : HIT_NOTHING,
                            0};
    if (row < first_row(list))
        return (struct hit){column < detail_column(page, list) ? HIT_TITLE : HIT_DETAIL, 0};
    const int32_t number = list->top + row - first_row(list);
    const bool is_item =
        (size_t)number < list->rows.count && list->rows.at[number]->kind < ITEM_HEADING;
    return (struct hit){is_item ? HIT_ROW : HIT_NOTHING, number};
}
