// A screen of text, such as the help, that replaces the game's picture and takes the keys.
#ifndef TP8_TERMINAL_PAGE_H
#define TP8_TERMINAL_PAGE_H

#include "terminal/view.h"

enum { PAGE_EVENT_LIMIT = 1024 }; // a whole line of the prompt's may come at once

enum page_style { PAGE_PLAIN, PAGE_BOLD, PAGE_DIM, PAGE_REVERSE };

struct area {
    int32_t column, row, columns, rows;
};

// Set `view`, whose screen and link it borrows, and zero the rest.
struct page {
    struct screen_view *view;
    bool is_open, text_stale;
    int32_t columns, rows; // to write in

    struct area picture_area; // empty if there is no picture
    struct picture picture;
    bool picture_stale;

    bool takes_mouse; // set it each time that the page is written
    struct event events[PAGE_EVENT_LIMIT];
    size_t event_count;
};

// Opens the page, or starts it afresh, at the window's size.
void page_blank(struct page *page);
void page_close(struct page *page);

// Fills `width` cells with as much of `text` as fits. Unprintable characters become '?', so the
// text need not be trusted.
void page_write(struct page *page, int32_t row, int32_t column, int32_t width, enum page_style ink,
                const char *text);

// The same, in as many rows as it takes, broken at spaces where it can be. Returns the next row.
int32_t page_write_paragraph(struct page *page, int32_t row, int32_t column, int32_t width,
                             enum page_style ink, const char *text);

// How many cells `text` takes.
int32_t page_text_width(const char *text);

// The rest of `text`, after as much as fits in `width` cells.
const char *page_text_beyond(const char *text, int32_t width);

// Puts a picture in `area`, and a frame just outside. Nothing may be written to the right of it.
void page_place_picture(struct page *page, struct area area, const struct picture *picture);

// Sends what has changed, if the link can take it. Returns when to call again.
micros page_update(struct page *page, micros now);

// A page gets keys, and if it takes the mouse, clicks and the wheel.
void page_add_event(struct page *page, struct event event);
bool page_take_event(struct page *page, struct event *event);

// For a page that does not take the mouse.
bool page_take_key(struct page *page, struct key *key);

// Takes such a key out of its turn, if one is waiting.
bool page_pick_key(struct page *page, uint8_t code);

#endif
