#include "app/picker/browser.h"

#include <stdlib.h>
#include <strings.h>

#include "app/picker/parts.h"

enum {
    SMALL_FOLDER = 500,                // items; it is read before it is shown, if that is quick
    FIRST_READING = 100 * MILLISECOND, // which is this long
    ROWS_INTERVAL = 250 * MILLISECOND, // between showings of what a search has found
};

// Carts that were played come before these, in their order.
enum { RANK_FOLDER = INT32_MAX - 2, RANK_CART, RANK_PART };

static void visit(struct walk *walk, struct folder *folder)
{
    if (!folder || folder->visit == walk->number)
        return;
    if (walk->count == walk->capacity) {
        const size_t capacity = 2 * walk->capacity + 1;
        struct folder **folders = realloc(walk->folders, capacity * sizeof(struct folder *));
        if (!folders)
            return;
        walk->folders = folders;
        walk->capacity = capacity;
    }
    folder->visit = walk->number;
    walk->folders[walk->count++] = folder;
}

static void visit_item(struct browser *browser, const struct item *item)
{
    if (browser->walk.is_deep && item->kind == ITEM_FOLDER)
        visit(&browser->walk, catalogue_folder_of(&browser->catalogue, item));
}

static void list_next(struct browser *browser)
{
    struct folder *folder = browser->walk.folders[browser->walk.listed_count++];
    struct problem ignored; // opening the folder will report it
    catalogue_list(&browser->catalogue, folder, &ignored);
    for (size_t i = 0; i < folder->items.count; i++)
        visit_item(browser, folder->items.at[i]);
}

// Reading a zip may show it to be a folder.
static void read_item(struct browser *browser, struct item *item)
{
    catalogue_read(&browser->catalogue, item);
    visit_item(browser, item);
}

static void read_next(struct browser *browser)
{
    struct folder *folder = browser->walk.folders[browser->walk.read_count];
    if (folder->read_count == folder->items.count) {
        browser->walk.read_count++;
        return;
    }
    read_item(browser, folder->items.at[folder->read_count++]);
    if (folder->read_count == folder->items.count && folder != browser->home)
        parts_find(&folder->items);
}

static bool is_reading(const struct browser *browser)
{
    return browser->walk.read_count < browser->walk.count;
}

// Names come before titles, as they cost so much less.
static void work(struct browser *browser, micros deadline)
{
    while (is_reading(browser) && clock_now() < deadline) {
        if (browser->walk.listed_count < browser->walk.count)
            list_next(browser);
        else
            read_next(browser);
    }
}

static bool wants_subfolders(const struct browser *browser)
{
    return browser->list.search[0] || browser->open->is_flat;
}

static void start_walk(struct browser *browser)
{
    struct walk *walk = &browser->walk;
    *walk = (struct walk){walk->folders, .capacity = walk->capacity, .number = walk->number + 1,
                          .is_deep = wants_subfolders(browser)};
    visit(walk, browser->open);
    if (walk->count > 0)
        list_next(browser);
    if (browser->open->items.count <= SMALL_FOLDER)
        work(browser, clock_now() + FIRST_READING);
}

// A cart on the first screen may be there twice, and in a folder too.
static bool is_repeat(const struct browser *browser, const struct item *item)
{
    const struct marks *marks = &browser->marks;
    if (browser->open != browser->home ||
        !(marks_find(&marks->played, item) || marks_find(&marks->favourites, item)))
        return false;
    const struct items *home = &browser->home->items;
    for (size_t i = 0; i < home->count && home->at[i] != item; i++)
        if (strcmp(item_key(home->at[i]), item_key(item)) == 0)
            return true;
    return false;
}

static bool belongs(const struct browser *browser, const struct item *item)
{
    const char *search = browser->list.search;
    const bool is_wanted =
        item->kind == ITEM_CART || (item->kind == ITEM_FOLDER && !browser->open->is_flat);
    return is_wanted && (!search[0] || (item_matches(item, search) && !is_repeat(browser, item)));
}

// A cart that the user has started a game from is no mere part.
static int32_t rank_of(const struct browser *browser, const struct item *item)
{
    const struct item *played = marks_find(&browser->marks.played, item);
    if (played && browser->sorts_by_played)
        return played->rank;
    if (item->is_part && !played && !marks_find(&browser->marks.favourites, item))
        return RANK_PART;
    return item->kind == ITEM_FOLDER ? RANK_FOLDER : RANK_CART;
}

static int by_rank_and_title(const void *first, const void *second)
{
    const struct item *a = *(const struct item *const *)first,
                      *b = *(const struct item *const *)second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    const int order = strcasecmp(item_text(a), item_text(b));
    return order ? order : strcmp(a->path, b->path);
}

// The parts come last. Outside a search, one row stands for them until it is chosen.
static void fold_parts(struct browser *browser)
{
    struct items *rows = &browser->list.rows;
    size_t count = 0;
    while (count < rows->count && rows->at[rows->count - 1 - count]->rank == RANK_PART)
        count++;
    if (count == 0 || browser->list.search[0] || browser->shows_parts)
        return;
    rows->count -= count;
    const struct message title =
        message_format("Show %zu %s", count, count == 1 ? "part of a game" : "parts of games");
    struct item *row = items_add_new(&browser->parts_row, ITEM_PARTS, "parts", title.text);
    if (row)
        items_add(rows, row);
}

static void add_found_rows(struct browser *browser)
{
    struct items *rows = &browser->list.rows;
    for (size_t i = 0; i < browser->walk.listed_count; i++) {
        const struct items *items = &browser->walk.folders[i]->items;
        for (size_t j = 0; j < items->count; j++) {
            if (!belongs(browser, items->at[j]))
                continue;
            items->at[j]->rank = rank_of(browser, items->at[j]);
            items_add(rows, items->at[j]);
        }
    }
    if (rows->count > 0)
        qsort(rows->at, rows->count, sizeof(struct item *), by_rank_and_title);
    fold_parts(browser);
}

static struct message title_of(const struct browser *browser)
{
    struct message title = {""};
    for (const struct folder *folder = browser->open; folder && folder != browser->home;
         folder = folder->came_from)
        title = message_format("%s%s%s", path_name(folder->real_path), title.text[0] ? "/" : "",
                               title.text);
    return title.text[0] ? title : message_format("Everything");
}

static void describe(struct browser *browser)
{
    struct list *list = &browser->list;
    size_t read = 0, all = 0;
    for (size_t i = 0; is_reading(browser) && i < browser->walk.listed_count; i++) {
        read += browser->walk.folders[i]->read_count;
        all += browser->walk.folders[i]->items.count;
    }
    list->detail = all > 0 ? message_format("reading, %zu%%", 100 * read / all)
                           : message_format("by %s (Ctrl-S)",
                                            browser->sorts_by_played ? "last played" : "title");
    list->notice = message_format("%s", is_reading(browser) ? "Looking..."
                                        : list->search[0]   ? "Nothing matches."
                                                            : "There are no carts here.");
}

void browser_make_rows(struct browser *browser)
{
    struct list *list = &browser->list;
    if (browser->walk.is_deep != wants_subfolders(browser) || browser->walk.count == 0)
        start_walk(browser);
    list->rows.count = 0;
    items_free(&browser->parts_row);
    const bool is_first_screen = browser->open == browser->home && !list->search[0];
    for (size_t i = 0; is_first_screen && i < browser->home->items.count; i++)
        if (browser->home->items.at[i]->kind != ITEM_NO_GAME)
            items_add(&list->rows, browser->home->items.at[i]);
    if (!is_first_screen)
        add_found_rows(browser);
    list_find_cursor(list);
    list->title = is_first_screen ? (struct message){""} : title_of(browser);
    list->can_go_back = browser->open->came_from != NULL;
    describe(browser);
    browser->next_rows = browser->walk.is_deep ? clock_now() + ROWS_INTERVAL : NEVER;
}

// The rows of a folder are put in order only once, so that they do not keep shifting.
bool browser_read_on(struct browser *browser, micros deadline)
{
    if (!is_reading(browser))
        return false;
    work(browser, deadline);
    if (!is_reading(browser) || clock_now() >= browser->next_rows)
        browser_make_rows(browser);
    else
        describe(browser);
    return true;
}

void browser_read_shown(struct browser *browser, int32_t height)
{
    struct list *list = &browser->list;
    list_scroll(list, height);
    bool has_stray = false;
    for (size_t i = (size_t)list->top; i < list->rows.count && height-- > 0; i++) {
        read_item(browser, list->rows.at[i]);
        has_stray |= list->rows.at[i]->kind == ITEM_NO_GAME;
    }
    if (has_stray)
        browser->next_rows = 0;
}

static void walk_again(struct browser *browser)
{
    browser->walk.count = 0;
    browser_make_rows(browser);
}

static void show_folder(struct browser *browser, struct folder *folder, const char *chosen)
{
    browser->open = folder;
    browser->shows_parts = false;
    browser->list.search[0] = '\0';
    browser->list.cursor = browser->list.top = 0;
    list_choose(&browser->list, chosen);
    walk_again(browser);
    browser->list.top = 0;
}

// A link may lead back to a folder that is open already.
bool browser_enter(struct browser *browser, const struct item *item, struct problem *problem)
{
    if (item->is_broken)
        return problem_set_at(problem, item->path, 0, "there is no such folder");
    struct folder *folder = catalogue_folder_of(&browser->catalogue, item);
    if (!folder)
        return problem_set(problem, "out of memory");
    if (!catalogue_list(&browser->catalogue, folder, problem)) {
        walk_again(browser);
        return false;
    }
    const struct folder *above = browser->open;
    while (above && above != folder)
        above = above->came_from;
    if (!above)
        folder->came_from = browser->open;
    show_folder(browser, folder, NULL);
    return true;
}

void browser_go_back(struct browser *browser)
{
    if (browser->open->came_from)
        show_folder(browser, browser->open->came_from, browser->open->real_path);
}

void browser_refresh(struct browser *browser)
{
    marks_read(&browser->marks, &browser->options->host);
    browser->catalogue.data_folder = browser->marks.data_folder;
    if (browser->home)
        home_fill(browser->home, &browser->catalogue, &browser->marks, browser->options);
    walk_again(browser);
}

static bool open_top(struct browser *browser, struct problem *problem)
{
    const struct host_settings *host = &browser->options->host;
    struct catalogue *catalogue = &browser->catalogue;
    if (!host->cart_path && !host->kiosk) {
        browser->top = browser->home = catalogue_folder(catalogue, HOME_NAME, HOME_NAME);
    } else {
        const struct path path =
            host->cart_path ? path_format("%s", host->cart_path) : home_own_carts();
        struct path real;
        if (!realpath(path.text, real.text))
            return file_fail(path.text, problem);
        if (host->kiosk)
            catalogue->boundary = real;
        browser->top = catalogue_folder(catalogue, real.text, path.text);
    }
    return browser->top ? catalogue_list(catalogue, browser->top, problem)
                        : problem_set(problem, "out of memory");
}

static void choose_last_played(struct browser *browser)
{
    struct list *list = &browser->list;
    const struct item *last = NULL;
    int32_t row = 0;
    for (size_t i = 0; i < list->rows.count; i++) {
        const struct item *played = marks_find(&browser->marks.played, list->rows.at[i]);
        if (played && (!last || played->rank < last->rank)) {
            last = played;
            row = (int32_t)i;
        }
    }
    if (last)
        list_move(list, row - list->cursor);
}

bool browser_open(struct browser *browser, const struct options *options, struct problem *problem)
{
    *browser = (struct browser){.options = options};
    if (!open_top(browser, problem))
        return false;
    browser->open = browser->top;
    browser_refresh(browser);
    if (!browser->home)
        choose_last_played(browser);
    return true;
}

void browser_close(struct browser *browser)
{
    free(browser->list.rows.at);
    free(browser->walk.folders);
    items_free(&browser->parts_row);
    marks_free(&browser->marks);
    catalogue_close(&browser->catalogue);
}
