// Reads a PNG into a cart's sprite sheet or label.
#ifndef TP8_HOST_IMPORT_H
#define TP8_HOST_IMPORT_H

#include "cart/cart.h"
#include "host/export_request.h"
#include "host/log.h"

struct picture sprite_sheet_of(const uint8_t rom[CART_ROM_SIZE]);

// `request->name` is the path. It changes no file, and on failure it leaves the cart as it was.
bool import_picture(struct cart *cart, const struct export_request *request, struct log *log,
                    struct problem *problem);

#endif
