// Tells whether a file has changed, without reading it.
#ifndef TP8_OS_FILE_VERSION_H
#define TP8_OS_FILE_VERSION_H

#include <stdbool.h>
#include <sys/stat.h>
#include <time.h>

struct file_version {
    ino_t inode;
    off_t size;
    struct timespec modified;
};

static inline struct file_version file_version_of(const struct stat *status)
{
#ifdef __APPLE__
    return (struct file_version){status->st_ino, status->st_size, status->st_mtimespec};
#else
    return (struct file_version){status->st_ino, status->st_size, status->st_mtim};
#endif
}

static inline bool file_versions_match(struct file_version a, struct file_version b)
{
    return a.inode == b.inode && a.size == b.size && a.modified.tv_sec == b.modified.tv_sec &&
           a.modified.tv_nsec == b.modified.tv_nsec;
}

#endif
