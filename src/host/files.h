// Reads and writes whole files. Nothing here asks whether a cart may do so.
#ifndef TP8_HOST_FILES_H
#define TP8_HOST_FILES_H

#include <stdio.h>
#include <sys/stat.h>

#include "cart/cart.h"
#include "host/path.h"

enum { NEW_FILE_MODE = 0666 }; // less the umask

// S_IFREG, S_IFDIR and so on, following links; 0 if there is no such file.
mode_t file_kind(const char *path);

// The ordinary file that `path` goes on from, as game.zip/main.p8 does from game.zip; or "".
struct path file_above(const char *path);

// Whether there is a file at `path`, or an archive that may hold one.
bool file_may_exist(const char *path);

// Where the folder that holds `path` really is, be it in an archive or not. It sets errno.
bool file_real_folder(const char *path, struct path *folder);

// Whether two paths lead to one file. Either may be NULL.
bool file_is_same(const char *path, const char *other);

// Blames `path` for errno, and returns false. The functions below all fail in this way.
bool file_fail(const char *path, struct problem *problem);
bool file_is_within_limit(const char *path, size_t size, size_t limit, struct problem *problem);
bool file_read(const char *path, struct file_contents *file, struct problem *problem);
bool file_read_stream(FILE *stream, const char *path, size_t limit, struct file_contents *file,
                      struct problem *problem);
bool file_read_up_to(const char *path, size_t limit, struct file_contents *file,
                     struct problem *problem);
bool file_make_folders(const char *path, struct problem *problem); // those that lead to `path`

// For a stream that an option may name: without a path there is none, and these succeed.
bool file_open(const char *path, const char *mode, FILE **stream, struct problem *problem);
bool file_close(const char *path, FILE *stream, struct problem *problem);

// Takes the lock on a folder, waiting briefly for another tp8. Closing `*lock` releases it.
bool file_lock(const char *path, int *lock, struct problem *problem);

// Replaces a file atomically. The file keeps its permissions, and a symbolic link stays a link.
bool file_replace(const char *path, const void *bytes, size_t size, struct problem *problem);

// Appends to a file, but never through a symbolic link.
bool file_append(const char *path, const void *bytes, size_t size, bool empty_first,
                 struct problem *problem);

#endif
