#include "app/author/watch.h"

#include <stdlib.h>
#include <string.h>

#include "os/file_version.h"

enum { POLL_INTERVAL = 100 * MILLISECOND };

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

void watch_add(void *context, const char *path)
{
    struct watch *watch = context;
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
