#include "host/cart_finder.h"

#include <ctype.h>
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

// The length of a stem without its "-7".
static size_t id_length(const char *name)
{
    const size_t stem = path_stem_length(name);
    size_t length = stem;
    while (length > 0 && isdigit((uint8_t)name[length - 1]))
        length--;
    return length > 0 && length < stem && name[length - 1] == '-' ? length - 1 : stem;
}

// The exact name is best, and then the latest revision.
static int64_t fit_id(const char *name, const char *wanted)
{
    const int64_t exact = fit_cart(name, wanted);
    if (exact)
        return INT32_MAX + exact;
    const size_t length = id_length(name);
    if (!path_names_cart(name) || length != id_length(wanted) ||
        strncasecmp(name, wanted, length) != 0)
        return 0;
    const int64_t revision = name[length] == '-' ? strtol(name + length + 1, NULL, 10) : 0;
    return 1 + (revision < INT16_MAX ? revision : INT16_MAX);
}

// Replaces the last part of `path` with the name in its folder that fits best.
static bool search(struct path *path, const char *wanted, name_score *fit)
{
    DIR *folder = opendir(path_folder(path->text).text);
    if (!folder)
        return false;
    int64_t best = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const int64_t score = fit(as_p8scii(entry->d_name).text, wanted);
        // A tie goes by name, so that the order of the folder does not matter.
        if (score > best ||
            (score && score == best && strcmp(entry->d_name, path_name(path->text)) < 0)) {
            best = score;
            *path = path_beside(path->text, entry->d_name);
        }
    }
    closedir(folder);
    return best > 0;
}

static bool find_beside(const struct sandbox *sandbox, const char *from, const char *name,
                        struct path *path)
{
    const bool is_id = name[0] == '#';
    *path = sandbox_locate(sandbox, from, name + is_id);
    if (path_names_cart(name) && file_kind(path->text) == S_IFREG)
        return true;
    const struct path wanted = path_format("%s", path_name(path->text));
    return search(path, wanted.text, is_id ? fit_id : fit_cart);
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
    if (file_kind(path.text) != S_IFREG)
        search(&path, as_p8scii(path_name(path.text)).text, fit_file);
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

static void list_entry(FILE *stream, const char *folder, const char *name)
{
    if (file_kind(path_format("%s/%s", folder, name).text) == S_IFDIR)
        fprintf(stream, "%s/\n", as_p8scii(name).text);
    else if (path_ends_with(name, ".p8") || path_ends_with(name, ".p8.png"))
        fprintf(stream, "%s\n", as_p8scii(name).text);
}

char *list_carts(const char *folder)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        return NULL;
    char *list = NULL;
    size_t size;
    FILE *stream = open_memstream(&list, &size);
    for (int i = 0; i < count; i++) {
        if (stream)
            list_entry(stream, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
    if (stream)
        fclose(stream);
    return list;
}
