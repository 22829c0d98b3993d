// Carries out load("#id"): it looks beside the cart, then in the cache, and then has the cart
// downloaded.
#ifndef TP8_HOST_BBS_LOADER_H
#define TP8_HOST_BBS_LOADER_H

#include "base/bbs_id.h"
#include "host/save_cache.h"

// The way to the network, which the app offers only in a run that has a user to ask.
struct downloader {
    // Returns once the cart is in the cache at `path`, or with false. NULL if there is no way.
    bool (*download)(void *context, const struct sandbox *sandbox, const struct bbs_id *id,
                     struct path *path);
    void *context;
};

// As cart_loader_load(), for any name.
struct cart *bbs_loader_load(struct save_cache *saves, struct downloader downloader,
                             const char *from, const char *name);

#endif
