// What PICO-8 does to the ROM of a cart from its first year, so that it sounds as it did then.
#ifndef TP8_CART_OLD_VERSIONS_H
#define TP8_CART_OLD_VERSIONS_H

#include "cart/cart.h"

enum { CURRENT_FORMAT_VERSION = 43 }; // PICO-8 0.2.7's

// `version` is that of the file's format.
void upgrade_rom(uint8_t rom[CART_ROM_SIZE], int32_t version);

#endif
