// Paths, and whole files read and written. Nothing here asks whether a cart may do so.
#ifndef TP8_PLAYER_FILES_H
#define TP8_PLAYER_FILES_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/problem.h"
#include "cart/cart.h"

struct path {
    char text[PATH_MAX]; // empty, so that it names no file, if it would not fit
};

struct path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

// `name` in the folder that holds `path`.
struct path path_beside(const char *path, const char *name);
struct path path_folder(const char *path);
const char *path_name(const char *path);

// tp8's folder in the XDG base folder that `variable` names, by default `usual` in the home folder.
// Empty if there is none.
struct path path_xdg(const char *variable, const char *usual);

// In either case.
bool path_ends_with(const char *path, const char *ending);

// The length of a name without its .p8, .p8.png, .png or .p8.rom.
size_t path_stem_length(const char *name);
bool path_names_cart(const char *name);

// Whether one real path is another, or below it.
bool path_is_within(const char *path, const char *folder);

// S_IFREG, S_IFDIR and so on, following links; 0 if there is no such file.
mode_t file_kind(const char *path);

// Whether two paths lead to one file. Either may be NULL.
bool file_is_same(const char *path, const char *other);

// These fail with "path: cause", and leave errno set.
bool file_fail(const char *path, struct problem *problem);
bool file_read(const char *path, struct cart_file *file, struct problem *problem);
bool file_read_stream(FILE *stream, const char *path, size_t limit, struct cart_file *file,
                      struct problem *problem);
bool file_read_up_to(const char *path, size_t limit, struct cart_file *file,
                     struct problem *problem);
bool file_make_folders(const char *path, struct problem *problem); // those that lead to it

// For a stream that an option may name: without a path there is none, and these succeed.
bool file_open(const char *path, const char *mode, FILE **stream, struct problem *problem);
bool file_close(const char *path, FILE *stream, struct problem *problem);

// Takes the lock on a folder, waiting briefly for another tp8. Closing `*lock` releases it.
bool file_lock(const char *path, int *lock, struct problem *problem);

// Whenever it is interrupted, the file is either as it was or complete. It keeps its permissions,
// and a symbolic link to it stays one.
bool file_replace(const char *path, const void *bytes, size_t size, struct problem *problem);

// It does not follow a symbolic link.
bool file_append(const char *path, const void *bytes, size_t size, bool empty_first,
                 struct problem *problem);

#endif
