// What is on the screen, the picture and a line of text under it, and the keeping of it up to date
// as fast as the link allows.
#ifndef TP8_TERMINAL_VIEW_H
#define TP8_TERMINAL_VIEW_H

#include <stdbool.h>

#include "base/clock.h"
#include "base/picture.h"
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
struct view {
    struct tty *tty;
    struct presentation presentation; // as the user wants it
    char zoom_hint[NOTICE_SIZE];      // a sentence on the key for it, or ""

    struct pacer pacer;
    struct slow_link slow_link;
    struct zoom zoom;
    struct canvas canvas;
    struct painter *painter; // NULL until the screen is laid out
    struct picture picture;
    struct printed_text printed;
    struct notice notice;
    struct warnings warnings; // they wait for a notice that will end, but not for one that stays
    char status[NOTICE_SIZE]; // ASCII, shown while there is no notice
    micros hint_until;        // of the window's size; 0 until it has been shown for this one
    int64_t bytes_painted;

    bool has_picture, picture_stale, layout_stale;
    bool row_is_taken; // the picture has been shrunk to free the last row
    char row_text[NOTICE_SIZE];
};

// The screen is laid out again if `canvas` differs from the last.
void view_set_canvas(struct view *view, const struct canvas *canvas);

void view_set_picture(struct view *view, const struct picture *picture,
                      const struct printed_text *printed);

// Whether the picture is too large for the window, whether or not it is zoomed.
bool view_is_cramped(const struct view *view);

// Queues what is out of date, if the link can take it. Returns when to call again; call it also
// when anything above has changed, an answer has come, or the queue has emptied.
micros view_update(struct view *view, micros now);

// Queues a question, whose answer shows that all before it has arrived. `size` is how much that is.
void view_ask(struct view *view, size_t size, micros now);

// Takes the picture off the screen. The next update brings it back.
void view_withdraw(struct view *view);

// Moves `pointer` from the terminal's cells or pixels to the picture's.
void view_locate(const struct view *view, struct pointer *pointer, bool in_pixels);

#endif
