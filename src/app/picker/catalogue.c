#include "app/picker/catalogue.h"

#include <dirent.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

#include "base/lines.h"
#include "base/p8scii.h"
#include "cart/title.h"
#include "host/archive/first_cart.h"
#include "host/recent_carts.h"

enum { RECENT_SHOWN = 5, LONGEST_HEADING = 100 };

struct path catalogue_path(const struct catalogue *catalogue, const struct catalogue_item *item)
{
    return path_format("%s/%s", catalogue->folder.text, item->name);
}

static void add(struct catalogue *catalogue, const char *name, enum item_kind kind, int32_t age)
{
    if (catalogue->count == catalogue->capacity) {
        const size_t capacity = 2 * catalogue->capacity + 1;
        struct catalogue_item *items = realloc(catalogue->items, capacity * sizeof *items);
        if (!items)
            return;
        catalogue->items = items;
        catalogue->capacity = capacity;
    }
    char *copy = strdup(name);
    if (copy)
        catalogue->items[catalogue->count++] =
            (struct catalogue_item){copy, kind, age, .is_read = kind == ITEM_FOLDER};
}

static size_t add_recent(struct catalogue *catalogue, const struct options *options)
{
    struct path folder;
    if (!realpath(catalogue->folder.text, folder.text))
        return 0;
    struct file_contents list = recent_read(&options->host);
    struct lines lines = lines_of(list.bytes, list.size);
    for (struct span line; catalogue->count < RECENT_SHOWN && lines_next(&lines, &line);) {
        const struct path path = path_format("%.*s", (int)line.length, line.text);
        if (!path_is_within(path.text, folder.text) || !file_may_exist(path.text))
            continue;
        const char *name = path.text + strlen(folder.text);
        add(catalogue, name + strspn(name, "/"), ITEM_RECENT, lines.number);
    }
    file_contents_free(&list);
    return catalogue->count;
}

static bool is_among(const struct catalogue_item *items, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(items[i].name, name) == 0)
            return true;
    return false;
}

// Only a link, or a file on a system that does not say what it is, needs a closer look.
static mode_t kind_of(const char *folder, const struct dirent *file, const char *boundary)
{
    if (file->d_type != DT_LNK && file->d_type != DT_UNKNOWN)
        return (mode_t)DTTOIF(file->d_type);
    struct path real;
    if (!realpath(path_format("%s/%s", folder, file->d_name).text, real.text) ||
        (boundary && !path_is_within(real.text, boundary)))
        return 0;
    return file_kind(real.text);
}

static int by_place(const void *first, const void *second)
{
    const struct catalogue_item *a = first, *b = second;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    if (a->age != b->age)
        return a->age - b->age;
    const int order = strcasecmp(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

static bool list_archive(struct catalogue *catalogue, struct problem *problem)
{
    struct archive *archive = &catalogue->archive;
    struct host_settings host = {.cart_path = catalogue->folder.text};
    if (archive_open(archive, &host, problem) == ARCHIVE_FAILED) {
        archive_free(archive);
        return false;
    }
    for (size_t i = 0; i < archive->count; i++)
        if (member_may_start(&archive->members[i]))
            add(catalogue, member_name_in(&archive->members[i], archive->path.text), ITEM_CART, 0);
    return true;
}

bool catalogue_open(struct catalogue *catalogue, const char *folder, const char *boundary,
                    const struct options *options, struct problem *problem)
{
    *catalogue = (struct catalogue){.folder = path_format("%s", folder)};
    if (file_kind(folder) == S_IFREG)
        return list_archive(catalogue, problem);
    DIR *listing = opendir(folder);
    if (!listing)
        return file_fail(folder, problem);
    const size_t recent_count = add_recent(catalogue, options);
    for (const struct dirent *file; (file = readdir(listing));) {
        if (file->d_name[0] == '.' || is_among(catalogue->items, recent_count, file->d_name))
            continue;
        const mode_t kind = kind_of(folder, file, boundary);
        if (kind == S_IFDIR ||
            (kind == S_IFREG && (path_names_cart(file->d_name) || archive_is_likely(file->d_name))))
            add(catalogue, file->d_name, kind == S_IFDIR ? ITEM_FOLDER : ITEM_CART, 0);
    }
    closedir(listing);
    if (catalogue->count > 0)
        qsort(catalogue->items, catalogue->count, sizeof *catalogue->items, by_place);
    return true;
}

void catalogue_close(struct catalogue *catalogue)
{
    for (size_t i = 0; i < catalogue->count; i++) {
        free(catalogue->items[i].name);
        free(catalogue->items[i].title);
        free(catalogue->items[i].author);
    }
    free(catalogue->items);
    archive_free(&catalogue->archive);
}

static bool read_first_cart(const struct catalogue *catalogue, const char *path,
                            struct file_contents *file, struct problem *problem)
{
    if (archive_covers(&catalogue->archive, path))
        return archive_read(&catalogue->archive, path, file, problem);
    const enum archive_outcome outcome = archive_look(path, file, problem);
    return outcome == ARCHIVE_NONE ? file_read(path, file, problem) : outcome == ARCHIVE_ONE_GAME;
}

struct cart *catalogue_load(const struct catalogue *catalogue, const struct catalogue_item *item,
                            struct problem *problem)
{
    struct file_contents file;
    if (!read_first_cart(catalogue, catalogue_path(catalogue, item).text, &file, problem))
        return NULL;
    // A message then starts with the name alone, and leaves room for the cause.
    const struct file_contents named = {item->name, file.bytes, file.size};
    struct cart *cart = cart_read(&named, NULL, problem);
    file_contents_free(&file);
    return cart;
}

static char *as_utf8(struct span heading)
{
    return heading.length ? p8scii_to_utf8(heading.text, MIN(heading.length, LONGEST_HEADING))
                          : NULL;
}

static void read_headings(struct catalogue_item *item, const struct cart *cart)
{
    const struct cart_title words = cart_title(cart);
    item->title = as_utf8(words.title);
    item->author = as_utf8(words.author);
}

void catalogue_read(const struct catalogue *catalogue, struct catalogue_item *item)
{
    if (item->is_read)
        return;
    struct problem ignored;
    struct cart *cart = catalogue_load(catalogue, item, &ignored);
    item->is_read = true;
    if (!cart && archive_is_likely(item->name) &&
        archive_look(catalogue_path(catalogue, item).text, NULL, &ignored) == ARCHIVE_SEVERAL_GAMES)
        item->kind = ITEM_FOLDER;
    item->is_broken = !cart && item->kind != ITEM_FOLDER;
    if (cart)
        read_headings(item, cart);
    cart_free(cart);
}

static bool contains(const char *text, const char *word)
{
    return text && strcasestr(text, word);
}

bool item_matches(const struct catalogue_item *item, const char *filter)
{
    char words[NAME_MAX];
    snprintf(words, sizeof words, "%s", filter);
    char *rest = words;
    for (const char *word; (word = strtok_r(rest, " ", &rest));)
        if (!contains(item->name, word) && !contains(item->title, word) &&
            !contains(item->author, word))
            return false;
    return true;
}
