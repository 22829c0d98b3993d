#include "player/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { WRITE_INTERVAL = SECOND / 2 };

static bool is_on_disk(const struct store *store)
{
    const struct options *options = store->sandbox->options;
    return !options_scripted(options) && !options->kiosk;
}

static struct path disk_path(const struct store *store, const struct stored *file)
{
    return path_format("%s/%s", store->sandbox->home.text, file->name);
}

static bool set_bytes(struct stored *file, const void *bytes, size_t size)
{
    uint8_t *copy = realloc(file->bytes, size);
    if (!copy)
        return false;
    file->bytes = memcpy(copy, bytes, size);
    file->size = size;
    file->exists = true;
    return true;
}

static void read_from_disk(struct store *store, struct stored *file, store_check *check)
{
    const struct path path = disk_path(store, file);
    struct cart_file contents;
    struct problem problem;
    if (file_read(path.text, &contents, &problem)) {
        file->damaged = !check(contents.bytes, contents.size) ||
                        !set_bytes(file, contents.bytes, contents.size);
        problem_set(&problem, "%s: this save is damaged", path.text);
        cart_file_free(&contents);
    } else {
        file->damaged = errno != ENOENT && errno != ENOTDIR;
    }
    if (file->damaged)
        journal_say(store->journal, "%s; it is left as it is, and %s.new is used instead",
                    problem.text, path_name(path.text));
}

static struct stored *find(struct store *store, const char *name, store_check *check)
{
    for (size_t i = 0; i < store->count; i++)
        if (strcmp(store->files[i].name, name) == 0)
            return &store->files[i];
    char *copy = store->count < STORE_LIMIT ? strdup(name) : NULL;
    if (!copy) {
        journal_say(store->journal, "this cart uses more than %d saves; the rest are not kept",
                    STORE_LIMIT);
        return NULL;
    }
    struct stored *file = &store->files[store->count++];
    *file = (struct stored){.name = copy};
    if (is_on_disk(store) && store->sandbox->home.text[0])
        read_from_disk(store, file, check);
    return file;
}

static struct stored *find_undamaged(struct store *store, const char *name, store_check *check)
{
    struct stored *file = find(store, name, check);
    return file && file->damaged ? find(store, path_format("%s.new", name).text, check) : file;
}

const struct stored *store_get(struct store *store, const char *name, store_check *check)
{
    const struct stored *file = find_undamaged(store, name, check);
    if (!file || file->exists)
        return file;
    // Looking is free of the limit: a game may read from any number of carts.
    if (!file->damaged && file == &store->files[store->count - 1])
        free(store->files[--store->count].name);
    return NULL;
}

void store_put(struct store *store, const char *name, store_check *check, const void *bytes,
               size_t size)
{
    struct stored *file = find_undamaged(store, name, check);
    if (!file || (file->exists && file->size == size && memcmp(file->bytes, bytes, size) == 0))
        return;
    if (set_bytes(file, bytes, size))
        file->changed = is_on_disk(store);
    else
        journal_say(store->journal, "%s: not saved: out of memory", name);
}

static bool write_to_disk(const struct store *store, const struct stored *file,
                          struct problem *problem)
{
    const struct path path = disk_path(store, file);
    if (!store->sandbox->home.text[0])
        return problem_set(problem, "there is no data folder; set HOME or give --home DIR");
    if (file->damaged)
        return problem_set(problem, "%s is in the way", path.text);
    return file_make_folders(path.text, problem) &&
           file_replace(path.text, file->bytes, file->size, problem);
}

// What fails stays changed, and so is tried again.
bool store_flush(struct store *store)
{
    bool complete = true;
    for (size_t i = 0; i < store->count; i++) {
        struct stored *file = &store->files[i];
        if (!file->changed)
            continue;
        struct problem problem;
        file->changed = !write_to_disk(store, file, &problem);
        if (file->changed)
            journal_say(store->journal, "cannot save: %s", problem.text);
        complete &= !file->changed;
        store->last_write = clock_now();
    }
    return complete;
}

void store_tick(struct store *store)
{
    if (is_on_disk(store) && clock_now() - store->last_write >= WRITE_INTERVAL)
        store_flush(store);
}

void store_free(struct store *store)
{
    for (size_t i = 0; i < store->count; i++) {
        free(store->files[i].name);
        free(store->files[i].bytes);
    }
}
