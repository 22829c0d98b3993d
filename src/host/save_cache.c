#include "host/save_cache.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WRITE_INTERVAL = SECOND / 2 };

bool save_cache_is_on_disk(const struct save_cache *saves)
{
    const struct host_settings *settings = saves->sandbox->settings;
    return settings_keep_progress(settings) || (settings->keeps_saves && !settings->scripted);
}

static struct path disk_path(const struct save_cache *saves, const struct save_file *file)
{
    return sandbox_data_path(saves->sandbox, file->name);
}

// Brings the data up to date with `old`, the file on the disk, but for the bytes that are unsaved.
// `*differs` tells whether the file then needs writing. False if it is damaged.
static bool merge(struct save_file *file, const struct file_contents *old, bool *differs)
{
    const struct save_format *format = file->format;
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
static bool read_and_merge(const char *path, struct save_file *file, struct file_contents *old,
                           bool *differs, struct problem *problem)
{
    if (!file_read(path, old, problem) && errno != ENOENT && errno != ENOTDIR)
        return false;
    return merge(file, old, differs) || problem_set_at(problem, path, 0, "this save is damaged");
}

static void read_from_disk(struct save_cache *saves, struct save_file *file)
{
    const struct path path = disk_path(saves, file);
    struct file_contents old = {0};
    struct problem problem;
    bool differs;
    if (!save_cache_is_on_disk(saves) || !saves->sandbox->data_folder.text[0] || file->damaged)
        return;
    if (!read_and_merge(path.text, file, &old, &differs, &problem)) {
        // Where the folder cannot be searched, no other name would do better.
        file->damaged = file_kind(path.text) != 0;
        if (file->damaged)
            log_warn(saves->log, "%s; it is left as it is, and %s.new is used instead",
                     problem_text(&problem).text, path_name(path.text));
        else
            log_warn(saves->log, "cannot read the save: %s", problem_text(&problem).text);
    }
    file_contents_free(&old);
}

static void save_file_free(struct save_file *file)
{
    free(file->name);
    free(file->data);
    free(file->unsaved);
}

static struct save_file *find(struct save_cache *saves, const char *name,
                              const struct save_format *format)
{
    for (size_t i = 0; i < saves->count; i++)
        if (strcmp(saves->files[i].name, name) == 0)
            return &saves->files[i];
    if (saves->count == SAVE_FILE_LIMIT) {
        log_warn(saves->log, "this cart uses more than %d saves; the rest are not kept",
                 SAVE_FILE_LIMIT);
        return NULL;
    }
    struct save_file *file = &saves->files[saves->count];
    *file = (struct save_file){.name = strdup(name),
                               .format = format,
                               .data = calloc(format->data_size, 1),
                               .unsaved = calloc(format->data_size, sizeof(bool)),
                               .backup_is_due = saves->has_gone_back};
    if (!file->name || !file->data || !file->unsaved) {
        log_warn(saves->log, "%s: out of memory", name);
        save_file_free(file);
        return NULL;
    }
    saves->count++;
    read_from_disk(saves, file);
    return file;
}

static struct save_file *find_undamaged(struct save_cache *saves, const char *name,
                                        const struct save_format *format)
{
    struct save_file *file = find(saves, name, format);
    while (file && file->damaged)
        file = find(saves, path_format("%s.new", file->name).text, format);
    return file;
}

const uint8_t *save_cache_get(struct save_cache *saves, const char *name,
                              const struct save_format *format)
{
    struct save_file *file = find_undamaged(saves, name, format);
    if (!file || file->exists)
        return file ? file->data : NULL;
    // A file that does not exist takes no slot: a game may read from any number of carts.
    if (!file->has_unsaved && file == &saves->files[saves->count - 1])
        save_file_free(&saves->files[--saves->count]);
    return NULL;
}

const uint8_t *save_cache_get_latest(struct save_cache *saves, const char *name,
                                     const struct save_format *format)
{
    struct save_file *file = find_undamaged(saves, name, format);
    if (file && !file->has_unsaved)
        read_from_disk(saves, file);
    return save_cache_get(saves, name, format);
}

void save_cache_put(struct save_cache *saves, const char *name, const struct save_format *format,
                    const uint8_t *data, const bool *written)
{
    struct save_file *file = find_undamaged(saves, name, format);
    saves->has_failed |= !file;
    for (size_t i = 0; file && i < format->data_size; i++) {
        if (!written[i])
            continue;
        file->exists |= data[i] != 0 || format->keeps_zeroes;
        file->data[i] = data[i];
        file->unsaved[i] = file->has_unsaved = save_cache_is_on_disk(saves);
    }
}

static bool write_data(const char *path, const struct save_file *file, struct problem *problem)
{
    uint8_t *bytes = malloc(file->format->file_size);
    if (!bytes)
        return file_fail(path, problem);
    file->format->encode(file->data, bytes);
    const bool written = file_replace(path, bytes, file->format->file_size, problem);
    free(bytes);
    return written;
}

static bool update_file(const struct save_cache *saves, const char *path, struct save_file *file,
                        struct problem *problem)
{
    struct file_contents old = {0};
    bool differs = false;
    bool complete = read_and_merge(path, file, &old, &differs, problem);
    if (complete && differs) {
        complete =
            (!old.bytes || !file->backup_is_due ||
             backup_keep(saves->sandbox->data_folder.text, &old, &(struct path){""}, problem)) &&
            write_data(path, file, problem);
        file->backup_is_due &= !complete;
    }
    file_contents_free(&old);
    return complete;
}

static bool write_to_disk(const struct save_cache *saves, struct save_file *file,
                          struct problem *problem)
{
    const struct path path = disk_path(saves, file);
    if (!saves->sandbox->data_folder.text[0])
        return problem_set(problem, "there is no data folder; set HOME or give --home DIR");
    int lock;
    if (!file_make_folders(path.text, problem) ||
        !file_lock(path_folder(path.text).text, &lock, problem))
        return false;
    const bool written = update_file(saves, path.text, file, problem);
    close(lock);
    return written;
}

// A file that was damaged in the middle of the run is left alone too.
static void step_past_damage(struct save_cache *saves, struct save_file *file)
{
    if (file_kind(disk_path(saves, file).text) != S_IFREG)
        return;
    read_from_disk(saves, file);
    if (!file->damaged)
        return;
    memset(file->unsaved, true, file->format->data_size);
    save_cache_put(saves, file->name, file->format, file->data, file->unsaved);
}

// A file that cannot be written stays unsaved, and so is tried again.
bool save_cache_flush(struct save_cache *saves)
{
    bool complete = true;
    for (size_t i = 0; i < saves->count; i++) {
        struct save_file *file = &saves->files[i];
        if (!file->has_unsaved)
            continue;
        struct problem problem;
        const bool written = write_to_disk(saves, file, &problem);
        if (!written)
            step_past_damage(saves, file);
        file->has_unsaved = !written && !file->damaged;
        if (file->has_unsaved)
            log_warn(saves->log, "cannot save: %s", problem_text(&problem).text);
        else
            memset(file->unsaved, false, file->format->data_size);
        complete &= !file->has_unsaved;
        saves->last_write = clock_now();
    }
    return complete;
}

void save_cache_back_up(struct save_cache *saves, const char *name,
                        const struct save_format *format)
{
    save_cache_flush(saves);
    struct save_file *file = find_undamaged(saves, name, format);
    if (file)
        file->backup_is_due = true;
}

void save_cache_note_rewind(struct save_cache *saves)
{
    save_cache_flush(saves);
    saves->has_gone_back = true;
    for (size_t i = 0; i < saves->count; i++)
        saves->files[i].backup_is_due = true;
}

void save_cache_tick(struct save_cache *saves)
{
    if (save_cache_is_on_disk(saves) && clock_now() - saves->last_write >= WRITE_INTERVAL)
        save_cache_flush(saves);
}

void save_cache_free(struct save_cache *saves)
{
    for (size_t i = 0; i < saves->count; i++)
        save_file_free(&saves->files[i]);
}
