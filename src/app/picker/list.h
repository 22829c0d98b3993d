// The rows that the picker shows, a cursor among them, and the text that the user has typed.
#ifndef TP8_APP_PICKER_LIST_H
#define TP8_APP_PICKER_LIST_H

#include "app/picker/item.h"
#include "host/path.h"
#include "terminal/page.h"

enum { SEARCH_SIZE = 64 };

// All zeroes is an empty list. It does not own its items, and its owner frees `rows.at`.
struct list {
    struct items rows;
    int32_t cursor, top;

    // What the user last chose, which outlasts the rows. Until they choose, the cursor is on top.
    struct path chosen_path;
    const char *chosen_section;
    bool has_chosen;

    char search[SEARCH_SIZE];
    struct message title;  // of what is listed; empty if the rows have headings of their own
    struct message detail; // beside the title
    struct message notice; // in place of the rows, if there are none
    bool can_go_back;
};

// The item under the cursor, or NULL if there is none.
struct item *list_current(const struct list *list);

// Moves to the nearest row that can be chosen.
void list_move(struct list *list, int32_t step);

// Has the cursor go to that item, or to the top for NULL, when the rows are next made.
void list_choose(struct list *list, const char *path);

// Puts the cursor back once the rows have been made anew, at the same height on the screen.
void list_find_cursor(struct list *list);

// Scrolls so that the cursor is among the `height` rows that show.
void list_scroll(struct list *list, int32_t height);

// Whether the key has changed the search.
bool list_edit_search(struct list *list, const struct key *key);

#endif
