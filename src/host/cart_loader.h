// Reads carts from their files, with what cstore() has written to them, and carries out cstore().
#ifndef TP8_HOST_CART_LOADER_H
#define TP8_HOST_CART_LOADER_H

#include "host/save_cache.h"

// The first cart and its includes as the author left them, or NULL.
struct cart *cart_loader_read_source(const struct host_settings *settings, struct problem *problem);

// Loads a cart that the user chose, with its includes and its cstore() overlay.
struct cart *cart_loader_open(struct save_cache *saves, const char *path, struct problem *problem);

// These three serve the functions of struct host, and tell the log why they fail.
struct cart *cart_loader_load(struct save_cache *saves, const char *from, const char *name);
bool cart_loader_read_rom(struct save_cache *saves, const char *from, const char *name,
                          uint8_t rom[CART_ROM_SIZE]);
void cart_loader_write_rom(struct save_cache *saves, const char *from, const char *name,
                           size_t address, const uint8_t *bytes, size_t count);

#endif
