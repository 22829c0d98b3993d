// A page of text that scrolls: the help, the log, or an error.
#ifndef TP8_APP_PLAY_TEXT_PAGE_H
#define TP8_APP_PLAY_TEXT_PAGE_H

#include "app/play/ui.h"

struct document {
    const char *title;
    const char *text;       // UTF-8
    const char *advice;     // if given, it is the footer, and only quitting closes the page
    enum command closed_by; // as well as Esc and Enter
    bool starts_at_end;
};

// Returns when the user closes it, or with false on COMMAND_QUIT.
bool text_page_show(struct ui *ui, const struct document *document);

// How many rows a key moves through a list that shows `page_rows` at once.
int32_t scroll_step(const struct key *key, int32_t page_rows);

#endif
