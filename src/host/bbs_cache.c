#include "host/bbs_cache.h"

#include <dirent.h>
#include <string.h>

enum { DIGITS_WITHIN_FOLDER = 4 }; // each numbered folder has ten thousand ids

struct path bbs_cache_path(const char *data_folder, const struct bbs_id *id, const char *ending)
{
    if (!data_folder[0] || !id->text[0])
        return (struct path){""};
    const size_t digits = strspn(id->text, "0123456789");
    if (id->text[digits])
        return path_format("%s/bbs/carts/%s%s", data_folder, id->text, ending);
    if (digits <= DIGITS_WITHIN_FOLDER)
        return path_format("%s/bbs/0/%s%s", data_folder, id->text, ending);
    return path_format("%s/bbs/%.*s/%s%s", data_folder, (int)(digits - DIGITS_WITHIN_FOLDER),
                       id->text, id->text, ending);
}

static struct bbs_id id_of_name(const char *name)
{
    return bbs_id_parse(
        (struct span){name, path_ends_with(name, ".p8.png") ? path_stem_length(name) : 0});
}

static struct bbs_id latest_revision(const char *data_folder, const struct bbs_id *id)
{
    struct bbs_id latest = {""};
    DIR *folder = opendir(path_format("%s/bbs/carts", data_folder).text);
    if (!folder)
        return latest;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const struct bbs_id found = id_of_name(entry->d_name);
        if (strcmp(bbs_id_without_revision(&found).text, id->text) == 0 &&
            bbs_id_revision(&found) > bbs_id_revision(&latest))
            latest = found;
    }
    closedir(folder);
    return latest;
}

static bool find_exactly(const char *data_folder, struct bbs_id id, struct path *path)
{
    *path = bbs_cache_path(data_folder, &id, ".p8.png");
    return file_kind(path->text) == S_IFREG;
}

// Each revision of a numbered cart has a number of its own, which only the description gives.
bool bbs_cache_find(const char *data_folder, const struct bbs_id *id, struct path *path)
{
    if (bbs_id_revision(id) >= 0)
        return find_exactly(data_folder, *id, path);
    const struct path description = bbs_cache_path(data_folder, id, ".nfo");
    return find_exactly(data_folder, latest_revision(data_folder, id), path) ||
           find_exactly(data_folder, bbs_description_file_id(description.text), path) ||
           find_exactly(data_folder, *id, path);
}

struct bbs_id bbs_cache_id_of(const char *data_folder, const char *path)
{
    const struct bbs_id id = id_of_name(path_name(path));
    const bool is_cached = file_is_same(path, bbs_cache_path(data_folder, &id, ".p8.png").text);
    return is_cached ? id : (struct bbs_id){""};
}

struct span bbs_description_value(const struct file_contents *description, const char *key)
{
    const size_t length = strlen(key);
    struct lines lines = lines_of(description->bytes, description->size);
    for (struct span line; lines_next(&lines, &line);)
        if (span_starts_with(line, key) && span_starts_with(span_after(line, length), ":"))
            return span_trim(span_after(line, length + 1));
    return (struct span){"", 0};
}

struct bbs_id bbs_description_id(const struct file_contents *description)
{
    return bbs_id_parse(bbs_description_value(description, "lid"));
}

struct bbs_id bbs_description_file_id(const char *path)
{
    struct file_contents description;
    struct problem ignored;
    if (!file_read(path, &description, &ignored))
        return (struct bbs_id){""};
    const struct bbs_id id = bbs_description_id(&description);
    file_contents_free(&description);
    return id;
}
