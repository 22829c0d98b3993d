#include "machine/text/print_fast.h"

#include <string.h>

#include "machine/draw/draw_cost.h"
#include "machine/draw/pen.h"
#include "machine/text/glyph.h"
#include "machine/text/text_reader.h"

// Text up to this length cannot run off the screen so far that its 16-bit x wraps back onto it.
enum { LONGEST_TEXT = 4000 };

// The font's rows for a line of glyphs, a byte a pixel, indexed by the screen's x. The margins are
// for the first and last glyphs, which can overhang the screen.
struct line_buffer {
    uint8_t rows[FONT_ROWS][GLYPH_SIZE + SCREEN_SIZE + GLYPH_SIZE];
};

bool can_print_fast(const struct machine *machine, const char *text, size_t length)
{
    if (!style_is_plain(machine) || machine->ram[ADDR_CHIPSET] & CHIPSET_NO_NEWLINE ||
        length > LONGEST_TEXT)
        return false;
    for (size_t i = 0; i < length; i++)
        if ((uint8_t)text[i] < FIRST_PRINTABLE && text[i] != '\n')
            return false;
    return true;
}

static inline void set_glyph(struct line_buffer *restrict buffer, ptrdiff_t x, uint8_t character)
{
#pragma GCC unroll 5
    for (int32_t row = 0; row < FONT_ROWS; row++)
        memcpy(&buffer->rows[row][GLYPH_SIZE + x], font_row(character, row), GLYPH_SIZE);
}

// `line` is the box on the screen that the glyphs fill.
static inline void paint_buffer(const struct line_buffer *buffer, const struct canvas *canvas,
                                struct box line, pixel_vector colours)
{
    const struct box shown = box_intersect(line, canvas->clip);
    for (int32_t next = shown.left & -2; next < shown.right && !box_is_empty(shown);
         next += VECTOR_PIXELS) {
        const int32_t x = lesser(next, SCREEN_SIZE - VECTOR_PIXELS);
        const pixel_vector ones = vector_between(x, shown.left, shown.right) & word_of(1);
        for (ptrdiff_t y = shown.top; y < shown.bottom; y++) {
            const pixel_vector ink =
                vector_pack(&buffer->rows[y - line.top][GLYPH_SIZE + x]) & ones;
            canvas_blend_vector(canvas, x, y, colours, (ink << 4) - ink);
        }
    }
}

__attribute__((noinline)) static void log_line(const struct text_target *target, const char *text,
                                               size_t length, struct point at)
{
    struct machine *const machine = target->machine;
    for (size_t i = 0; i < length && at.x < SCREEN_SIZE; i++) {
        const struct printed_glyph glyph =
            font_printed((uint8_t)text[i], at, map_colour(machine, machine->ram[ADDR_PEN]));
        print_log_add(&machine->print_log, glyph, target->canvas.clip);
        at.x += glyph.width;
    }
}

// Prints from `*position`, and moves that to the next newline or the end. Returns the width.
static inline int32_t print_line(struct machine *machine, const char *text, size_t length,
                                 size_t *position, struct point cursor)
{
    const struct text_target target = target_open(machine);
    const struct canvas canvas = target.canvas;
    const struct point at = canvas_point(&canvas, cursor);
    const struct box band = {0, at.y, SCREEN_SIZE, at.y + FONT_HEIGHT};
    const int32_t right =
        box_is_empty(box_intersect(band, canvas.clip)) ? INT32_MIN : canvas.clip.right;
    struct line_buffer buffer;
    int32_t x = at.x, cycles = 0;
    size_t next = *position;
    for (; next < length && text[next] != '\n'; next++) {
        const uint8_t character = (uint8_t)text[next];
        const int32_t width = character < FIRST_BROAD ? FONT_WIDTH : FONT_BROAD_WIDTH;
        if (x < right && x + width > canvas.clip.left) {
            set_glyph(&buffer, x, character);
            cycles += cycles_spent((width + 1) * (FONT_HEIGHT + 1)); // with its padding
        } else {
            cycles += cycles_spent(0);
        }
        x += width;
    }
    if (target_is_logged(&target))
        log_line(&target, text + *position, next - *position, at);
    *position = next;
    machine->system_cycles += cycles;
    paint_buffer(&buffer, &canvas, (struct box){at.x, at.y, x, at.y + FONT_ROWS},
                 vector_of(word_of(map_colour(machine, machine->ram[ADDR_PEN]))));
    return x - at.x;
}

struct point print_fast(struct machine *machine, const char *text, size_t length,
                        struct point place)
{
    int32_t width = 0;
    for (size_t position = 0; position <= length; position++) {
        width = greater(width, print_line(machine, text, length, &position, place));
        place.y += FONT_HEIGHT;
    }
    cursor_place(machine, place.x, place.y);
    machine->system_cycles += (int64_t)(length + 1) * CYCLES_PER_BYTE;
    return (struct point){place.x + width, place.y};
}
