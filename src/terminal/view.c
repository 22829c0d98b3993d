#include "terminal/view.h"

#include <stdio.h>
#include <string.h>

#include "terminal/picture/placement.h"

enum {
    UNNOTICED_DELAY = 10 * MILLISECOND,
    HINT_TIME = 4 * SECOND,
    HALF_BLOCK_ROWS = PICTURE_SIZE / 2
};

void view_set_capabilities(struct screen_view *view, const struct capabilities *caps)
{
    _Static_assert(sizeof *caps == offsetof(struct capabilities, synchronised) + sizeof(bool),
                   "capabilities have no padding, so that they can be compared as bytes");
    view->layout_stale |= memcmp(&view->caps, caps, sizeof *caps) != 0;
    if (caps->columns != view->caps.columns || caps->rows != view->caps.rows) {
        view->hint_until = 0;
        view->slow_link = (struct slow_link){0};
    }
    view->caps = *caps;
}

void view_set_picture(struct screen_view *view, const struct picture *picture,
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

void view_request_report(struct screen_view *view, size_t size, micros now)
{
    if (pacer_send(&view->pacer, size, now))
        tty_queue_text(view->tty, "\33[6n");
}

void view_remove_picture(struct screen_view *view)
{
    if (view->painter)
        tty_queue_text(view->tty, painter_remove_images(view->painter));
    painter_free(view->painter);
    view->painter = NULL;
    view->layout_stale = true;
}

// Where the picture would go with the whole window to itself.
static struct placement whole_placement(const struct screen_view *view, bool is_zoomed)
{
    struct presentation presentation = view->presentation;
    presentation.low_bandwidth = view->slow_link.is_slow;
    presentation.is_zoomed = is_zoomed;
    return placement_choose(&view->caps, &presentation);
}

bool view_is_too_small(const struct screen_view *view)
{
    return !whole_placement(view, false).exact;
}

static void write_hint(const struct screen_view *view, char text[NOTICE_SIZE])
{
    const struct capabilities *caps = &view->caps;
    if (!caps->utf8)
        snprintf(text, NOTICE_SIZE, "For a sharper picture, use UTF-8 (LANG=C.UTF-8) at %dx%d",
                 PICTURE_SIZE, HALF_BLOCK_ROWS);
    else if (caps->columns < PICTURE_SIZE || caps->rows < HALF_BLOCK_ROWS)
        snprintf(text, NOTICE_SIZE, "Every pixel needs %dx%d; this is %dx%d.%.48s", PICTURE_SIZE,
                 HALF_BLOCK_ROWS, caps->columns, caps->rows, view->zoom_hint);
}

static void write_row(const struct screen_view *view, char text[NOTICE_SIZE], micros now)
{
    if (now < view->notice.until)
        memcpy(text, view->notice.text, NOTICE_SIZE);
    else if (view->status[0])
        memcpy(text, view->status, NOTICE_SIZE);
    else if (view_is_too_small(view) && (now < view->hint_until || !view->hint_until))
        write_hint(view, text);
}

static bool has_spare_row(const struct screen_view *view)
{
    const struct placement whole = whole_placement(view, view->presentation.is_zoomed);
    return whole.row + whole.rows < view->caps.rows;
}

bool view_make_room_for_notice(struct screen_view *view, micros now)
{
    if (now < view->notice.until || !(has_spare_row(view) || view_is_too_small(view)))
        return false;
    if (now < view->hint_until)
        view->hint_until = 0;
    return true;
}

// Writes the last row's text, and returns whether the picture must shrink to free that row. A
// picture that is scaled already loses little by shrinking.
static bool compose_row(struct screen_view *view, char text[NOTICE_SIZE], micros now)
{
    const bool is_too_small = view_is_too_small(view), has_notice = now < view->notice.until;
    text[0] = '\0';
    const size_t width = (size_t)lesser(view->caps.columns, NOTICE_SIZE - 1);
    const bool has_warning = (!has_notice || view->notice.until == NEVER) &&
                             warnings_row(&view->warnings, text, width, now);
    if (!has_warning)
        write_row(view, text, now);

    if (!text[0] || has_spare_row(view))
        return false;
    const bool takes_row = view->caps.rows > 1 &&
                           (has_warning || is_too_small || view->status[0] || view->notice.urgent);
    if (!takes_row)
        text[0] = '\0';
    return takes_row;
}

// A frame starts with an empty queue. One in which nothing is painted sends no bytes at all.
static void add_to_frame(struct screen_view *view, const char *bytes, size_t length)
{
    if (length > 0 && view->caps.synchronised && !tty_queued(view->tty))
        tty_queue_text(view->tty, BEGIN_SYNCHRONISED);
    tty_queue(view->tty, bytes, length);
}

// Brings the buttons beside the picture up to date or, if `is_blank`, erases them.
static void paint_buttons(struct screen_view *view, bool is_blank)
{
    const bool has_arrows = view->caps.utf8 && view->caps.quadrants;
    for (int32_t player = 0; player < KEYBOARD_PLAYERS; player++) {
        const char *bytes = button_display_paint(&view->buttons, view->painter, has_arrows, player,
                                                 is_blank ? 0 : view->buttons.held[player]);
        add_to_frame(view, bytes, strlen(bytes));
    }
}

static void lay_out(struct screen_view *view)
{
    if (view->caps.synchronised)
        tty_queue_text(view->tty, BEGIN_SYNCHRONISED);
    view_remove_picture(view);
    tty_prepare_painting(view->tty);
    struct presentation presentation = view->presentation;
    presentation.has_caption = view->row_is_taken;
    presentation.low_bandwidth = view->slow_link.is_slow;
    view->painter = painter_new(&view->caps, &presentation);
    if (view->painter)
        tty_queue_text(view->tty, painter_setup(view->painter));
    view->row_text[0] = '\0';
    memset(view->buttons.shown, 0, sizeof view->buttons.shown);
    view->layout_stale = !view->painter;
    view->picture_stale = true;
}

static bool has_cheaper_form(const struct screen_view *view)
{
    const struct placement place = painter_placement(view->painter);
    const bool is_image = place.mode == DISPLAY_KITTY || place.mode == DISPLAY_SIXEL;
    return is_image ? view->presentation.mode == DISPLAY_AUTO
                    : !place.exact && view->caps.depth == COLOURS_24_BIT;
}

static void adapt_to_link(struct screen_view *view, size_t bytes)
{
    if (!(view->slow_link.is_slow || has_cheaper_form(view)) ||
        !slow_link_count(&view->slow_link, &view->pacer, bytes))
        return;
    view->layout_stale = true;
    if (view->slow_link.is_slow)
        warnings_add(&view->warnings, "The link is slow, so the picture is now plainer.");
}

static void paint(struct screen_view *view, micros now)
{
    const struct point shown = painter_placement(view->painter).shown;
    const struct picture *picture = &view->picture;
    struct picture detail;
    if (shown.x < PICTURE_SIZE || shown.y < PICTURE_SIZE) {
        zoom_follow(&view->zoom, shown, now);
        zoom_crop(&view->zoom, shown, picture, &detail);
        picture = &detail;
    }
    if (!button_display_is_blank(&view->buttons)) // a scroll must erase them first
        painter_forget_cursor(view->painter);
    size_t length = 0;
    const char *bytes = painter_paint(view->painter, picture, &view->printed,
                                      pacer_bytes_in(&view->pacer, UNNOTICED_DELAY), &length);
    view->picture_stale = false;
    view->bytes_painted += (int64_t)length;
    if (painter_has_scrolled(view->painter))
        paint_buttons(view, true);
    add_to_frame(view, bytes, length);
    paint_buttons(view, false);
    if (length > 0)
        adapt_to_link(view, length);
}

static void send_frame(struct screen_view *view, const char text[NOTICE_SIZE], micros now)
{
    if (view->layout_stale)
        lay_out(view);
    if (!view->hint_until && now >= view->notice.until) // a notice would hide the hint
        view->hint_until = now + HINT_TIME;
    if (view->painter)
        paint(view, now);
    if (view->painter && strcmp(text, view->row_text) != 0) {
        const char *caption = painter_caption(view->painter, text);
        add_to_frame(view, caption, strlen(caption));
    }
    memcpy(view->row_text, text, NOTICE_SIZE);
    if (!tty_queued(view->tty))
        return;
    tty_queue_text(view->tty, view->caps.synchronised ? END_SYNCHRONISED : "");
    view_request_report(view, tty_queued(view->tty), now);
    tty_flush(view->tty);
}

// When the last row will next change by itself.
static micros row_deadline(const struct screen_view *view, micros now)
{
    const micros ends[] = {view->notice.until, view->warnings.until, view->hint_until};
    micros deadline = NEVER;
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++)
        deadline = now < ends[i] ? earlier(deadline, ends[i]) : deadline;
    return deadline;
}

micros view_update(struct screen_view *view, micros now)
{
    char text[NOTICE_SIZE];
    const bool takes_row = compose_row(view, text, now);
    view->layout_stale |= view->row_is_taken != takes_row;
    view->row_is_taken = takes_row;
    const bool stale = view->layout_stale || view->picture_stale ||
                       strcmp(text, view->row_text) != 0 || button_display_is_stale(&view->buttons);

    tty_flush(view->tty);
    if (!stale || !view->has_picture || tty_queued(view->tty))
        return row_deadline(view, now);
    const micros ready_at = pacer_ready_at(&view->pacer, now);
    if (ready_at > now)
        return earlier(ready_at, row_deadline(view, now));
    send_frame(view, text, now);
    return row_deadline(view, now);
}

// The picture's pixel under the middle of unit `at`, where `pixels` of them span `extent` units.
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

void view_locate(const struct screen_view *view, struct pointer *pointer, bool in_pixels)
{
    if (!view->painter) {
        pointer->x = pointer->y = 0;
        return;
    }
    const struct placement place = painter_placement(view->painter);
    pointer->x = lesser(view->zoom.corner.x, PICTURE_SIZE - place.shown.x) +
                 locate_along(pointer->x, in_pixels, place.column, place.columns,
                              view->caps.cell_width_px, place.width_px, place.shown.x);
    pointer->y = lesser(view->zoom.corner.y, PICTURE_SIZE - place.shown.y) +
                 locate_along(pointer->y, in_pixels, place.row, place.rows,
                              view->caps.cell_height_px, place.height_px, place.shown.y);
}
