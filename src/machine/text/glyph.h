// Draws one character, with every effect that its style asks for.
#ifndef TP8_MACHINE_TEXT_GLYPH_H
#define TP8_MACHINE_TEXT_GLYPH_H

#include "machine/draw/canvas.h"
#include "machine/text/style.h"

// What text is drawn on. It holds good until the registers next change.
struct page {
    struct machine *machine;
    struct canvas canvas;
};

struct page page_open(struct machine *machine);

// Whether what is printed on it goes into the machine's print log.
static inline bool page_is_logged(const struct page *page)
{
    return page->machine->print_log.is_kept &&
           page->canvas.pixels == &page->machine->ram[ADDR_SCREEN];
}

// `at` is the cursor, in the cart's coordinates.
void glyph_draw(const struct page *page, const struct style *style, const struct glyph *glyph,
                struct point at);

#endif
