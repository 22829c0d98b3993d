// Turns pictures into the bytes that bring a terminal's screen up to date. It does no I/O.
#ifndef TP8_TERMINAL_PICTURE_PAINTER_H
#define TP8_TERMINAL_PICTURE_PAINTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/picture.h"
#include "base/printed.h"
#include "lettering/charset.h"

enum display_mode {
    DISPLAY_AUTO,
    DISPLAY_HALF_BLOCKS,
    DISPLAY_QUADRANTS,
    DISPLAY_SEXTANTS,
    DISPLAY_OCTANTS,
    DISPLAY_KITTY,
    DISPLAY_SIXEL,
    DISPLAY_ASCII, // coloured spaces, for a locale that is not UTF-8
};

enum colour_depth { COLOURS_16, COLOURS_256, COLOURS_24_BIT };

// The window, and what the terminal is known to get right. False is always safe.
struct capabilities {
    int32_t columns, rows;
    int32_t left, top; // a margin to leave alone; only one picture may then be painted
    int32_t cell_width_px, cell_height_px; // 0 if unknown, which rules out kitty and sixel
    enum colour_depth depth;
    int32_t tmux_image; // 1-255: kitty graphics pass through tmux, as the image with this id
    int32_t tab_width;  // 0 if unknown, or if HT may spoil cells: all but xterm, kitty, libvterm
    bool utf8;
    bool quadrants;         // U+2596-259F, and common symbols: all but the Linux console
    bool draws_blocks;      // without a font, so that they fill their cells
    bool sextants, octants; // likewise U+1FB00-1FB3B, and U+1CD00-1CDE5
    bool sets_palette;      // OSC 4
    bool kitty_graphics, sixel;
    bool stacks_images;    // a kitty image shows through the gaps in a later one: kitty, Ghostty
    bool layers_sixels;    // a sixel image does the same: xterm
    bool repeats_ascii;    // REP of a space: xterm, kitty, libvterm, tmux; not screen or mosh
    bool repeats_glyphs;   // REP of a multi-byte character: xterm, kitty, libvterm; not tmux
    bool repeats_later;    // and with cursor moves in between: kitty, libvterm; not xterm or tmux
    bool erases_in_colour; // terminfo's bce: xterm, kitty, libvterm, tmux; not screen
    bool shifts_columns;   // DECIC and DECDC: libvterm; not xterm, kitty, tmux or screen
    bool synchronised;     // mode 2026
};

// How the picture is to be shown. All zeroes is the best that the terminal allows.
struct presentation {
    enum display_mode mode;
    bool has_caption;       // the last row is left free for a line of text
    bool hides_lettering;   // a scaled picture keeps its text as pixels
    bool is_zoomed;         // rather than scale the picture, show as much of its top left as fits
    bool low_bandwidth;     // no images unless `mode` asks, and no blended colours
    struct charset charset; // the painter itself sets `has_symbols`
};

// The cells that the picture covers, from 0. The painter may also erase what is beside them.
struct placement {
    enum display_mode mode; // never DISPLAY_AUTO
    int32_t column, row, columns, rows;
    int32_t width_px, height_px; // its size in the terminal's pixels, or 0 if unknown
    struct point shown;          // how many of the picture's pixels, which is all unless zoomed
    bool exact;                  // it is not scaled down
};

struct painter;

// A painter assumes autowrap off, no margins, a tty that does not turn LF into CR LF (curses sees
// to that), and nothing about the cursor or the colours. NULL if memory is short.
struct painter *painter_new(const struct capabilities *caps,
                            const struct presentation *presentation);
void painter_free(struct painter *painter);

struct placement painter_placement(const struct painter *painter);

// The bytes to send first. Unless there is a margin they clear the screen, to black if the terminal
// erases in colour. Bytes that a painter returns are valid until the next call to it.
const char *painter_setup(struct painter *painter);

// The bytes that turn the last picture painted into this one; none if the two look the same.
// `printed` may be NULL. `instant_bytes` is how many the link delivers too fast to see arrive: a
// larger frame is painted in bands, in more bytes. Colours and reverse video are left set.
const char *painter_paint(struct painter *painter, const struct picture *picture,
                          const struct printed_text *printed, size_t instant_bytes, size_t *length);

// The bytes that put a line of ASCII on the last row, which the picture must have left free.
enum { CAPTION_SIZE = 128 };
const char *painter_caption(struct painter *painter, const char *text);

// The bytes that put a few characters above the picture or to its left. The last picture's
// bytes stay valid.
const char *painter_label(struct painter *painter, int32_t row, int32_t column, const char *text);

// Makes the next picture's bytes assume nothing, so that a label can be sent ahead of them.
void painter_forget_cursor(struct painter *painter);

// Whether the last picture's bytes move whole rows, and so any label in them.
bool painter_has_scrolled(const struct painter *painter);

// The bytes that take the picture off the screen where clearing it would not.
const char *painter_remove_images(struct painter *painter);

#endif
