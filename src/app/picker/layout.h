// Where everything is on the picker's screen: it draws there, and tells what a click has hit.
#ifndef TP8_APP_PICKER_LAYOUT_H
#define TP8_APP_PICKER_LAYOUT_H

#include "app/picker/list.h"
#include "terminal/page.h"

// Those after the first are splore's, in the order of enum bbs_list_kind.
enum tab { TAB_LIBRARY, TAB_FEATURED, TAB_NEW, TAB_SEARCH, TAB_COUNT };

struct picker_screen {
    enum tab tab;
    bool has_tabs;
    const struct list *list;
    const struct picture *picture;
    const struct items *favourites;
    const char *caption, *footer;
};

// How many rows of the list show.
int32_t layout_list_height(const struct page *page, const struct list *list);

void layout_draw(struct page *page, const struct picker_screen *screen);

struct hit {
    enum { HIT_NOTHING, HIT_TAB, HIT_TITLE, HIT_DETAIL, HIT_ROW, HIT_PICTURE } kind;
    int32_t number; // of the tab, or of the row in the list
};

struct hit layout_hit(const struct page *page, const struct list *list, int32_t column,
                      int32_t row);

#endif
