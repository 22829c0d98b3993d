// A row of the picker: a cart, a folder, a heading or something to do.
#ifndef TP8_APP_PICKER_ITEM_H
#define TP8_APP_PICKER_ITEM_H

#include "base/bbs_id.h"
#include "cart/cart.h"

enum item_kind {
    ITEM_FOLDER,
    ITEM_CART,
    ITEM_NO_GAME, // a web page, a picture or a zip that turned out to hold no cart
    ITEM_SPLORE,
    ITEM_PARTS,
    ITEM_NEXT_PAGE,
    ITEM_HEADING, // the cursor passes over this and the next
    ITEM_NOTE,
};

// Each string is UTF-8, not yet made safe to show, and NULL if it is not known.
struct item {
    enum item_kind kind;
    bool is_read, is_broken, is_link, is_part, has_label;
    bool resumes;          // Enter carries on its last run
    int32_t rank;          // sorts before the title does
    struct folder *folder; // that lists it, or NULL if it stands alone
    const char *section;   // the heading that it is under, on the first screen
    const char *name;      // the end of `path`, from its folder on
    char *title, *author;
    char *first_cart;            // of a zip or an export
    char *loaded_names;          // see parts.h
    struct item *loader;         // the cart that makes this one a part
    const struct picture *label; // if it came with a list from the BBS
    char path[];                 // with no link in its folder; or "#id" if it is not on the disk
};

struct items {
    struct item **at;
    size_t count, capacity;
};

// Both fail quietly if there is no memory. A new item belongs to `items`.
void items_add(struct items *items, struct item *item);
struct item *items_add_new(struct items *items, enum item_kind kind, const char *path,
                           const char *title);

// For those that own their items. They can then be filled again.
void items_free(struct items *items);

// What the lists of recent carts and of favourites know it by.
const char *item_key(const struct item *item);

// Its title, or else its file's name.
const char *item_text(const struct item *item);

// The id of a cart that has yet to be downloaded, or an empty one.
struct bbs_id item_missing_id(const struct item *item);

// PICO-8 prints the first two comments on a cart's picture, as its title and author.
void item_read_headings(struct item *item, const struct cart *cart);

// Whether each word of `search` is in the name, the title or the author, in either case.
bool item_matches(const struct item *item, const char *search);

#endif
