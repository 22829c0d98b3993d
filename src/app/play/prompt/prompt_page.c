#include "app/play/prompt/prompt_page.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/message.h"
#include "base/p8scii.h"

enum { FIRST_ROW = 1, OTHER_ROWS = 2, MARGIN = 1, FRAME_SIZE = 2 };
enum { LEAST_TEXT_WIDTH = 43, LEAST_PICTURE_ROWS = 8, EXACT_PICTURE_ROWS = 64 };

void scrollback_add(struct scrollback *scrollback, const char *text)
{
    char *utf8 = p8scii_mixed_to_utf8(text);
    for (const char *at = utf8; at && *at;) {
        const size_t whole = strcspn(at, "\n"), length = MIN(whole, SCROLLBACK_SIZE - 1);
        size_t dropped = 0;
        while (scrollback->size - dropped + length >= SCROLLBACK_SIZE)
            dropped += strlen(scrollback->lines + dropped) + 1;
        scrollback->size -= dropped;
        memmove(scrollback->lines, scrollback->lines + dropped, dropped ? scrollback->size : 0);
        memcpy(scrollback->lines + scrollback->size, at, length);
        scrollback->size += length;
        scrollback->lines[scrollback->size++] = '\0';
        at += whole + (at[whole] == '\n');
    }
    scrollback->rows_back = 0;
    free(utf8);
}

// Rows are counted from the first of the scrollback, and written only if they are in view.
struct text_column {
    struct page *page;
    int32_t width, top, shown;
    int32_t row; // the next
};

static void write_at(const struct text_column *column, int32_t indent, int32_t width,
                     enum page_style style, const char *text)
{
    const int32_t row = column->row - column->top;
    if (row >= 0 && row < column->shown)
        page_write(column->page, FIRST_ROW + row, MARGIN + indent, width, style, text);
}

// A long line is broken after a space, if one is in the second half of the row.
static void write_scrollback(struct text_column *column, const struct scrollback *scrollback)
{
    for (const char *at = scrollback->lines; at < scrollback->lines + scrollback->size;
         column->row++) {
        const char *end = page_text_beyond(at, column->width), *word = end;
        while (*end && word > at && word[-1] != ' ')
            word--;
        end = word - at > (end - at) / 2 ? word : end;
        write_at(column, 0, column->width, PAGE_PLAIN,
                 message_format("%.*s", (int)(end - at), at).text);
        at = end + (*end == '\0');
    }
}

// The cursor is a reversed cell, since a page keeps the terminal's own hidden.
static void write_line(struct text_column *column, const struct line_editor *editor)
{
    write_at(column, 0, 1, PAGE_BOLD, ">");
    int32_t indent = (int32_t)strlen("> ");
    for (size_t i = 0, length = strlen(editor->line.text); i <= length; i++) {
        const char *character = &editor->line.text[i];
        char *utf8 = p8scii_to_utf8(strchr("\n", *character) ? " " : character, 1);
        const int32_t width = utf8 && *page_text_beyond(utf8, 1) ? 2 : 1;
        if (indent + width > column->width) {
            column->row++;
            indent = 0;
        }
        write_at(column, indent, width, i == editor->cursor ? PAGE_REVERSE : PAGE_PLAIN,
                 utf8 ? utf8 : "");
        indent += width;
        free(utf8);
    }
    column->row++;
}

static struct area picture_area(const struct page *page)
{
    const int32_t spare_columns = page->columns - LEAST_TEXT_WIDTH - MARGIN - FRAME_SIZE;
    const int32_t rows =
        MIN(MIN(spare_columns / 2, page->rows - OTHER_ROWS - FRAME_SIZE), EXACT_PICTURE_ROWS);
    if (rows < LEAST_PICTURE_ROWS)
        return (struct area){0};
    return (struct area){page->columns - 2 * rows - 1, FIRST_ROW + 1, 2 * rows, rows};
}

void prompt_page_draw(struct page *page, const struct prompt_view *view)
{
    const struct area area = picture_area(page);
    const int32_t width = MAX((area.rows ? area.column - 1 : page->columns) - MARGIN, 2);
    const int32_t shown = MAX(page->rows - OTHER_ROWS, 1);
    struct text_column measured = {page, .width = width};
    write_scrollback(&measured, view->scrollback);
    write_line(&measured, view->editor);
    const int32_t hidden = MAX(measured.row - shown, 0);
    int32_t *rows_back = &view->scrollback->rows_back;
    *rows_back = MAX(MIN(*rows_back, hidden), 0);

    struct text_column column = {page, width, .top = hidden - *rows_back, .shown = shown};
    write_scrollback(&column, view->scrollback);
    write_line(&column, view->editor);
    page_write(page, 0, 0, page->columns, PAGE_REVERSE, message_format(" %s", view->title).text);
    page_write(page, page->rows - 1, MARGIN, page->columns, PAGE_DIM,
               message_format("%s%s", view->advice, hidden ? " PgUp scrolls." : "").text);
    page_place_picture(page, area, view->picture);
}
