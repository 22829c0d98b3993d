#include "player/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { WRITE_INTERVAL = SECOND / 2 };

bool store_is_on_disk(const struct store *store)
{
    const struct options *options = store->sandbox->options;
    return !options_scripted(options) && !options->kiosk;
}

static struct path disk_path(const struct store *store, const struct stored *file)
{
    return path_format("%s/%s", store->sandbox->home.text, file->name);
}

// Brings the data up to date with `old`, the file on the disk, but for the bytes that are unsaved.
// `*differs` tells whether the file then needs writing. False if it is damaged.
static bool merge(struct stored *file, const struct cart_file *old, bool *differs)
{
    const struct store_format *format = file->format;
    uint8_t *saved = calloc(format->data_size, 1);
    const bool is_whole = saved && (!old->bytes || format->decode(old, saved));
    *differs = !old->bytes && file->exists;
    for (size_t i = 0; is_whole && i < format->data_size; i++) {
        if (old->bytes && !file->unsaved[i])
            file->data[i] = saved[i];
        *differs |= file->data[i] != saved[i];
    }
    file->exists |= is_whole && old->bytes;
    free(saved);
    return is_whole;
}

// `old` stays empty if there is no file.
static bool read_and_merge(const char *path, struct stored *file, struct cart_file *old,
                           bool *differs, struct problem *problem)
{
    if (!file_read(path, old, problem) && errno != ENOENT && errno != ENOTDIR)
        return false;
    return merge(file, old, differs) || problem_set_at(problem, path, 0, "this save is damaged");
}

static void read_from_disk(struct store *store, struct stored *file)
{
    const struct path path = disk_path(store, file);
    struct cart_file old = {0};
    struct problem problem;
    bool differs;
    if (!store_is_on_disk(store) || !store->sandbox->home.text[0] || file->damaged)
        return;
    if (!read_and_merge(path.text, file, &old, &differs, &problem)) {
        // Where the folder cannot be searched, no other name would do better.
        file->damaged = file_kind(path.text) != 0;
        if (file->damaged)
            journal_say(store->journal, "%s; it is left as it is, and %s.new is used instead",
                        problem_text(&problem).text, path_name(path.text));
        else
            journal_say(store->journal, "cannot read the save: %s", problem_text(&problem).text);
    }
    cart_file_free(&old);
}

static void stored_free(struct stored *file)
{
    free(file->name);
    free(file->data);
    free(file->unsaved);
}

static struct stored *find(struct store *store, const char *name, const struct store_format *format)
{
    for (size_t i = 0; i < store->count; i++)
        if (strcmp(store->files[i].name, name) == 0)
            return &store->files[i];
    if (store->count == STORE_LIMIT) {
        journal_say(store->journal, "this cart uses more than %d saves; the rest are not kept",
                    STORE_LIMIT);
        return NULL;
    }
    struct stored *file = &store->files[store->count];
    *file = (struct stored){.name = strdup(name),
                            .format = format,
                            .data = calloc(format->data_size, 1),
                            .unsaved = calloc(format->data_size, sizeof(bool)),
                            .backup_is_due = store->has_gone_back};
    if (!file->name || !file->data || !file->unsaved) {
        journal_say(store->journal, "%s: out of memory", name);
        stored_free(file);
        return NULL;
    }
    store->count++;
    read_from_disk(store, file);
    return file;
}

static struct stored *find_undamaged(struct store *store, const char *name,
                                     const struct store_format *format)
{
    struct stored *file = find(store, name, format);
    while (file && file->damaged)
        file = find(store, path_format("%s.new", file->name).text, format);
    return file;
}

const uint8_t *store_get(struct store *store, const char *name, const struct store_format *format)
{
    struct stored *file = find_undamaged(store, name, format);
    if (!file || file->exists)
        return file ? file->data : NULL;
    // Looking is free of the limit: a game may read from any number of carts.
    if (!file->has_unsaved && file == &store->files[store->count - 1])
        stored_free(&store->files[--store->count]);
    return NULL;
}

const uint8_t *store_get_latest(struct store *store, const char *name,
                                const struct store_format *format)
{
    struct stored *file = find_undamaged(store, name, format);
    if (file && !file->has_unsaved)
        read_from_disk(store, file);
    return store_get(store, name, format);
}

void store_put(struct store *store, const char *name, const struct store_format *format,
               const uint8_t *data, const bool *written)
{
    struct stored *file = find_undamaged(store, name, format);
    store->has_failed |= !file;
    for (size_t i = 0; file && i < format->data_size; i++) {
        if (!written[i])
            continue;
        file->exists |= data[i] != 0 || format->keeps_zeroes;
        file->data[i] = data[i];
        file->unsaved[i] = file->has_unsaved = store_is_on_disk(store);
    }
}

// A checksum in the name keeps one backup from replacing another.
static bool write_backup(const struct store *store, const struct cart_file *old,
                         struct problem *problem)
{
    const struct path path = path_format("%s/" BACKUP_FOLDER "/%s-%08lx", store->sandbox->home.text,
                                         path_name(old->path), crc32_z(0, old->bytes, old->size));
    return file_make_folders(path.text, problem) &&
           file_replace(path.text, old->bytes, old->size, problem);
}

static bool write_data(const char *path, const struct stored *file, struct problem *problem)
{
    uint8_t *bytes = malloc(file->format->file_size);
    if (!bytes)
        return file_fail(path, problem);
    file->format->encode(file->data, bytes);
    const bool written = file_replace(path, bytes, file->format->file_size, problem);
    free(bytes);
    return written;
}

static bool update_file(const struct store *store, const char *path, struct stored *file,
                        struct problem *problem)
{
    struct cart_file old = {0};
    bool differs = false;
    bool complete = read_and_merge(path, file, &old, &differs, problem);
    if (complete && differs) {
        complete = (!old.bytes || !file->backup_is_due || write_backup(store, &old, problem)) &&
                   write_data(path, file, problem);
        file->backup_is_due &= !complete;
    }
    cart_file_free(&old);
    return complete;
}

static bool write_to_disk(const struct store *store, struct stored *file, struct problem *problem)
{
    const struct path path = disk_path(store, file);
    if (!store->sandbox->home.text[0])
        return problem_set(problem, "there is no data folder; set HOME or give --home DIR");
    int lock;
    if (!file_make_folders(path.text, problem) ||
        !file_lock(path_folder(path.text).text, &lock, problem))
        return false;
    const bool written = update_file(store, path.text, file, problem);
    close(lock);
    return written;
}

// A file that was damaged in the middle of the run is left alone too.
static void step_past_damage(struct store *store, struct stored *file)
{
    if (file_kind(disk_path(store, file).text) != S_IFREG)
        return;
    read_from_disk(store, file);
    if (!file->damaged)
        return;
    memset(file->unsaved, true, file->format->data_size);
    store_put(store, file->name, file->format, file->data, file->unsaved);
}

// What fails stays unsaved, and so is tried again.
bool store_flush(struct store *store)
{
    bool complete = true;
    for (size_t i = 0; i < store->count; i++) {
        struct stored *file = &store->files[i];
        if (!file->has_unsaved)
            continue;
        struct problem problem;
        const bool written = write_to_disk(store, file, &problem);
        if (!written)
            step_past_damage(store, file);
        file->has_unsaved = !written && !file->damaged;
        if (file->has_unsaved)
            journal_say(store->journal, "cannot save: %s", problem_text(&problem).text);
        else
            memset(file->unsaved, false, file->format->data_size);
        complete &= !file->has_unsaved;
        store->last_write = clock_now();
    }
    return complete;
}

void store_back_up(struct store *store, const char *name, const struct store_format *format)
{
    store_flush(store);
    struct stored *file = find_undamaged(store, name, format);
    if (file)
        file->backup_is_due = true;
}

void store_go_back(struct store *store)
{
    store_flush(store);
    store->has_gone_back = true;
    for (size_t i = 0; i < store->count; i++)
        store->files[i].backup_is_due = true;
}

void store_tick(struct store *store)
{
    if (store_is_on_disk(store) && clock_now() - store->last_write >= WRITE_INTERVAL)
        store_flush(store);
}

void store_free(struct store *store)
{
    for (size_t i = 0; i < store->count; i++)
        stored_free(&store->files[i]);
}
