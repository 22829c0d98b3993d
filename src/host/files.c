#include "host/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

mode_t file_kind(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode & S_IFMT : 0;
}

struct path file_above(const char *path)
{
    struct path above = path_format("%s", path);
    for (char *slash; (slash = strrchr(above.text, '/'));) {
        *slash = '\0';
        const mode_t kind = file_kind(above.text);
        if (kind == S_IFREG)
            return above;
        if (kind)
            break;
    }
    return (struct path){""};
}

bool file_may_exist(const char *path)
{
    return file_kind(path) == S_IFREG || file_above(path).text[0];
}

bool file_real_folder(const char *path, struct path *folder)
{
    const struct path archive = file_above(path);
    if (!realpath(path_folder(archive.text[0] ? archive.text : path).text, folder->text))
        return false;
    if (archive.text[0]) {
        const char *start = path + (path_name(archive.text) - archive.text);
        *folder = path_format("%s/%.*s", folder->text, (int)(path_name(path) - 1 - start), start);
    }
    return true;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first, second;
    return path && other && stat(path, &first) == 0 && stat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool file_fail(const char *path, struct problem *problem)
{
    const int cause = errno;
    problem_set_at(problem, path, 0, "%s", strerror(cause));
    errno = cause;
    return false;
}

bool file_open(const char *path, const char *mode, FILE **stream, struct problem *problem)
{
    *stream = path ? fopen(path, mode) : NULL;
    return !path || *stream || file_fail(path, problem);
}

bool file_close(const char *path, FILE *stream, struct problem *problem)
{
    if (!stream)
        return true;
    const bool failed_before = ferror(stream);
    return (fclose(stream) == 0 && !failed_before) || file_fail(path, problem);
}

bool file_is_within_limit(const char *path, size_t size, size_t limit, struct problem *problem)
{
    return size <= limit ||
           problem_set_at(problem, path, 0, "larger than the limit of %zu MiB", limit >> 20);
}

// Asks for one byte over the limit, as a pipe has no size to go by. Only the pages that are
// read into cost any memory. The rest is given back, or freeing it would teach malloc() to keep all
// later blocks in its heap, where calloc() has to touch them.
static bool read_stream(FILE *stream, size_t limit, struct file_contents *file)
{
    file->bytes = malloc(limit + 1);
    if (!file->path || !file->bytes)
        return false;
    file->size = fread(file->bytes, 1, limit + 1, stream);
    if (file->size > limit)
        errno = EFBIG;
    if (ferror(stream) || file->size > limit)
        return false;
    uint8_t *fitted = realloc(file->bytes, file->size + 1);
    file->bytes = fitted ? fitted : file->bytes;
    return true;
}

bool file_read_stream(FILE *stream, const char *path, size_t limit, struct file_contents *file,
                      struct problem *problem)
{
    *file = (struct file_contents){.path = strdup(path)};
    const bool complete = read_stream(stream, limit, file) || file_fail(path, problem);
    if (!file_is_within_limit(path, file->size, limit, problem) || !complete)
        file_contents_free(file);
    return complete;
}

bool file_read_up_to(const char *path, size_t limit, struct file_contents *file,
                     struct problem *problem)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return file_fail(path, problem);
    const bool complete = file_read_stream(stream, path, limit, file, problem);
    fclose(stream);
    return complete;
}

bool file_read(const char *path, struct file_contents *file, struct problem *problem)
{
    return file_read_up_to(path, CART_FILE_LIMIT, file, problem);
}

bool file_make_folders(const char *path, struct problem *problem)
{
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        const struct path folder = path_format("%.*s", (int)(slash - path), path);
        if (mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return file_fail(folder.text, problem);
    }
    return true;
}

// A file system that has no locks is written without one.
bool file_lock(const char *path, int *lock, struct problem *problem)
{
    enum { TRIES = 250, PAUSE_MICROSECONDS = 2000 };
    *lock = open(path, O_RDONLY | O_CLOEXEC);
    if (*lock < 0)
        return file_fail(path, problem);
    for (int32_t i = 0; i < TRIES; i++) {
        if (flock(*lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        usleep(PAUSE_MICROSECONDS);
    }
    close(*lock);
    return problem_set_at(problem, path, 0, "another program has locked it");
}

static int open_to_write(const char *path, int flags, mode_t mode)
{
    return open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | flags, mode);
}

static bool write_and_close(int descriptor, const void *bytes, size_t size, bool sync)
{
    if (descriptor < 0)
        return false;
    ssize_t step = 0;
    for (size_t done = 0; done < size && step >= 0; done += (size_t)step)
        step = write(descriptor, (const char *)bytes + done, size - done);
    const bool written = step >= 0 && (!sync || fsync(descriptor) == 0);
    return close(descriptor) == 0 && written;
}

// Unlike realpath(), this also follows a link to a file that has yet to be made.
static struct path follow_links(const char *path)
{
    enum { MOST_LINKS = 40 }; // as Linux follows
    struct path end = path_format("%s", path);
    for (int32_t i = 0; i < MOST_LINKS; i++) {
        struct path target = {""};
        if (readlink(end.text, target.text, sizeof target.text - 1) < 0)
            break;
        end = target.text[0] == '/' ? target : path_beside(end.text, target.text);
    }
    return end;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct problem *problem)
{
    const struct path real = follow_links(path);
    const struct path draft = path_format("%s.%ld.tmp", real.text, (long)getpid());
    struct stat old;
    const bool exists = stat(real.text, &old) == 0;
    const mode_t mode = exists ? old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : NEW_FILE_MODE;
    const int descriptor = open_to_write(draft.text, O_TRUNC, mode);
    if (exists && descriptor >= 0)
        fchmod(descriptor, mode); // past the umask, where the file system has modes
    if (write_and_close(descriptor, bytes, size, true) && rename(draft.text, real.text) == 0)
        return true;
    file_fail(path, problem);
    unlink(draft.text);
    return false;
}

bool file_append(const char *path, const void *bytes, size_t size, bool empty_first,
                 struct problem *problem)
{
    const int descriptor = open_to_write(path, empty_first ? O_TRUNC : O_APPEND, NEW_FILE_MODE);
    return write_and_close(descriptor, bytes, size, false) || file_fail(path, problem);
}
