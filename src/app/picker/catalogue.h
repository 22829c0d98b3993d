// The carts and folders in one folder. Listing it opens no file: each cart is read when it is
// first wanted, so the size of the folder hardly matters.
#ifndef TP8_APP_PICKER_CATALOGUE_H
#define TP8_APP_PICKER_CATALOGUE_H

#include "app/options/options.h"
#include "host/archive/archive.h"
#include "host/files.h"

// In the order that they are listed.
enum item_kind { ITEM_RECENT, ITEM_FOLDER, ITEM_CART };

struct catalogue_item {
    char *name; // from the catalogue's folder; a recent cart may be further down
    enum item_kind kind;
    int32_t age; // of a recent cart: its line in the list of them
    bool is_read, is_broken;
    char *title, *author; // UTF-8, not yet made safe to show; NULL if the cart does not say
};

struct catalogue {
    struct path folder;
    struct archive archive; // which stands in for the folder, if it has members
    struct catalogue_item *items;
    size_t count, capacity;
    size_t read_count; // so many items from the first have been read
};

// With a `boundary`, links that lead out of that real path are left out.
bool catalogue_open(struct catalogue *catalogue, const char *folder, const char *boundary,
                    const struct options *options, struct problem *problem);
void catalogue_close(struct catalogue *catalogue);

struct path catalogue_path(const struct catalogue *catalogue, const struct catalogue_item *item);

// Reads an item's cart without its includes, or returns NULL. The caller frees it.
struct cart *catalogue_load(const struct catalogue *catalogue, const struct catalogue_item *item,
                            struct problem *problem);

// Finds its title and author, unless that has been done.
void catalogue_read(const struct catalogue *catalogue, struct catalogue_item *item);

// Whether each word of `filter` is in the name, the title or the author, in either case.
bool item_matches(const struct catalogue_item *item, const char *filter);

#endif
