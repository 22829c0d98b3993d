#include "machine/text/print_log.h"

#include "machine/draw/canvas.h"

enum { MOST_GAPS = 2 }; // in the background of an inverted or hollow glyph

void print_log_add(struct print_log *log, struct printed_glyph glyph, struct box clip)
{
    glyph.shape &= printed_dots(&glyph);
    if (!glyph.shape || !glyph.character || box_is_empty(box_intersect(printed_box(&glyph), clip)))
        return;
    glyph.call = log->call;
    const int32_t new_count = log->text.count - log->checked_count + 1;
    printed_add(&log->text, &glyph);
    log->checked_count = greater(log->text.count - new_count, 0);
}

void print_log_scroll(struct print_log *log, int32_t rows)
{
    for (int32_t i = 0; i < log->text.count; i++)
        log->text.glyphs[i].y = (int16_t)greater(log->text.glyphs[i].y - rows, -SCREEN_SIZE);
}

static uint64_t dots_showing(const struct printed_glyph *glyph, const uint8_t *screen)
{
    uint64_t showing = 0;
    for (uint64_t dots = printed_dots(glyph); dots; dots &= dots - 1) {
        const struct point at = printed_pixel(glyph, __builtin_ctzll(dots));
        if (box_holds(WHOLE_SCREEN, at.x, at.y) &&
            (pixel_at(screen, at.x, at.y) == glyph->colour) != glyph->is_cut_out)
            showing |= dots & -dots;
    }
    // Any colour at all would pass for the ink of a glyph that is cut out.
    return glyph->is_cut_out && __builtin_popcountll(showing & ~glyph->shape) > MOST_GAPS ? 0
                                                                                          : showing;
}

// Which character was last printed at each place, by the low bits of its coordinates.
struct character_grid {
    uint8_t characters[SCREEN_SIZE][SCREEN_SIZE];
};

static uint8_t *character_at(struct character_grid *grid, const struct printed_glyph *glyph)
{
    return &grid->characters[glyph->y & (SCREEN_SIZE - 1)][glyph->x & (SCREEN_SIZE - 1)];
}

void print_log_check(struct print_log *log, const uint8_t *screen)
{
    struct printed_text *const text = &log->text;
    if (text->count == 0)
        return;
    struct character_grid reprinted = {0};
    for (int32_t i = log->checked_count; i < text->count; i++)
        *character_at(&reprinted, &text->glyphs[i]) = text->glyphs[i].character;

    int32_t kept = 0;
    for (int32_t i = 0; i < text->count; i++) {
        struct printed_glyph glyph = text->glyphs[i];
        const bool is_old = i < log->checked_count;
        if (is_old && *character_at(&reprinted, &glyph) == glyph.character)
            continue;
        const uint64_t showing = dots_showing(&glyph, screen);
        if (!(showing & glyph.shape) || (is_old && showing != glyph.showing))
            continue;
        glyph.showing = showing;
        text->glyphs[kept++] = glyph;
    }
    text->count = log->checked_count = kept;
}
