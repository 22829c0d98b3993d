#include "terminal/page.h"

#include <limits.h>
#include <string.h>
#include <sys/param.h>
#include <wchar.h>

#include <curses.h>

#include "base/message.h"

static const attr_t attributes[] = {
    [PAGE_PLAIN] = A_NORMAL, [PAGE_BOLD] = A_BOLD, [PAGE_DIM] = A_DIM, [PAGE_REVERSE] = A_REVERSE};

void page_blank(struct page *page)
{
    if (!page->is_open) {
        view_remove_picture(page->view);
        page->event_count = 0;
        page->picture_area = (struct area){0};
    }
    page->is_open = page->text_stale = true;
    page->takes_mouse = false;
    tty_blank(page->view->tty);
    page->columns = COLS - 1; // to fill the last column, curses would count on autowrap
    page->rows = LINES;
}

void page_close(struct page *page)
{
    if (page->is_open)
        view_remove_picture(page->view);
    page->is_open = false;
}

// Reads a character, and returns how many cells it takes.
static int32_t read_character(const char **text, wchar_t *character)
{
    const size_t available = strnlen(*text, MB_LEN_MAX);
    const size_t length = mbrtowc(character, *text, available, &(mbstate_t){0});
    const bool is_valid = length <= available;
    *text += is_valid ? length : 1;
    if (is_valid && *character == L'\t')
        *character = L' ';
    if (!is_valid || wcwidth(*character) < 0)
        *character = L'?';
    return wcwidth(*character);
}

int32_t page_text_width(const char *text)
{
    int32_t width = 0;
    for (wchar_t character; *text;)
        width += read_character(&text, &character);
    return width;
}

const char *page_text_beyond(const char *text, int32_t width)
{
    wchar_t character;
    for (const char *next = text; *next && (width -= read_character(&next, &character)) >= 0;)
        text = next;
    return text;
}

void page_write(struct page *page, int32_t row, int32_t column, int32_t width, enum page_style ink,
                const char *text)
{
    width = MIN(width, page->columns - column);
    const char *rest = page_text_beyond(text, width);
    if (width <= 0 || move(row, column) == ERR)
        return;
    attr_set(attributes[ink], 0, NULL);
    hline(' ' | attributes[ink], width);
    // Terminals disagree on what a character of no width does to its neighbour, so it is left out.
    for (wchar_t character; text < rest;)
        if (read_character(&text, &character) > 0)
            addnwstr(&character, 1);
    standend();
}

int32_t page_write_paragraph(struct page *page, int32_t row, int32_t column, int32_t width,
                             enum page_style ink, const char *text)
{
    width = MAX(width, 2); // the widest character takes two cells
    for (const char *at = text; *at && row < page->rows; row++) {
        const char *end = page_text_beyond(at, width);
        const char *space = end;
        while (space > at && *space && *space != ' ')
            space--;
        end = space > at ? space : end;
        page_write(page, row, column, width, ink, message_format("%.*s", (int)(end - at), at).text);
        at = end + (*end == ' ');
    }
    return row;
}

// Curses takes the picture's cells to be blank. The frame keeps it from erasing across them.
static void draw_frame(struct area area)
{
    WINDOW *frame = derwin(stdscr, area.rows + 2, area.columns + 2, area.row - 1, area.column - 1);
    if (!frame)
        return;
    wattrset(frame, A_DIM);
    box(frame, 0, 0);
    delwin(frame);
}

void page_place_picture(struct page *page, struct area area, const struct picture *picture)
{
    if (area.rows > 0)
        draw_frame(area);
    page->view->layout_stale |= memcmp(&page->picture_area, &area, sizeof area) != 0;
    page->picture_stale |= memcmp(&page->picture, picture, sizeof *picture) != 0;
    page->picture_area = area;
    page->picture = *picture;
}

// Each picture gets a new painter: one that knew the last picture might shift the text with it.
static size_t paint(struct page *page)
{
    struct screen_view *view = page->view;
    const struct area area = page->picture_area;
    struct capabilities caps = view->caps;
    caps.left = area.column;
    caps.top = area.row;
    caps.columns = area.column + area.columns;
    caps.rows = area.row + area.rows;
    caps.erases_in_colour = false;
    view_remove_picture(view);
    struct presentation presentation = view->presentation;
    presentation.is_zoomed = false;
    presentation.low_bandwidth = view->slow_link.is_slow;
    view->painter = area.rows > 0 ? painter_new(&caps, &presentation) : NULL;
    if (!view->painter)
        return 0;
    tty_queue_text(view->tty, painter_setup(view->painter));
    size_t length = 0;
    const char *bytes = painter_paint(view->painter, &page->picture, NULL, SIZE_MAX, &length);
    tty_queue(view->tty, bytes, length);
    return length;
}

micros page_update(struct page *page, micros now)
{
    struct screen_view *view = page->view;
    tty_flush(view->tty);
    if (!(page->text_stale || view->layout_stale) || tty_queued(view->tty))
        return NEVER;
    const micros ready_at = pacer_ready_at(&view->pacer, now);
    if (ready_at > now)
        return ready_at;

    tty_refresh(view->tty, view->layout_stale);
    tty_set_mouse(view->tty, page->takes_mouse ? MOUSE_CLICKS : MOUSE_UNREPORTED);
    view_request_report(view, page->picture_stale || view->layout_stale ? paint(page) : 0, now);
    page->text_stale = page->picture_stale = view->layout_stale = false;
    tty_flush(view->tty);
    return NEVER;
}

void page_add_event(struct page *page, struct event event)
{
    if (page->event_count < PAGE_EVENT_LIMIT && (event.kind == EVENT_KEY || page->takes_mouse))
        page->events[page->event_count++] = event;
}

bool page_take_event(struct page *page, struct event *event)
{
    if (page->event_count == 0)
        return false;
    *event = page->events[0];
    memmove(page->events, page->events + 1, --page->event_count * sizeof *event);
    return true;
}

bool page_take_key(struct page *page, struct key *key)
{
    for (struct event event; page_take_event(page, &event);) {
        if (event.kind == EVENT_KEY) {
            *key = event.key;
            return true;
        }
    }
    return false;
}

bool page_pick_key(struct page *page, uint8_t code)
{
    for (size_t i = 0; i < page->event_count; i++) {
        struct event *event = &page->events[i];
        if (event->kind == EVENT_KEY && event->key.code == code) {
            memmove(event, event + 1, (--page->event_count - i) * sizeof *event);
            return true;
        }
    }
    return false;
}
