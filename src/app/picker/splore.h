// One of the BBS's lists of carts, a page at a time. No call waits for the network.
#ifndef TP8_APP_PICKER_SPLORE_H
#define TP8_APP_PICKER_SPLORE_H

#include "app/picker/list.h"
#include "app/picker/marks.h"
#include "network/bbs_list.h"

enum splore_state { SPLORE_UNASKED, SPLORE_FETCHING, SPLORE_SHOWING, SPLORE_FAILED };

// Set the first three, and zero the rest. The struct must not move.
struct splore {
    enum bbs_list_kind kind;
    struct network *network;
    const struct marks *marks;

    enum splore_state state;
    int32_t page; // from 0
    struct request request;
    struct bbs_list *carts;
    struct items items;
    struct list list;
};

// Starts to fetch that page, of the list or of what the list's search finds.
void splore_fetch(struct splore *splore, int32_t page);

// Carries on fetching. False once there is nothing more to do.
bool splore_continue(struct splore *splore);

// Cancels any request, and forgets the page.
void splore_clear(struct splore *splore);

// Makes the rows again, after a cart has been downloaded. Items are freed.
void splore_make_rows(struct splore *splore);

bool splore_has_next_page(const struct splore *splore);

void splore_close(struct splore *splore);

#endif
