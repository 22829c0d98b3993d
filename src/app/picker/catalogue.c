#include "app/picker/catalogue.h"

#include <dirent.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "app/picker/parts.h"
#include "host/archive/first_cart.h"
#include "host/bbs_cache.h"

static int by_real_path(const void *first, const void *second)
{
    const struct folder *a = first, *b = second;
    return strcmp(a->real_path, b->real_path);
}

static void free_folder(struct folder *folder)
{
    items_free(&folder->items);
    free(folder->real_path);
    free(folder->path);
    free(folder);
}

void catalogue_close(struct catalogue *catalogue)
{
    while (catalogue->folders) {
        struct folder *folder = *(struct folder **)catalogue->folders;
        tdelete(folder, &catalogue->folders, by_real_path);
        free_folder(folder);
    }
    archive_free(&catalogue->archive);
}

struct folder *catalogue_folder(struct catalogue *catalogue, const char *real_path,
                                const char *path)
{
    struct folder *folder = malloc(sizeof *folder);
    if (!folder)
        return NULL;
    *folder = (struct folder){.real_path = strdup(real_path), .path = strdup(path)};
    struct folder *const *found = folder->real_path && folder->path
                                      ? tsearch(folder, &catalogue->folders, by_real_path)
                                      : NULL;
    if (!found || *found != folder)
        free_folder(folder);
    return found ? *found : NULL;
}

struct folder *catalogue_folder_of(struct catalogue *catalogue, const struct item *item)
{
    struct path real;
    const bool is_elsewhere = item->is_link && realpath(item->path, real.text);
    return catalogue_folder(catalogue, is_elsewhere ? real.text : item->path,
                            catalogue_path(item).text);
}

static struct path path_in(const char *folder, const char *name)
{
    return path_format("%s%s%s", folder, path_ends_with(folder, "/") ? "" : "/", name);
}

struct path catalogue_path(const struct item *item)
{
    return item->folder ? path_in(item->folder->path, item->name) : path_format("%s", item->path);
}

static void add(struct folder *folder, const char *name, enum item_kind kind, bool is_link)
{
    const struct path path = path_in(folder->real_path, name);
    struct item *item = path.text[0] ? items_add_new(&folder->items, kind, path.text, NULL) : NULL;
    if (!item)
        return;
    item->folder = folder;
    item->name = strchr(item->path, '\0') - strlen(name);
    item->is_link = is_link;
}

static bool open_archive(struct catalogue *catalogue, const struct folder *folder,
                         struct problem *problem)
{
    struct archive *archive = &catalogue->archive;
    if (archive->count > 0 && strcmp(archive->path.text, folder->path) == 0)
        return true;
    archive_free(archive);
    if (archive_open(archive, &(struct host_settings){.cart_path = folder->path}, problem) <
        ARCHIVE_NO_GAME)
        return true;
    archive_free(archive);
    return false;
}

static bool list_archive(struct catalogue *catalogue, struct folder *folder,
                         struct problem *problem)
{
    struct archive *archive = &catalogue->archive;
    archive_free(archive); // its file may have changed
    if (!open_archive(catalogue, folder, problem))
        return false;
    for (size_t i = 0; i < archive->count; i++)
        if (member_may_start(&archive->members[i]))
            add(folder, member_name_in(&archive->members[i], archive->path.text), ITEM_CART, false);
    return true;
}

static mode_t kind_of_target(const struct catalogue *catalogue, const char *path)
{
    struct path real;
    const char *boundary = catalogue->boundary.text;
    if (!realpath(path, real.text) || (boundary[0] && !path_is_within(real.text, boundary)))
        return 0;
    return file_kind(real.text);
}

// Only a link, or a file on a system that does not say what it is, needs a closer look.
static bool list_files(const struct catalogue *catalogue, struct folder *folder,
                       struct problem *problem)
{
    DIR *listing = opendir(folder->path);
    if (!listing)
        return file_fail(folder->path, problem);
    for (const struct dirent *file; (file = readdir(listing));) {
        const char *name = file->d_name;
        if (name[0] == '.')
            continue;
        const bool is_link = file->d_type == DT_LNK || file->d_type == DT_UNKNOWN;
        const mode_t kind = is_link ? kind_of_target(catalogue, path_in(folder->path, name).text)
                                    : (mode_t)DTTOIF(file->d_type);
        if (kind == S_IFDIR ||
            (kind == S_IFREG && (path_names_cart(name) || archive_is_likely(name))))
            add(folder, name, kind == S_IFDIR ? ITEM_FOLDER : ITEM_CART, is_link);
    }
    closedir(listing);
    return true;
}

bool catalogue_list(struct catalogue *catalogue, struct folder *folder, struct problem *problem)
{
    if (folder->real_path[0] != '/')
        return true;
    struct stat status;
    if (stat(folder->path, &status) != 0)
        return file_fail(folder->path, problem);
    if (folder->items.count > 0 &&
        file_versions_match(folder->listed_version, file_version_of(&status)))
        return true;
    items_free(&folder->items);
    folder->read_count = 0;
    folder->listed_version = file_version_of(&status);
    folder->is_archive = S_ISREG(status.st_mode);
    return folder->is_archive ? list_archive(catalogue, folder, problem)
                              : list_files(catalogue, folder, problem);
}

// What the file turns out to be is noted in the item.
static bool read_first_cart(struct catalogue *catalogue, struct item *item,
                            struct file_contents *file, struct problem *problem)
{
    const struct path path = catalogue_path(item);
    if (item->folder && item->folder->is_archive)
        return open_archive(catalogue, item->folder, problem) &&
               archive_read(&catalogue->archive, path.text, file, problem);
    const bool is_plain = item->folder && path_names_cart(item->name);
    const enum archive_outcome outcome =
        is_plain ? ARCHIVE_NONE : archive_look(path.text, file, problem);
    struct path folder;
    if (outcome == ARCHIVE_ONE_GAME && !item->first_cart && file_real_folder(file->path, &folder))
        item->first_cart = strdup(path_in(folder.text, path_name(file->path)).text);
    if (outcome == ARCHIVE_SEVERAL_GAMES)
        item->kind = ITEM_FOLDER;
    else if (outcome == ARCHIVE_NO_GAME ||
             (outcome == ARCHIVE_NONE && path_ends_with(path.text, ".html")))
        item->kind = ITEM_NO_GAME;
    else if (outcome == ARCHIVE_NONE)
        return file_read(path.text, file, problem);
    return outcome == ARCHIVE_ONE_GAME;
}

struct cart *catalogue_load(struct catalogue *catalogue, struct item *item, struct problem *problem)
{
    struct file_contents file;
    if (!read_first_cart(catalogue, item, &file, problem))
        return NULL;
    // A message then starts with the name alone, and leaves room for the cause.
    struct path name = path_format("%s", item->name);
    struct cart *cart =
        cart_read(&(struct file_contents){name.text, file.bytes, file.size}, NULL, problem);
    file_contents_free(&file);
    return cart;
}

static char *described(const struct file_contents *description, const char *key)
{
    const struct span value = bbs_description_value(description, key);
    return value.length > 0 ? strndup(value.text, value.length) : NULL;
}

// A downloaded cart goes by the title that it has on the BBS.
static void read_description(const struct catalogue *catalogue, struct item *item)
{
    const char *data_folder = catalogue->data_folder.text;
    const struct bbs_id id = bbs_cache_id_of(data_folder, item->path);
    const struct bbs_id name = bbs_id_without_revision(&id);
    struct file_contents description;
    struct problem ignored;
    if (!file_read(bbs_cache_path(data_folder, &id, ".nfo").text, &description, &ignored) &&
        !file_read(bbs_cache_path(data_folder, &name, ".nfo").text, &description, &ignored))
        return;
    item->title = described(&description, "title");
    item->author = item->title ? described(&description, "author") : NULL;
    file_contents_free(&description);
}

void catalogue_read(struct catalogue *catalogue, struct item *item)
{
    static const struct picture black;
    if (item->is_read)
        return;
    item->is_read = true;
    struct problem ignored;
    struct cart *cart = catalogue_load(catalogue, item, &ignored);
    if (!cart) {
        if (path_ends_with(item->name, ".png") && !path_ends_with(item->name, ".p8.png"))
            item->kind = ITEM_NO_GAME;
        item->is_broken = item->kind == ITEM_CART;
        return;
    }
    if (!item->title && path_is_within(item->path, catalogue->data_folder.text))
        read_description(catalogue, item);
    if (!item->title)
        item_read_headings(item, cart);
    item->has_label = memcmp(&cart->label, &black, sizeof black) != 0;
    if (!archive_is_likely(item->name))
        parts_read(item, cart);
    cart_free(cart);
}
