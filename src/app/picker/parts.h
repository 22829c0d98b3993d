// Tells which carts of a folder are only parts of a game: those that have no code, and those that
// another one loads.
#ifndef TP8_APP_PICKER_PARTS_H
#define TP8_APP_PICKER_PARTS_H

#include "app/picker/item.h"

// Notes what a cart's code says about this.
void parts_read(struct item *item, const struct cart *cart);

// Sets `is_part`, once all of a folder's items have been read.
void parts_find(const struct items *items);

#endif
