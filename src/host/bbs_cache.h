// The carts that have come from the BBS. They are kept in the data folder as PICO-8 keeps them:
// bbs/carts/ID.p8.png, or bbs/N/ID.p8.png for a number, and the BBS's description as ID.nfo.
#ifndef TP8_HOST_BBS_CACHE_H
#define TP8_HOST_BBS_CACHE_H

#include "base/bbs_id.h"
#include "host/files.h"

#define NOT_DOWNLOADED "it has not been downloaded; a scripted run or a kiosk uses no network"

// Where the file with that ending is, or would be.
struct path bbs_cache_path(const char *data_folder, const struct bbs_id *id, const char *ending);

// Finds a cart. An id with no revision means the latest that is here.
bool bbs_cache_find(const char *data_folder, const struct bbs_id *id, struct path *path);

// The id of the cart at `path`, with its revision. It is empty unless that is a file of the cache.
struct bbs_id bbs_cache_id_of(const char *data_folder, const char *path);

// A description has lines of KEY:VALUE, such as lid, title and author. A missing value is empty.
struct span bbs_description_value(const struct file_contents *description, const char *key);

// The cart that a description names, with its latest revision.
struct bbs_id bbs_description_id(const struct file_contents *description);

// The cart that the description in a file names. It is empty if the file cannot be read.
struct bbs_id bbs_description_file_id(const char *path);

#endif
