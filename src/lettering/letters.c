// Carts outline and shadow their text by printing it several times, a pixel or two apart. The glyph
// printed last is the letter. The others are all called its shadows here.
#include "lettering/letters.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHADOW_REACH = 2,   // pixels from the letter; two shadows must be adjacent
    MARGIN = 40,        // around the picture, for glyphs that reach into it
    LEAST_PERCENT = 55, // of a letter's ink that must show
    WORD_PERCENT = 70,  // of the ink of a damaged letter and its neighbours that must show
    WORD_REACH = 2,     // neighbours on each side that count towards that
    LEAST_DOTS = 5,     // a glyph of this many dots is still clear if it loses one
};

// The number (index + 1) of the letter that was printed, or has a shadow, at each position; or 0.
struct letter_grid {
    uint16_t letters[PICTURE_SIZE + 2 * MARGIN][PICTURE_SIZE + 2 * MARGIN];
};

static bool is_shadow(const struct printed_glyph *glyph, const struct printed_glyph *letter,
                      struct point found_at)
{
    const bool is_beside = abs(found_at.x - glyph->x) <= 1 && abs(found_at.y - glyph->y) <= 1;
    const bool is_the_letter = found_at.x == letter->x && found_at.y == letter->y;
    return glyph->shape == letter->shape && (is_beside || is_the_letter) &&
           abs(found_at.x - glyph->x) < glyph->width * glyph->scale_x;
}

// The number of the letter that `glyph` is a shadow of, or 0.
static uint16_t find_shadow_owner(const struct letters *letters, const struct letter_grid *grid,
                                  const struct printed_glyph *glyph)
{
    for (int32_t y = glyph->y - SHADOW_REACH; y <= glyph->y + SHADOW_REACH; y++)
        for (int32_t x = glyph->x - SHADOW_REACH; x <= glyph->x + SHADOW_REACH; x++) {
            const uint16_t number = grid->letters[MARGIN + y][MARGIN + x];
            if (number && is_shadow(glyph, &letters->all[number - 1].glyph, (struct point){x, y}))
                return number;
        }
    return 0;
}

// Marks the unowned pixels of `dots`, and `border` more around each, as owned by letter `number`.
// Returns the dots that had no owner.
static uint64_t claim(struct letters *letters, uint16_t number, const struct printed_glyph *glyph,
                      uint64_t dots, int32_t border)
{
    uint64_t claimed = 0;
    for (; dots; dots &= dots - 1) {
        const struct point at = printed_pixel(glyph, __builtin_ctzll(dots));
        if (!box_holds(WHOLE_PICTURE, at.x, at.y))
            continue;
        claimed |= letters->owners[at.y][at.x] ? 0 : dots & -dots;
        const struct box box = box_intersect(
            WHOLE_PICTURE, (struct box){at.x + 1 - glyph->scale_x - border, at.y - border,
                                        at.x + 1 + border, at.y + glyph->scale_y + border});
        for (int32_t y = box.top; y < box.bottom; y++)
            for (int32_t x = box.left; x < box.right; x++)
                if (!letters->owners[y][x])
                    letters->owners[y][x] = number;
    }
    return claimed;
}

static void take_glyph(struct letters *letters, struct letter_grid *grid,
                       const struct printed_glyph *glyph)
{
    uint16_t number = find_shadow_owner(letters, grid, glyph);
    if (!number) {
        letters->all[letters->count++] = (struct letter){.glyph = *glyph};
        letters->all[letters->count - 1].glyph.showing = 0;
        number = (uint16_t)letters->count;
    }
    struct printed_glyph *letter = &letters->all[number - 1].glyph;
    const uint64_t claimed = claim(letters, number, glyph, glyph->showing & glyph->shape, 0);
    if (glyph->x == letter->x && glyph->y == letter->y) // text in two tones is printed twice
        letter->showing |= claimed;
    grid->letters[MARGIN + glyph->y][MARGIN + glyph->x] = number;
}

// Sets a letter's ink and backdrop. False if it has faded, or been flooded with its own colour.
static bool take_colours(struct letter *letter, const struct letters *letters,
                         const struct picture *picture)
{
    const struct printed_glyph *glyph = &letter->glyph;
    const struct point sides[] = {
        {-glyph->scale_x, 0}, {glyph->scale_x, 0}, {0, -glyph->scale_y}, {0, glyph->scale_y}};
    const struct point first = printed_pixel(glyph, __builtin_ctzll(glyph->showing));
    letter->ink = letter->backdrop = picture->pixels[first.y][first.x];
    uint8_t counts[PICTURE_COLOURS] = {0};
    int32_t contrast = 0;
    for (uint64_t dots = glyph->showing; dots; dots &= dots - 1) {
        const struct point at = printed_pixel(glyph, __builtin_ctzll(dots));
        for (size_t side = 0; side < sizeof sides / sizeof *sides; side++) {
            const int32_t x = at.x + sides[side].x, y = at.y + sides[side].y;
            if (!box_holds(WHOLE_PICTURE, x, y))
                continue;
            const uint8_t colour = picture->pixels[y][x];
            contrast += colour != letter->ink ? 1 : -!letters->owners[y][x];
            if (colour != letter->ink && ++counts[colour] > counts[letter->backdrop])
                letter->backdrop = colour;
        }
    }
    return contrast > 0;
}

// Whether nothing has been drawn over the glyph, or only one pixel, such as a snowflake.
static bool is_whole(const struct printed_glyph *glyph)
{
    int32_t lost = 0;
    for (uint64_t dots = glyph->shape & ~glyph->showing; dots; dots &= dots - 1) {
        const struct point at = printed_pixel(glyph, __builtin_ctzll(dots));
        lost += box_holds(WHOLE_PICTURE, at.x, at.y);
    }
    return lost == 0 || (lost == 1 && __builtin_popcountll(glyph->shape) >= LEAST_DOTS);
}

// A damaged letter can be read in a word, but by itself it may be a chance likeness.
static bool is_legible(const struct letters *letters, int32_t index)
{
    const struct printed_glyph *glyph = &letters->all[index].glyph;
    if (glyph->showing == glyph->shape)
        return true;
    if (100 * __builtin_popcountll(glyph->showing) <
        LEAST_PERCENT * __builtin_popcountll(glyph->shape))
        return false;
    int32_t count = 0, ink = 0, showing = 0;
    for (int32_t i = greater(index - WORD_REACH, 0); i <= index + WORD_REACH && i < letters->count;
         i++) {
        const struct printed_glyph *other = &letters->all[i].glyph;
        if (abs(other->x - glyph->x) > 2 * WORD_REACH * other->width * other->scale_x ||
            abs(other->y - glyph->y) >= other->height)
            continue;
        count++;
        ink += __builtin_popcountll(other->shape);
        showing += __builtin_popcountll(other->showing);
    }
    return is_whole(glyph) || (count > 1 && 100 * showing >= WORD_PERCENT * ink);
}

void letters_read(struct letters *letters, const struct picture *picture,
                  const struct printed_text *printed, const struct charset *charset)
{
    letters->count = 0;
    memset(letters->owners, 0, sizeof letters->owners);
    struct letter_grid grid = {0};
    for (int32_t i = printed->count; i-- > 0;) {
        const struct printed_glyph *glyph = &printed->glyphs[i];
        if (!box_is_empty(box_intersect(printed_box(glyph), WHOLE_PICTURE)) &&
            charset_convert(charset, glyph->character, glyph->has_custom_font).length > 0)
            take_glyph(letters, &grid, glyph);
    }
    for (int32_t i = 0; i < letters->count; i++) {
        struct letter *letter = &letters->all[i];
        letter->is_shown = is_legible(letters, i) && take_colours(letter, letters, picture);
        if (letter->is_shown && letter->glyph.has_outline)
            claim(letters, (uint16_t)(i + 1), &letter->glyph, letter->glyph.showing, 1);
    }
}

void letters_add(struct letters *letters, const struct picture *picture,
                 const struct printed_glyph *glyph)
{
    const struct point first = printed_pixel(glyph, __builtin_ctzll(glyph->shape));
    if (letters->count == LETTER_LIMIT || letters_show_pixel(letters, first.x, first.y))
        return;
    for (uint64_t dots = glyph->shape; dots; dots &= dots - 1) {
        const struct point at = printed_pixel(glyph, __builtin_ctzll(dots));
        for (int32_t y = at.y; y < at.y + glyph->scale_y; y++)
            for (int32_t x = at.x + 1 - glyph->scale_x; x <= at.x; x++)
                letters->owners[y][x] = (uint16_t)(letters->count + 1);
    }
    struct letter *letter = &letters->all[letters->count++];
    letter->glyph = *glyph;
    letter->is_shown = take_colours(letter, letters, picture);
}
