// Which files a cart may touch. Each is judged by where it really is, once ".." and symbolic links
// have been followed.
#ifndef TP8_PLAYER_SANDBOX_H
#define TP8_PLAYER_SANDBOX_H

#include "player/files.h"
#include "player/options.h"

struct sandbox {
    const struct options *options;
    struct path root;   // all that may be read is below this
    struct path folder; // the first cart's, if any; with --allow-writes, all that may be written
    struct path home;   // the data folder, or empty if there is none
};

struct path sandbox_data_folder(const struct options *options);

bool sandbox_init(struct sandbox *sandbox, const struct options *options, struct problem *problem);

// Where a name leads from the cart at `from`. As in PICO-8, "/" is the root.
struct path sandbox_locate(const struct sandbox *sandbox, const char *from, const char *name);

// For a file or a folder.
bool sandbox_may_read(const struct sandbox *sandbox, const char *path, struct problem *problem);

// Code may also be shared from outside the root: a .lua or .p8 file, by a relative name.
bool sandbox_may_include(const struct sandbox *sandbox, const char *path, const char *name,
                         struct problem *problem);

// For a file that a cart names under --allow-writes. Only cstore() may write the cart itself.
bool sandbox_may_cstore(const struct sandbox *sandbox, const char *path, struct problem *problem);
bool sandbox_may_write(const struct sandbox *sandbox, const char *path, struct problem *problem);

#endif
