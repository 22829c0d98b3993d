// What the URL of a cart says by itself, before anything is fetched.
#ifndef TP8_NETWORK_CART_URL_H
#define TP8_NETWORK_CART_URL_H

#include "base/bbs_id.h"
#include "host/path.h"

// The cart that an address on the BBS names; or an empty id, as for a thread or another site.
struct bbs_id cart_url_id(const char *url, const char *bbs_url);

// Where the file at `url` is kept: downloads/SUM/NAME in the data folder. Each URL has a folder to
// itself, so that one cart cannot read another.
struct path cart_url_path(const char *url, const char *data_folder);

#endif
