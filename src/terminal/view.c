// Lays out the screen, and sends the newest picture whenever the pacer allows one.
#include "terminal/view.h"

#include <stdio.h>
#include <string.h>

#include "terminal/picture/layout.h"

enum { GLANCE = 10 * MILLISECOND, HINT_TIME = 4 * SECOND, HALF_BLOCK_ROWS = PICTURE_SIZE / 2 };

void view_set_canvas(struct view *view, const struct canvas *canvas)
{
    _Static_assert(sizeof *canvas == offsetof(struct canvas, synchronised) + sizeof(bool),
                   "a canvas has no padding, so that it can be compared as bytes");
    view->layout_stale |= memcmp(&view->canvas, canvas, sizeof *canvas) != 0;
    if (canvas->columns != view->canvas.columns || canvas->rows != view->canvas.rows) {
        view->hint_until = 0;
        view->slow_link = (struct slow_link){0};
    }
    view->canvas = *canvas;
}

void view_set_picture(struct view *view, const struct picture *picture,
                      const struct printed_text *printed)
{
    if (view->has_picture && memcmp(&view->picture, picture, sizeof *picture) == 0 &&
        view->printed.count == printed->count)
        return;
    zoom_observe(&view->zoom, &view->picture, picture);
    view->picture = *picture;
    printed_copy(&view->printed, printed);
    view->has_picture = view->picture_stale = true;
}

void view_ask(struct view *view, size_t size, micros now)
{
    if (pacer_send(&view->pacer, size, now))
        tty_queue_text(view->tty, "\33[6n");
}

void view_withdraw(struct view *view)
{
    if (view->painter)
        tty_queue_text(view->tty, painter_farewell(view->painter));
    painter_free(view->painter);
    view->painter = NULL;
    view->layout_stale = true;
}

// Where the picture would go with the whole window to itself.
static struct placement whole_placement(const struct view *view, bool is_zoomed)
{
    struct presentation presentation = view->presentation;
    presentation.is_frugal = view->slow_link.is_frugal;
    presentation.is_zoomed = is_zoomed;
    return layout_choose(&view->canvas, &presentation);
}

bool view_is_cramped(const struct view *view)
{
    return !whole_placement(view, false).exact;
}

static void write_hint(const struct view *view, char text[NOTICE_SIZE])
{
    const struct canvas *canvas = &view->canvas;
    if (!canvas->utf8)
        snprintf(text, NOTICE_SIZE, "For a sharper picture, use UTF-8 (LANG=C.UTF-8) at %dx%d",
                 PICTURE_SIZE, HALF_BLOCK_ROWS);
    else if (canvas->columns < PICTURE_SIZE || canvas->rows < HALF_BLOCK_ROWS)
        snprintf(text, NOTICE_SIZE, "Every pixel needs %dx%d; this is %dx%d.%.48s", PICTURE_SIZE,
                 HALF_BLOCK_ROWS, canvas->columns, canvas->rows, view->zoom_hint);
}

static void write_row(const struct view *view, char text[NOTICE_SIZE], micros now)
{
    if (now < view->notice.until)
        memcpy(text, view->notice.text, NOTICE_SIZE);
    else if (view->status[0])
        memcpy(text, view->status, NOTICE_SIZE);
    else if (view_is_cramped(view) && (now < view->hint_until || !view->hint_until))
        write_hint(view, text);
}

static bool has_spare_row(const struct view *view)
{
    const struct placement whole = whole_placement(view, view->presentation.is_zoomed);
    return whole.row + whole.rows < view->canvas.rows;
}

// What the last row is to say, and whether the picture must give it up for that. One that is
// scaled already loses little by it.
static bool compose_row(struct view *view, char text[NOTICE_SIZE], micros now)
{
    const bool is_cramped = view_is_cramped(view), has_notice = now < view->notice.until;
    text[0] = '\0';
    const size_t width = (size_t)lesser(view->canvas.columns, NOTICE_SIZE - 1);
    const bool has_warning = (!has_notice || view->notice.until == NEVER) &&
                             warnings_row(&view->warnings, text, width, now);
    if (!has_warning)
        write_row(view, text, now);

    if (!text[0] || has_spare_row(view))
        return false;
    const bool takes_row = view->canvas.rows > 1 &&
                           (has_warning || is_cramped || view->status[0] || view->notice.urgent);
    if (!takes_row)
        text[0] = '\0';
    return takes_row;
}

// A frame starts with an empty queue. One in which nothing is painted sends no bytes at all.
static void add_to_frame(struct view *view, const char *bytes, size_t length)
{
    if (length > 0 && view->canvas.synchronised && !tty_queued(view->tty))
        tty_queue_text(view->tty, BEGIN_SYNCHRONISED);
    tty_queue(view->tty, bytes, length);
}

static void lay_out(struct view *view, micros now)
{
    if (view->canvas.synchronised)
        tty_queue_text(view->tty, BEGIN_SYNCHRONISED);
    view_withdraw(view);
    tty_start_afresh(view->tty);
    struct presentation presentation = view->presentation;
    presentation.has_caption = view->row_is_taken;
    presentation.is_frugal = view->slow_link.is_frugal;
    view->painter = painter_new(&view->canvas, &presentation);
    if (view->painter)
        tty_queue_text(view->tty, painter_opening(view->painter));
    view->row_text[0] = '\0';
    view->hint_until = view->hint_until ? view->hint_until : now + HINT_TIME;
    view->layout_stale = !view->painter;
    view->picture_stale = true;
}

static bool has_cheaper_form(const struct view *view)
{
    const struct placement place = painter_placement(view->painter);
    const bool is_image = place.mode == DISPLAY_KITTY || place.mode == DISPLAY_SIXEL;
    return is_image ? view->presentation.mode == DISPLAY_AUTO
                    : !place.exact && view->canvas.depth == COLOURS_24_BIT;
}

static void suit_link(struct view *view, size_t bytes, micros now)
{
    if (!(view->slow_link.is_frugal || has_cheaper_form(view)) ||
        !slow_link_count(&view->slow_link, &view->pacer, bytes))
        return;
    view->layout_stale = true;
    if (view->slow_link.is_frugal && now >= view->notice.until)
        view->notice = (struct notice){"The link is slow, so the picture is now plainer.",
                                       now + HINT_TIME, false};
}

static void paint(struct view *view, micros now)
{
    const struct point shown = painter_placement(view->painter).shown;
    const struct picture *picture = &view->picture;
    struct picture detail;
    if (shown.x < PICTURE_SIZE || shown.y < PICTURE_SIZE) {
        zoom_follow(&view->zoom, shown, now);
        zoom_crop(&view->zoom, shown, picture, &detail);
        picture = &detail;
    }
    size_t length = 0;
    const char *bytes = painter_paint(view->painter, picture, &view->printed,
                                      pacer_bytes_in(&view->pacer, GLANCE), &length);
    view->picture_stale = false;
    view->bytes_painted += (int64_t)length;
    add_to_frame(view, bytes, length);
    if (length > 0)
        suit_link(view, length, now);
}

static void send_frame(struct view *view, const char text[NOTICE_SIZE], micros now)
{
    if (view->layout_stale)
        lay_out(view, now);
    if (view->painter)
        paint(view, now);
    if (view->painter && strcmp(text, view->row_text) != 0) {
        const char *caption = painter_caption(view->painter, text);
        add_to_frame(view, caption, strlen(caption));
    }
    memcpy(view->row_text, text, NOTICE_SIZE);
    if (!tty_queued(view->tty))
        return;
    tty_queue_text(view->tty, view->canvas.synchronised ? END_SYNCHRONISED : "");
    view_ask(view, tty_queued(view->tty), now);
    tty_flush(view->tty);
}

// When the last row will next change by itself.
static micros row_deadline(const struct view *view, micros now)
{
    const micros ends[] = {view->notice.until, view->warnings.until, view->hint_until};
    micros deadline = NEVER;
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++)
        deadline = now < ends[i] ? earlier(deadline, ends[i]) : deadline;
    return deadline;
}

micros view_update(struct view *view, micros now)
{
    char text[NOTICE_SIZE];
    const bool takes_row = compose_row(view, text, now);
    view->layout_stale |= view->row_is_taken != takes_row;
    view->row_is_taken = takes_row;
    const bool stale =
        view->layout_stale || view->picture_stale || strcmp(text, view->row_text) != 0;

    tty_flush(view->tty);
    if (!stale || !view->has_picture || tty_queued(view->tty))
        return row_deadline(view, now);
    const micros ready_at = pacer_ready_at(&view->pacer, now);
    if (ready_at > now)
        return earlier(ready_at, row_deadline(view, now));
    send_frame(view, text, now);
    return row_deadline(view, now);
}

// The pixel under the middle of step `at`, where so many `pixels` are `extent` steps long.
static int32_t pixel_at(int64_t at, int64_t extent, int32_t pixels)
{
    const int64_t pixel = ((2 * at + 1) * pixels - 1) / (2 * extent);
    return (int32_t)(pixel < 0 ? 0 : pixel >= pixels ? pixels - 1 : pixel);
}

static int32_t locate_along(int64_t at, bool in_pixels, int64_t first_cell, int64_t cells,
                            int64_t cell_px, int64_t extent_px, int32_t pixels)
{
    if (!cell_px || (!in_pixels && (!extent_px || extent_px == cells * cell_px)))
        return pixel_at(at - first_cell, cells, pixels);
    int64_t at_px = in_pixels ? at : at * cell_px + cell_px / 2;
    return pixel_at(at_px - first_cell * cell_px, extent_px ? extent_px : cells * cell_px, pixels);
}

void view_locate(const struct view *view, struct pointer *pointer, bool in_pixels)
{
    if (!view->painter) {
        pointer->x = pointer->y = 0;
        return;
    }
    const struct placement place = painter_placement(view->painter);
    pointer->x = lesser(view->zoom.corner.x, PICTURE_SIZE - place.shown.x) +
                 locate_along(pointer->x, in_pixels, place.column, place.columns,
                              view->canvas.cell_width_px, place.width_px, place.shown.x);
    pointer->y = lesser(view->zoom.corner.y, PICTURE_SIZE - place.shown.y) +
                 locate_along(pointer->y, in_pixels, place.row, place.rows,
                              view->canvas.cell_height_px, place.height_px, place.shown.y);
}
