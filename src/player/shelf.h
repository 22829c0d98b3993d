// The carts that a run can reach, as cstore() has left them.
#ifndef TP8_PLAYER_SHELF_H
#define TP8_PLAYER_SHELF_H

#include "player/store.h"

// A cart as its author left it, and a file that `#include name` has led to.
struct cart *shelf_read(const struct sandbox *sandbox, const char *path,
                        const struct cart_includer *includer, struct problem *problem);
bool shelf_read_include(const struct sandbox *sandbox, const char *path, const char *name,
                        struct cart_file *file, struct problem *problem);

// Loads a cart that the user chose, with its includes.
struct cart *shelf_open(struct store *store, const char *path, struct problem *problem);

// A name for the files that are kept about a cart.
struct path shelf_label(const struct sandbox *sandbox, const char *path);
struct path shelf_label_in(const char *real_folder, const char *name);

// As the functions of struct host. These tell the journal why they fail.
struct cart *shelf_load(struct store *store, const char *from, const char *name);
bool shelf_read_rom(struct store *store, const char *from, const char *name,
                    uint8_t rom[CART_ROM_SIZE]);
void shelf_write_rom(struct store *store, const char *from, const char *name, size_t address,
                     const uint8_t *bytes, size_t count);

#endif
