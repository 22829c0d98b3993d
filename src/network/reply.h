// Judges what a server has sent. The BBS answers 200 to anything, so only the body tells.
#ifndef TP8_NETWORK_REPLY_H
#define TP8_NETWORK_REPLY_H

#include "base/bbs_id.h"
#include "cart/cart.h"

bool reply_is_web_page(const struct file_contents *body);

// False if the body is empty or a web page. `wanted` is what the message is to call the thing.
bool reply_has_data(const struct file_contents *body, const char *wanted, struct problem *problem);

// The first cart of the BBS that a page links to, as /cposts/FOLDER/ID.p8.png; or an empty id.
struct bbs_id reply_linked_cart(struct span page);

#endif
