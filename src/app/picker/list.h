// The picker's screen: the items that pass the filter, a cursor among them, and its preview.
#ifndef TP8_APP_PICKER_LIST_H
#define TP8_APP_PICKER_LIST_H

#include "app/picker/preview.h"
#include "terminal/page.h"

enum { FILTER_SIZE = 64 };

// Open the catalogue, and zero the rest.
struct list {
    struct catalogue catalogue;
    char filter[FILTER_SIZE];
    const struct catalogue_item *chosen; // under the cursor, or NULL for the first that passes
    struct preview preview;
    int32_t top, visible_rows;
};

// The item under the cursor, or NULL if none passes the filter.
const struct catalogue_item *list_current(const struct list *list);

// Moves the cursor or edits the filter, if that is what the key does.
void list_take_key(struct list *list, const struct key *key);

void list_choose(struct list *list, const char *name);

// Reads titles until `deadline`. False once there are no more.
bool list_read_on(struct list *list, micros deadline);

void list_draw(struct list *list, struct page *page, const char *heading, const char *footer);

#endif
