// An overlay is what cstore() has written to a cart. It is kept in the data folder, and laid over
// the cart's ROM each time that is read.
#ifndef TP8_HOST_CSTORE_OVERLAY_H
#define TP8_HOST_CSTORE_OVERLAY_H

#include "host/save_cache.h"

struct rom_extent {
    size_t address, length;
};

// The overlay's file, within the data folder.
struct path overlay_name(const struct save_cache *saves, const char *cart_path);

// These lay the overlay over a ROM, and take it off. overlay_apply() is false if there is none.
bool overlay_apply(struct save_cache *saves, const char *cart_path, uint8_t rom[CART_ROM_SIZE]);
void overlay_remove(struct save_cache *saves, const char *cart_path, uint8_t rom[CART_ROM_SIZE]);

// As overlay_apply(), for a ROM just read from the cart's file. Bytes that its author has changed
// since they were written leave the overlay, which is backed up first.
bool overlay_reconcile_and_apply(struct save_cache *saves, const char *cart_path,
                                 uint8_t rom[CART_ROM_SIZE]);

// From the first byte that the overlay changes to the last.
struct rom_extent overlay_extent(struct save_cache *saves, const char *cart_path);

// Notes that part of the cart, whose file has the ROM `original`, now reads as in `written`.
void overlay_write(struct save_cache *saves, const char *cart_path, struct rom_extent part,
                   const uint8_t original[CART_ROM_SIZE], const uint8_t written[CART_ROM_SIZE]);

#endif
