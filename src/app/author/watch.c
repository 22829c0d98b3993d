#include "app/author/watch.h"

#include <stdlib.h>
#include <string.h>

#include "os/file_version.h"

enum { POLL_INTERVAL = 100 * MILLISECOND };
enum { MOST_FILES = 2048 }; // a cart could ask for new names without end

struct watched {
    char *path;
    struct file_version version;
};

// All zeroes for a file that is missing.
static struct file_version version_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? file_version_of(&status) : (struct file_version){0};
}

static struct watched *find(const struct watch *watch, const char *path)
{
    for (size_t i = 0; i < watch->count; i++)
        if (strcmp(watch->files[i].path, path) == 0)
            return &watch->files[i];
    return NULL;
}

void watch_ignore_write(void *context, const char *path)
{
    struct watched *file = find(context, path);
    if (file)
        file->version = version_of(path);
}

void watch_add(void *context, const char *path)
{
    struct watch *watch = context;
    if (watch->count == MOST_FILES || find(watch, path))
        return;
    struct watched *files = realloc(watch->files, (watch->count + 1) * sizeof *files);
    if (!files)
        return;
    watch->files = files;
    files[watch->count] = (struct watched){strdup(path), version_of(path)};
    watch->count += files[watch->count].path != NULL;
}

micros watch_poll(struct watch *watch, micros now)
{
    if (now < watch->next_poll)
        return watch->next_poll;
    bool differs = false;
    for (struct watched *file = watch->files; file < watch->files + watch->count; file++) {
        const struct file_version version = version_of(file->path);
        differs |= !file_versions_match(version, file->version);
        file->version = version;
    }
    watch->has_changed |= watch->is_changing && !differs;
    watch->is_changing = differs;
    return watch->next_poll = now + POLL_INTERVAL;
}

void watch_clear(struct watch *watch)
{
    for (size_t i = 0; i < watch->count; i++)
        free(watch->files[i].path);
    free(watch->files);
    *watch = (struct watch){0};
}
