#include "host/backup.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { BACKUP_LIMIT = 256 << 20 }; // more than the longest music takes

bool backup_keep(const char *data_folder, const struct file_contents *old, struct path *copy,
                 struct problem *problem)
{
    if (!data_folder[0])
        return problem_set(problem, "there is no data folder");
    *copy = path_format("%s/" BACKUP_FOLDER "/%.200s-%08lx", data_folder, path_name(old->path),
                        crc32_z(0, old->bytes, old->size));
    return file_make_folders(copy->text, problem) &&
           file_replace(copy->text, old->bytes, old->size, problem);
}

bool backup_and_replace(const struct host_settings *settings, struct log *log, const char *path,
                        const void *bytes, size_t size, struct problem *problem)
{
    const mode_t kind = file_kind(path);
    if (!kind)
        return file_replace(path, bytes, size, problem);
    if (kind != S_IFREG)
        return problem_set_at(problem, path, 0, "not written: it is not an ordinary file");
    if (access(path, W_OK) != 0)
        return file_fail(path, problem);
    struct file_contents old;
    if (!file_read_up_to(path, BACKUP_LIMIT, &old, problem))
        return false;
    const bool loses_nothing =
        old.size == 0 || (old.size == size && memcmp(old.bytes, bytes, size) == 0);
    struct path copy;
    const bool is_safe =
        loses_nothing || backup_keep(sandbox_data_folder(settings).text, &old, &copy, problem);
    file_contents_free(&old);
    if (!is_safe)
        return problem_set_at(problem, path, 0,
                              "not replaced, since no copy of it can be kept (%s); remove it first",
                              problem_text(problem).text);
    if (!loses_nothing)
        log_note(log, "the old %s is kept as %s", path, copy.text);
    return file_replace(path, bytes, size, problem);
}
