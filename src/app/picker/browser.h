// Browses the library: the first screen, a folder, or what a search finds in and below
// either. Folders are listed and titles are read a little at a time, between keys.
#ifndef TP8_APP_PICKER_BROWSER_H
#define TP8_APP_PICKER_BROWSER_H

#include "app/picker/home.h"
#include "app/picker/list.h"
#include "base/clock.h"

// The folders whose items may be in the list, the open one first.
struct walk {
    struct folder **folders;
    size_t count, capacity;
    size_t listed_count, read_count; // so many from the first
    uint32_t number;
    bool is_deep; // it goes into subfolders
};

struct browser {
    const struct options *options;
    struct catalogue catalogue;
    struct marks marks;
    struct folder *home; // NULL if the library is of one folder
    struct folder *top, *open;
    struct walk walk;
    struct items parts_row;
    struct list list;
    bool sorts_by_played, shows_parts;
    micros next_rows; // when the rows are to be made again, or NEVER
};

// It opens on the folder that the options name, at the cart last played there, or else on the first
// screen. Close it even if this fails.
bool browser_open(struct browser *browser, const struct options *options, struct problem *problem);
void browser_close(struct browser *browser);

bool browser_enter(struct browser *browser, const struct item *item, struct problem *problem);
void browser_go_back(struct browser *browser);

// Looks at the disk again, after a game or a change to the favourites. Items may be freed.
void browser_refresh(struct browser *browser);

// Makes the rows again, after a change to the search, the order or `shows_parts`.
void browser_make_rows(struct browser *browser);

// Reads the carts in the `height` rows that show.
void browser_read_shown(struct browser *browser, int32_t height);

// Works until `deadline`. False once there is nothing more to do.
bool browser_read_on(struct browser *browser, micros deadline);

#endif
