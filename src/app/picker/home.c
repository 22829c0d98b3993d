#include "app/picker/home.h"

#include <stdlib.h>

#include "folders.h"
#include "os/program_path.h"
#include "replay/resume_files.h"

#define DOWNLOADS_NAME "Downloads"
#define FIRST_OWN_CART "maze.p8"

enum { MOST_TO_CONTINUE = 3, MOST_RECENT = 5 };

// A build that has not been installed has its carts where its source is.
struct path home_own_carts(void)
{
    struct path source = {SOURCE_CARTS}, program;
    if (source.text[0] != '/' && program_path(program.text))
        source = path_beside(program.text, SOURCE_CARTS);
    const bool uninstalled = !file_kind(INSTALLED_CARTS) && file_kind(source.text);
    return uninstalled ? source : (struct path){INSTALLED_CARTS};
}

bool home_can_resume(const struct item *item, const struct options *options)
{
    struct host_settings host = options->host;
    host.cart_path = item_key(item);
    return item->kind == ITEM_CART && !options->watch && resume_has_run(&host);
}

// A section gets its heading along with its first item.
static struct item *add(struct items *items, const char *section, enum item_kind kind,
                        const char *path, const char *title)
{
    if (items->count == 0 || items->at[items->count - 1]->section != section) {
        if (items->count > 0)
            items_add_new(items, ITEM_NOTE, "", NULL);
        items_add_new(items, ITEM_HEADING, "", section);
    }
    struct item *item = items_add_new(items, kind, path, title);
    if (item)
        item->section = section;
    return item;
}

static int by_rank(const void *first, const void *second)
{
    const struct item *const *a = first, *const *b = second;
    return (*a)->rank - (*b)->rank;
}

// The marks of the carts that are still to be had, the latest first. The caller frees `at`.
static struct items in_order(const struct items *list)
{
    struct items sorted = {0};
    for (size_t i = 0; i < list->count; i++)
        if (marks_find(list, list->at[i]) == list->at[i] && // it may be in the list twice
            (item_missing_id(list->at[i]).text[0] || file_may_exist(list->at[i]->path)))
            items_add(&sorted, list->at[i]);
    if (sorted.count > 0)
        qsort(sorted.at, sorted.count, sizeof(struct item *), by_rank);
    return sorted;
}

static void add_marked(struct items *items, const struct marks *marks,
                       const struct options *options)
{
    const struct items played = in_order(&marks->played), favourites = in_order(&marks->favourites);
    const struct item *recent[MOST_RECENT];
    size_t recent_count = 0, continue_count = 0;
    for (size_t i = 0; i < played.count && recent_count < MOST_RECENT; i++) {
        struct item *item =
            continue_count < MOST_TO_CONTINUE && home_can_resume(played.at[i], options)
                ? add(items, "Continue", ITEM_CART, played.at[i]->path, NULL)
                : NULL;
        if (item) {
            item->resumes = true;
            continue_count++;
        } else {
            recent[recent_count++] = played.at[i];
        }
    }
    for (size_t i = 0; i < favourites.count; i++)
        add(items, "Favourites", ITEM_CART, favourites.at[i]->path, favourites.at[i]->title);
    for (size_t i = 0; i < recent_count; i++)
        add(items, "Recent", ITEM_CART, recent[i]->path, NULL);
    free(played.at);
    free(favourites.at);
}

static bool has_downloads(struct catalogue *catalogue)
{
    static const char *const names[] = {"bbs", "downloads"};
    struct folder *downloads = catalogue_folder(catalogue, DOWNLOADS_NAME, DOWNLOADS_NAME);
    if (!downloads || catalogue->data_folder.text[0] != '/')
        return false;
    downloads->is_flat = true;
    downloads->read_count = 0;
    items_free(&downloads->items);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const struct path path = path_format("%s/%s", catalogue->data_folder.text, names[i]);
        if (file_kind(path.text) == S_IFDIR)
            items_add_new(&downloads->items, ITEM_FOLDER, path.text, NULL);
    }
    return downloads->items.count > 0;
}

// PICO-8 keeps the user's carts in its home, which may be the data folder.
static void add_folders(struct items *items, struct catalogue *catalogue,
                        const struct repeated_option *given)
{
    static const char section[] = "Folders";
    for (size_t i = 0; i < given->count; i++) {
        struct path real;
        const bool exists = realpath(given->texts[i], real.text) != NULL;
        const struct path missing =
            path_format("%s%s", given->texts[i][0] == '/' ? "" : "./", given->texts[i]);
        struct item *item =
            add(items, section, ITEM_FOLDER, exists ? real.text : missing.text, NULL);
        if (item)
            item->is_broken = !exists;
    }
    const struct path carts = path_format("%s/carts", catalogue->data_folder.text);
    if (catalogue->data_folder.text[0] && file_kind(carts.text) == S_IFDIR)
        add(items, section, ITEM_FOLDER, carts.text, NULL);
    if (has_downloads(catalogue))
        add(items, section, ITEM_FOLDER, DOWNLOADS_NAME, NULL);
}

static int by_own_order(const void *first, const void *second)
{
    const struct item *const *a = first, *const *b = second;
    const int order = !strcmp((*b)->name, FIRST_OWN_CART) - !strcmp((*a)->name, FIRST_OWN_CART);
    return order ? order : strcmp((*a)->name, (*b)->name);
}

static void add_own_carts(struct items *items, struct catalogue *catalogue)
{
    struct path real;
    struct problem ignored;
    struct folder *own = realpath(home_own_carts().text, real.text)
                             ? catalogue_folder(catalogue, real.text, real.text)
                             : NULL;
    if (!own || !catalogue_list(catalogue, own, &ignored) || own->items.count == 0)
        return;
    own->read_count = 0;
    qsort(own->items.at, own->items.count, sizeof(struct item *), by_own_order);
    for (size_t i = 0; i < own->items.count; i++)
        add(items, "tp8's carts", own->items.at[i]->kind, own->items.at[i]->path, NULL);
}

void home_fill(struct folder *home, struct catalogue *catalogue, const struct marks *marks,
               const struct options *options)
{
    static const char more[] = "More games";
    struct items *items = &home->items;
    items_free(items);
    home->read_count = 0;
    add_marked(items, marks, options);
    add_folders(items, catalogue, &options->libraries);
    add_own_carts(items, catalogue);
    add(items, more, ITEM_SPLORE, "splore", "Splore: browse Lexaloffle's BBS");
    if (options->libraries.count > 0)
        return;
    add(items, more, ITEM_NOTE, "", NULL);
    add(items, more, ITEM_NOTE, "", "To list a folder of your own, add");
    add(items, more, ITEM_NOTE, "", "  library = ~/games");
    add(items, more, ITEM_NOTE, "", "to ~/.config/tp8/config.ini.");
}
