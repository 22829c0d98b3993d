// Keeps the screen up to date as fast as the link allows: the picture, and a line of text under it.
#ifndef TP8_TERMINAL_VIEW_H
#define TP8_TERMINAL_VIEW_H

#include <stdbool.h>

#include "base/clock.h"
#include "base/picture.h"
#include "terminal/button_display.h"
#include "terminal/input/event.h"
#include "terminal/pacer.h"
#include "terminal/picture/painter.h"
#include "terminal/slow_link.h"
#include "terminal/tty/tty.h"
#include "terminal/warnings.h"
#include "terminal/zoom.h"

enum { NOTICE_SIZE = CAPTION_SIZE };

struct notice {
    char text[NOTICE_SIZE]; // ASCII
    micros until;
    bool urgent; // worth taking a row even from an exact picture, where there is none to spare
};

// Set the first three, and zero the rest.
struct screen_view {
    struct tty *tty;
    struct presentation presentation; // as the user wants it
    char zoom_hint[NOTICE_SIZE];      // a sentence that names the zoom key, or ""

    struct pacer pacer;
    struct slow_link slow_link;
    struct zoom zoom;
    struct capabilities caps;
    struct painter *painter; // NULL until the screen is laid out
    struct picture picture;
    struct printed_text printed;
    struct button_display buttons;
    struct notice notice;
    struct warnings warnings; // shown after a timed notice, but before a lasting one
    char status[NOTICE_SIZE]; // ASCII, shown while there is no notice
    micros hint_until;        // the hint that the window is small; 0 until shown at this size
    int64_t bytes_painted;

    bool has_picture, picture_stale, layout_stale;
    bool row_is_taken; // the picture has been shrunk to free the last row
    char row_text[NOTICE_SIZE];
};

// The screen is laid out again if the capabilities have changed.
void view_set_capabilities(struct screen_view *view, const struct capabilities *caps);

void view_set_picture(struct screen_view *view, const struct picture *picture,
                      const struct printed_text *printed);

// Whether the picture is too large for the window, whether or not it is zoomed.
bool view_is_too_small(const struct screen_view *view);

// Whether a notice that is not urgent would be seen now, and would hide no other. If so, a hint
// that is showing will be shown again after it.
bool view_make_room_for_notice(struct screen_view *view, micros now);

// Queues what is out of date, if the link can take it. Returns when to call again; call it also
// when anything above has changed, an answer has come, or the queue has emptied.
micros view_update(struct screen_view *view, micros now);

// Asks for a cursor report, whose arrival shows that the `size` bytes before it have arrived.
void view_request_report(struct screen_view *view, size_t size, micros now);

// Takes the picture off the screen. The next update brings it back.
void view_remove_picture(struct screen_view *view);

// Moves `pointer` from the terminal's cells or pixels to the picture's.
void view_locate(const struct screen_view *view, struct pointer *pointer, bool in_pixels);

#endif
