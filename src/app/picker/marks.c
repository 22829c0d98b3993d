#include "app/picker/marks.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "host/bbs_cache.h"
#include "host/recent_carts.h"
#include "host/sandbox.h"

#define OWN_FAVOURITES "favourite_carts.txt"

enum { FIELDS_BEFORE_TITLE = 3 }; // between it and the id, in PICO-8's list

struct path marks_path_of_id(const struct marks *marks, const struct bbs_id *id)
{
    struct path path;
    return bbs_cache_find(marks->data_folder.text, id, &path) ? path : path_format("#%s", id->text);
}

// Takes the text up to a separator, and the separator, off the front of `line`.
static struct span take_field(struct span *line, char separator)
{
    const char *end = memchr(line->text, separator, line->length);
    const struct span field = {line->text, end ? (size_t)(end - line->text) : line->length};
    *line = span_after(*line, field.length + (end != NULL));
    return span_trim(field);
}

static struct path as_path(struct span text)
{
    return path_format("%.*s", (int)text.length, text.text);
}

// The cart that a line of any of the three files names, or "". It leaves the title in `line`.
static struct path take_path(const struct marks *marks, struct span *line)
{
    const struct span whole = *line;
    const bool is_from_pico8 = span_starts_with(whole, "|");
    if (!is_from_pico8 && !span_starts_with(whole, "#")) {
        line->length = 0;
        return span_starts_with(whole, "/") ? as_path(whole) : (struct path){""};
    }
    struct span rest = span_after(whole, 1);
    const struct bbs_id id = bbs_id_parse(take_field(&rest, is_from_pico8 ? '|' : ' '));
    for (int32_t i = 0; is_from_pico8 && i < FIELDS_BEFORE_TITLE; i++)
        take_field(&rest, '|');
    do
        *line = take_field(&rest, '|');
    while (line->length == 0 && rest.length > 0);
    return id.text[0] ? marks_path_of_id(marks, &id) : (struct path){""};
}

void marks_add_lines(const struct marks *marks, struct items *list, struct file_contents file)
{
    struct lines lines = lines_of(file.bytes, file.size);
    for (struct span line; lines_next(&lines, &line);) {
        const struct path path = take_path(marks, &line);
        if (path.text[0] != '#') // a cart on the disk has a title of its own
            line.length = 0;
        struct item *mark =
            path.text[0] ? items_add_new(list, ITEM_CART, path.text, as_path(line).text) : NULL;
        if (mark)
            mark->rank = (int32_t)list->count;
    }
    file_contents_free(&file);
}

static struct path list_path(const struct marks *marks, const char *name)
{
    const char *folder = marks->data_folder.text;
    return folder[0] ? path_format("%s/%s", folder, name) : (struct path){""};
}

static struct file_contents read_list(const struct marks *marks, const char *name)
{
    struct file_contents file = {0};
    struct problem ignored;
    file_read(list_path(marks, name).text, &file, &ignored);
    return file;
}

static int by_path(const void *first, const void *second)
{
    const struct item *const *a = first, *const *b = second;
    return strcmp(item_key(*a), item_key(*b));
}

static void sort(struct items *list)
{
    if (list->count > 0)
        qsort(list->at, list->count, sizeof(struct item *), by_path);
}

void marks_read(struct marks *marks, const struct host_settings *host)
{
    marks_free(marks);
    if (!settings_keep_progress(host))
        return;
    const struct path folder = sandbox_data_folder(host);
    if (!realpath(folder.text, marks->data_folder.text))
        marks->data_folder = folder;
    marks_add_lines(marks, &marks->played, recent_read(host));
    marks_add_lines(marks, &marks->favourites, read_list(marks, OWN_FAVOURITES));
    marks_add_lines(marks, &marks->favourites, read_list(marks, "favourites.txt"));
    sort(&marks->played);
    sort(&marks->favourites);
}

void marks_free(struct marks *marks)
{
    items_free(&marks->played);
    items_free(&marks->favourites);
}

const struct item *marks_find(const struct items *list, const struct item *item)
{
    struct item *const *found =
        list->count > 0 ? bsearch(&item, list->at, list->count, sizeof(struct item *), by_path)
                        : NULL;
    return found ? *found : NULL;
}

// Copies the lines that name other carts. Returns whether it left any out.
static bool write_others(const struct marks *marks, FILE *stream, const struct file_contents *old,
                         const struct item *item)
{
    bool was_there = false;
    struct lines lines = lines_of(old->bytes, old->size);
    for (struct span line; lines_next(&lines, &line);) {
        struct span title = line;
        if (strcmp(take_path(marks, &title).text, item_key(item)) == 0)
            was_there = true;
        else
            fprintf(stream, "%.*s\n", (int)line.length, line.text);
    }
    return was_there;
}

static bool write_toggled(const struct marks *marks, const struct file_contents *old,
                          const struct item *item, struct problem *problem)
{
    const struct path path = list_path(marks, OWN_FAVOURITES);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return file_fail(path.text, problem);
    const bool is_new = !marks_find(&marks->favourites, item);
    if (is_new && item_missing_id(item).text[0])
        fprintf(stream, "%s %s\n", item->path, item_text(item));
    else if (is_new)
        fprintf(stream, "%s\n", item_key(item));
    const bool changes = write_others(marks, stream, old, item) || is_new;
    const bool is_written =
        (fclose(stream) == 0 || file_fail(path.text, problem)) &&
        (changes || problem_set(problem, "PICO-8 keeps this favourite, so remove it there.")) &&
        file_make_folders(path.text, problem) && file_replace(path.text, text, size, problem);
    free(text);
    return is_written;
}

bool marks_toggle_favourite(const struct marks *marks, const struct item *item,
                            struct problem *problem)
{
    if (!marks->data_folder.text[0])
        return problem_set(problem, "There is no data folder to keep favourites in.");
    if (strpbrk(item_key(item), "\r\n"))
        return problem_set(problem, "A cart with a line break in its name cannot be a favourite.");
    struct file_contents old = {0};
    if (!file_read(list_path(marks, OWN_FAVOURITES).text, &old, problem) && errno != ENOENT)
        return false;
    const bool is_written = write_toggled(marks, &old, item, problem);
    file_contents_free(&old);
    return is_written;
}
