#include "host/cart_finder.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/p8scii.h"

// How well a file's name fits the one wanted: 0 for not at all, and higher for better.
typedef int64_t name_score(const char *name, const char *wanted);

static struct path as_p8scii(const char *utf8)
{
    struct path name = path_format("%s", utf8);
    name.text[p8scii_from_utf8(name.text, name.text, strlen(name.text))] = '\0';
    return name;
}

static int64_t fit_file(const char *name, const char *wanted)
{
    return strcasecmp(name, wanted) == 0;
}

// Any ending will do, but the one asked for is best, and then .p8.
static int64_t fit_cart(const char *name, const char *wanted)
{
    const size_t length = path_stem_length(name);
    if (!path_names_cart(name) || length != path_stem_length(wanted) ||
        strncasecmp(name, wanted, length) != 0)
        return 0;
    return 1 + path_ends_with(name, ".p8") + 2 * fit_file(name, wanted);
}

// The exact name is best, and then the latest revision.
static int64_t fit_id(const char *name, const char *wanted)
{
    const int64_t exact = fit_cart(name, wanted);
    if (exact)
        return INT32_MAX + exact;
    const size_t length = path_length_without_revision(name);
    if (!path_names_cart(name) || length != path_length_without_revision(wanted) ||
        strncasecmp(name, wanted, length) != 0)
        return 0;
    const int64_t revision = name[length] == '-' ? strtol(name + length + 1, NULL, 10) : 0;
    return 1 + (revision < INT16_MAX ? revision : INT16_MAX);
}

struct search {
    struct path *path;
    const char *wanted;
    name_score *fit;
    int64_t best;
};

// A tie goes by name, so that the order of the folder does not matter.
static void consider(struct search *search, const char *name)
{
    const int64_t score = search->fit(as_p8scii(name).text, search->wanted);
    if (score > search->best ||
        (score && score == search->best && strcmp(name, path_name(search->path->text)) < 0)) {
        search->best = score;
        *search->path = path_beside(search->path->text, name);
    }
}

static void search_archive(struct search *search, const struct archive *archive)
{
    const struct path folder = archive_locate(archive, search->path->text, "..");
    for (size_t i = 0; i < archive->count; i++) {
        const char *name = member_name_in(&archive->members[i], folder.text);
        if (name && !strchr(name, '/'))
            consider(search, name);
    }
}

static void search_disk(struct search *search)
{
    DIR *folder = opendir(path_folder(search->path->text).text);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        consider(search, entry->d_name);
    closedir(folder);
}

// Replaces the last part of `path` with the name in its folder that fits best.
static bool search_folder(const struct sandbox *sandbox, struct path *path, const char *wanted,
                          name_score *fit)
{
    const struct archive *archive = sandbox->settings->archive;
    struct search search = {path, wanted, fit, 0};
    if (!archive_covers(archive, path->text))
        search_disk(&search);
    else if (archive_is_above(archive, path->text))
        search_archive(&search, archive);
    return search.best > 0;
}

// An export keeps all its carts together, whatever folders they came from.
static const char *name_as_kept(const struct sandbox *sandbox, const char *from, const char *name)
{
    const struct archive *archive = sandbox->settings->archive;
    const struct member *member = archive ? archive_find(archive, from) : NULL;
    return member && member->role >= MEMBER_FIRST_OF_EXPORT ? path_name(name) : name;
}

static bool find_beside(const struct sandbox *sandbox, const char *from, const char *name,
                        struct path *path)
{
    const bool is_id = name[0] == '#';
    *path = sandbox_locate(sandbox, from, name_as_kept(sandbox, from, name + is_id));
    if (path_names_cart(name) && sandbox_has_file(sandbox, path->text))
        return true;
    const struct path wanted = path_format("%s", path_name(path->text));
    return search_folder(sandbox, path, wanted.text, is_id ? fit_id : fit_cart);
}

// PICO-8 looks in the folder that it started in, whichever cart is running.
bool find_cart(const struct sandbox *sandbox, const char *from, const char *name, struct path *path)
{
    if (find_beside(sandbox, sandbox->settings->cart_path, name, path))
        return true;
    struct path nearby;
    if (find_beside(sandbox, from, name, &nearby)) {
        *path = nearby;
        return true;
    }
    if (!path_names_cart(path->text))
        *path = path_format("%s.p8", path->text);
    return false;
}

struct path find_include(const struct sandbox *sandbox, const char *from, const char *name)
{
    struct path path = sandbox_locate(sandbox, from, name);
    if (!sandbox_has_file(sandbox, path.text))
        search_folder(sandbox, &path, as_p8scii(path_name(path.text)).text, fit_file);
    return path;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !strchr(entry->d_name, '\n');
}

// Unlike alphasort(), the same in every locale.
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void list_entry(FILE *stream, const char *name, bool is_folder)
{
    if (is_folder)
        fprintf(stream, "%s/\n", as_p8scii(name).text);
    else if (path_ends_with(name, ".p8") || path_ends_with(name, ".p8.png"))
        fprintf(stream, "%s\n", as_p8scii(name).text);
}

static bool list_disk(FILE *stream, const char *folder)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        list_entry(stream, name, file_kind(path_format("%s/%s", folder, name).text) == S_IFDIR);
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

// A folder in an archive exists only as a part of its members' paths.
static bool list_archive(FILE *stream, const struct archive *archive, const char *folder)
{
    struct path last = {""};
    for (size_t i = 0; i < archive->count; i++) {
        const char *below = member_name_in(&archive->members[i], folder);
        if (!below || strchr(below, '\n'))
            continue;
        const struct path name = path_format("%.*s", (int)strcspn(below, "/"), below);
        if (strcmp(name.text, last.text) != 0)
            list_entry(stream, name.text, strchr(below, '/'));
        last = name;
    }
    return last.text[0];
}

char *list_carts(const struct archive *archive, const char *folder)
{
    char *list = NULL;
    size_t size;
    FILE *stream = open_memstream(&list, &size);
    if (!stream)
        return NULL;
    const bool exists = archive_covers(archive, folder) ? list_archive(stream, archive, folder)
                                                        : list_disk(stream, folder);
    if (fclose(stream) == 0 && exists)
        return list;
    free(list);
    return NULL;
}
