// Lays out the prompt: what has been said and the line being typed, with the picture beside them.
#ifndef TP8_APP_PLAY_PROMPT_PROMPT_PAGE_H
#define TP8_APP_PLAY_PROMPT_PROMPT_PAGE_H

#include "app/play/prompt/line_editor.h"
#include "terminal/page.h"

enum { SCROLLBACK_SIZE = 1 << 16 };

// All zeroes to begin with.
struct scrollback {
    char lines[SCROLLBACK_SIZE]; // UTF-8, each with a terminator
    size_t size;
    int32_t rows_back; // how far it is scrolled
};

// Adds the lines of `text`, which is P8SCII but for the names of files. The oldest make room.
void scrollback_add(struct scrollback *scrollback, const char *text);

struct prompt_view {
    const char *title, *advice;
    const struct picture *picture;
    const struct line_editor *editor;
    struct scrollback *scrollback;
};
void prompt_page_draw(struct page *page, const struct prompt_view *view);

#endif
