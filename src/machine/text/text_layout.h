// Puts characters on the screen one after another, with lines, tabs, wrapping and scrolling.
#ifndef TP8_MACHINE_TEXT_TEXT_LAYOUT_H
#define TP8_MACHINE_TEXT_TEXT_LAYOUT_H

#include "machine/text/glyph.h"

// Places are in the cart's coordinates.
struct text_layout {
    struct point at, home;
    struct point last;   // where the last character went, or where a decoration returns to
    int32_t last_width;  // what a backspace goes back by
    int32_t line_height; // of the tallest character on this line
    int32_t wrap_x;
    bool scrolls;
    bool decorating;
};

// Starts at the machine's cursor.
struct text_layout layout_start(const struct machine *machine, const struct style *style,
                                bool scrolls);

// These copy the layout's place to the machine's cursor, and back.
void layout_save_cursor(const struct text_layout *layout, struct machine *machine);
void layout_load_cursor(struct text_layout *layout, const struct machine *machine);

void layout_put(struct text_layout *layout, const struct text_target *target,
                const struct style *style, const struct text_glyph *glyph);
void layout_new_line(struct text_layout *layout, const struct text_target *target,
                     const struct style *style);
void layout_tab(struct text_layout *layout, const struct style *style);

// "\v": the next character goes at `offset` from the last, and leaves the cursor where it is now.
void layout_decorate(struct text_layout *layout, struct point offset);

// "\^c": clears the screen, but unlike cls() only within the clip.
void layout_clear(struct text_layout *layout, const struct text_target *target, uint8_t colour);

#endif
