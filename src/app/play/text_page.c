#include "app/play/text_page.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { FIRST_ROW = 2, OTHER_ROWS = 3, MARGIN = 1, ALL_THE_WAY = INT32_MAX / 2 };

struct text_page {
    const struct document *document;
    char *lines; // the text, with a terminator in place of each line feed
    const char *end;
    int32_t top;
};

int32_t scroll_step(const struct key *key, int32_t page_rows)
{
    switch (key->code) {
    case K_UP: return -1;
    case K_DOWN: return 1;
    case K_PAGE_UP: return -page_rows;
    case K_PAGE_DOWN: return page_rows;
    case K_HOME: return -ALL_THE_WAY;
    case K_END: return ALL_THE_WAY;
    default: return 0;
    }
}

// Wraps the lines, writes the `shown` rows from the top one on, and returns how many there are.
static int32_t write_rows(const struct text_page *text, struct page *page, int32_t shown)
{
    const int32_t width = MAX(page->columns - MARGIN, 2); // the widest character takes two cells
    int32_t count = 0;
    for (const char *at = text->lines; at < text->end; count++) {
        const int32_t row = count - text->top;
        if (row >= 0 && row < shown)
            page_write(page, FIRST_ROW + row, MARGIN, width, PAGE_PLAIN, at);
        at = page_text_beyond(at, width);
        at += *at == '\0';
    }
    return count;
}

static void draw(struct text_page *text, struct page *page)
{
    const struct document *document = text->document;
    const int32_t shown = MAX(page->rows - OTHER_ROWS, 1), count = write_rows(text, page, 0);
    text->top = MAX(MIN(text->top, count - shown), 0);
    write_rows(text, page, shown);

    char line[NOTICE_SIZE];
    snprintf(line, sizeof line, " %s", document->title);
    page_write(page, 0, 0, page->columns, PAGE_REVERSE, line);
    snprintf(line, sizeof line, "%s%s", document->advice ? document->advice : "Esc goes back.",
             count > shown ? " Up and Down scroll." : "");
    page_write(page, page->rows - 1, MARGIN, page->columns, PAGE_DIM, line);
}

// False if a key closes the page.
static bool take_keys(struct text_page *text, struct page *page)
{
    for (struct key key; page_take_key(page, &key);) {
        if (!text->document->advice && (key.code == K_ESCAPE || key.code == K_ENTER))
            return false;
        const int32_t step = scroll_step(&key, page->rows - OTHER_ROWS);
        text->top = MAX(MIN(text->top + step, ALL_THE_WAY), 0);
    }
    return true;
}

static bool read_on(struct text_page *text, struct ui *ui)
{
    const struct document *document = text->document;
    for (;;) {
        struct page *page = terminal_open_page(ui->terminal);
        draw(text, page);
        const enum command command = ui_wait(ui, NEVER);
        if (command == COMMAND_QUIT)
            return false;
        if ((command && command == document->closed_by) || !take_keys(text, page))
            return true;
        // The help and the log do not open over each other, or there would be no end to it.
        if (command == COMMAND_SUSPEND || !document->closed_by)
            ui_run_command(ui, command);
    }
}

bool text_page_show(struct ui *ui, const struct document *document)
{
    struct text_page text = {document, strdup(document->text),
                             .top = document->starts_at_end ? ALL_THE_WAY : 0};
    if (!text.lines)
        return true;
    text.end = text.lines + strlen(text.lines);
    for (char *at = text.lines; (at = strchr(at, '\n'));)
        *at++ = '\0';
    terminal_close_page(ui->terminal); // another may be open, with a picture on it
    const bool closed = read_on(&text, ui);
    terminal_close_page(ui->terminal);
    free(text.lines);
    return closed;
}
