// The names of files, as values. Nothing here touches the disk.
#ifndef TP8_HOST_PATH_H
#define TP8_HOST_PATH_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

struct path {
    char text[PATH_MAX]; // empty, so that it names no file, if it would not fit
};

struct path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

// `name` in the folder that holds `path`.
struct path path_beside(const char *path, const char *name);
struct path path_folder(const char *path);
const char *path_name(const char *path);

// With a slash for each of Windows's backslashes.
struct path path_with_slashes(const char *name);

// tp8's folder in the XDG base folder that `variable` names, by default `usual` in the home folder.
// Empty if there is none.
struct path path_xdg(const char *variable, const char *usual);

// Upper and lower case count as the same.
bool path_ends_with(const char *path, const char *ending);

// The length of a name without its .p8, .p8.png, .png or .p8.rom.
size_t path_stem_length(const char *name);
size_t path_length_without_revision(const char *name); // and without a "-7" before that
bool path_names_cart(const char *name);

// Whether one real path is another, or below it.
bool path_is_within(const char *path, const char *folder);

#endif
