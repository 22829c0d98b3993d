// The page that takes the place of the picture while a cart is downloaded. If the user quits from
// it, the next ui_wait() says so.
#ifndef TP8_APP_PLAY_DOWNLOAD_PAGE_H
#define TP8_APP_PLAY_DOWNLOAD_PAGE_H

#include "app/play/ui.h"
#include "base/bbs_id.h"

// Downloads a cart into the cache, and after a failure offers to try again. False if the user gives
// up. It does not look whether the cart is there already: bbs_cache_find() does.
bool download_page_fetch(struct ui *ui, const struct bbs_id *id, struct path *path);

// Asks whether a game may download this cart, and others.
bool download_page_ask(struct ui *ui, const struct bbs_id *id);

#endif
