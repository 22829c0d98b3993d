// Chooses the cart that starts an archive's game.
#ifndef TP8_HOST_ARCHIVE_FIRST_CART_H
#define TP8_HOST_ARCHIVE_FIRST_CART_H

#include "host/archive/members.h"

// Whether it is a cart that the user might choose to start with.
bool member_may_start(const struct member *member);

// NULL if there are several games, or none, so that the user has to choose.
const struct member *archive_first_cart(const struct archive *archive);

#endif
