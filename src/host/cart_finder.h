// Finds the file that a cart means. Carts are written on systems that ignore case, and name each
// other without the ending, or by the id that they have on the BBS.
#ifndef TP8_HOST_CART_FINDER_H
#define TP8_HOST_CART_FINDER_H

#include "host/sandbox.h"

// `name` is P8SCII. False if there is no such cart; `path` is then where a new one would go.
bool find_cart(const struct sandbox *sandbox, const char *from, const char *name,
               struct path *path);

// `name` is UTF-8. If there is no such file, the path is the one that is missing.
struct path find_include(const struct sandbox *sandbox, const char *from, const char *name);

// The carts and the folders (with a slash) in `folder`, sorted, a line each, in P8SCII; or NULL.
// The caller frees it. `archive` may be NULL.
char *list_carts(const struct archive *archive, const char *folder);

#endif
