// Draws one character, with every effect that its style asks for.
#ifndef TP8_MACHINE_TEXT_GLYPH_H
#define TP8_MACHINE_TEXT_GLYPH_H

#include "machine/draw/canvas.h"
#include "machine/text/style.h"

// What text is drawn on. It is valid until the drawing registers next change.
struct text_target {
    struct machine *machine;
    struct canvas canvas;
};

struct text_target target_open(struct machine *machine);

// Whether text drawn on `target` goes into the machine's print log.
static inline bool target_is_logged(const struct text_target *target)
{
    return target->machine->print_log.is_kept &&
           target->canvas.pixels == &target->machine->ram[ADDR_SCREEN];
}

// `at` is the cursor, in the cart's coordinates.
void glyph_draw(const struct text_target *target, const struct style *style,
                const struct text_glyph *glyph, struct point at);

#endif
