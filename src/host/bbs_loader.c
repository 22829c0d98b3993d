#include "host/bbs_loader.h"

#include <string.h>

#include "host/bbs_cache.h"
#include "host/cart_finder.h"
#include "host/cart_loader.h"

static bool is_cached(const struct sandbox *sandbox, const char *path)
{
    return bbs_cache_id_of(sandbox->data_folder.text, path).text[0];
}

// A cart that lies beside another only because both are in the cache may be the wrong revision.
static bool is_beside(const struct sandbox *sandbox, const char *from, const char *name)
{
    struct path path;
    return find_cart(sandbox, from, name, &path) && !is_cached(sandbox, path.text);
}

struct cart *bbs_loader_load(struct save_cache *saves, struct downloader downloader,
                             const char *from, const char *name)
{
    const struct sandbox *sandbox = saves->sandbox;
    const bool has_mark = from && name[0] == '#';
    const struct bbs_id id = bbs_id_parse((struct span){name + has_mark, strlen(name + has_mark)});
    if (!has_mark || !id.text[0] || is_beside(sandbox, from, name))
        return cart_loader_load(saves, from, name);

    struct path path;
    bool is_found = bbs_cache_find(sandbox->data_folder.text, &id, &path);
    if (!is_found && downloader.download) {
        save_cache_flush(saves); // the wait may be long
        is_found = downloader.download(downloader.context, sandbox, &id, &path);
    }
    if (is_found)
        return cart_loader_load(saves, NULL, path.text);
    if (!settings_keep_progress(sandbox->settings))
        log_warn(saves->log, "cannot load %s: it is not beside the cart, and " NOT_DOWNLOADED,
                 name);
    return NULL;
}
