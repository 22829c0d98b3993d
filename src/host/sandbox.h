// Which files a cart may touch, and where its own are kept. A file is judged by where it really is,
// once ".." and symbolic links have been followed.
#ifndef TP8_HOST_SANDBOX_H
#define TP8_HOST_SANDBOX_H

#include "host/archive/members.h"
#include "host/files.h"
#include "host/settings.h"

struct sandbox {
    const struct host_settings *settings;
    struct path root;   // all that may be read is below this
    struct path folder; // the first cart's, if any; with --allow-writes, all that may be written
    struct path data_folder; // empty if there is none
};

struct path sandbox_data_folder(const struct host_settings *settings);

bool sandbox_init(struct sandbox *sandbox, const struct host_settings *settings,
                  struct problem *problem);

// The cart that came from stdin, if `path` names that; or NULL.
const struct file_contents *sandbox_piped_cart(const struct sandbox *sandbox, const char *path);

// The name under which the data folder keeps a cart's overlay, quick save and runs.
struct path cart_storage_name(const struct sandbox *sandbox, const char *path);
struct path cart_storage_name_in(const char *real_folder, const char *name);

// The path of `name` in the data folder. It is empty if there is no data folder.
struct path sandbox_data_path(const struct sandbox *sandbox, const char *name);

// For a path that may lead into the game's archive.
bool sandbox_has_file(const struct sandbox *sandbox, const char *path);
bool sandbox_read(const struct sandbox *sandbox, const char *path, struct file_contents *file,
                  struct problem *problem);

// Where a name leads from the cart at `from`. As in PICO-8, "/" is the root. No name
// leads out of an archive.
struct path sandbox_locate(const struct sandbox *sandbox, const char *from, const char *name);

// `path` may be that of a file or a folder.
bool sandbox_may_read(const struct sandbox *sandbox, const char *path, struct problem *problem);

// Code may also be shared from outside the root: a .lua or .p8 file, by a relative name.
bool sandbox_may_include(const struct sandbox *sandbox, const char *path, const char *name,
                         struct problem *problem);

// For a file that a cart names under --allow-writes. Only cstore() may write the cart itself.
bool sandbox_may_cstore(const struct sandbox *sandbox, const char *path, struct problem *problem);
bool sandbox_may_write(const struct sandbox *sandbox, const char *path, struct problem *problem);

#endif
