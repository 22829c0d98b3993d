#include "lettering/phrases.h"

#include <stdlib.h>

enum {
    LEFTMOST = -32, // of a letter that reaches into the picture
    PLACES = PICTURE_SIZE - LEFTMOST,
    WIDEST_SPACE = 6, // this and the next three are in the font's dots, before scaling
    WIDEST_CUSTOM_SPACE = 8,
    NARROWEST_SPACE = 3,
    NARROWEST_CUSTOM_SPACE = 2,
    NOT_JOINED = INT32_MAX,
    POINTER_REACH = 24 * SUBPIXELS, // from a menu's item to another
};

static int32_t gap_between(const struct letter *before, const struct letter *after)
{
    return after->glyph.x - printed_box(&before->glyph).right;
}

bool phrases_has_space(const struct letter *before, const struct letter *after)
{
    const int32_t dots = after->glyph.has_custom_font ? NARROWEST_CUSTOM_SPACE : NARROWEST_SPACE;
    return gap_between(before, after) >= dots * after->glyph.scale_x;
}

// The height of a glyph's centre, in subpixels, leaving out the blank row under it.
static int32_t middle_of(const struct printed_glyph *glyph)
{
    return SUBPIXELS * glyph->y + SUBPIXELS * (glyph->height - 1) * glyph->scale_y / 2;
}

static bool is_one_call(const struct letters *letters, int32_t one, int32_t other)
{
    return lesser(one, other) >= 0 && greater(one, other) < letters->count &&
           letters->all[one].glyph.call == letters->all[other].glyph.call;
}

// Whether a letter is in a word that was printed a letter at a time.
static bool is_printed_singly(const struct letters *letters, int32_t index)
{
    const struct letter *letter = &letters->all[index];
    if (is_one_call(letters, index, index - 1) || is_one_call(letters, index, index + 1))
        return false;
    return (index > 0 && abs(gap_between(letter, letter - 1)) < NARROWEST_SPACE) ||
           (index + 1 < letters->count && abs(gap_between(letter + 1, letter)) < NARROWEST_SPACE);
}

// Whether two letters belong to separate texts, such as a label and its value or the cells of a
// grid, each of which keeps its place. Digits that merely come near each other are not one number.
static bool are_apart(const struct letters *letters, int32_t before, int32_t after)
{
    const struct letter *one = &letters->all[before], *other = &letters->all[after];
    if (is_one_call(letters, before, after))
        return false;
    if (!charset_is_letter(one->glyph.character) && !charset_is_letter(other->glyph.character))
        return gap_between(one, other) > 1;
    return phrases_has_space(one, other) && !is_printed_singly(letters, before) &&
           !is_printed_singly(letters, after);
}

// How badly `after` fits after `before`. Letters printed in turn may be wavy text, and so fit well.
static int32_t join_cost(const struct letters *letters, int32_t before, int32_t after)
{
    const struct letter *one = &letters->all[before], *other = &letters->all[after];
    const int32_t gap = gap_between(one, other);
    const int32_t rise = abs(middle_of(&one->glyph) - middle_of(&other->glyph));
    const int32_t widest = other->glyph.has_custom_font ? WIDEST_CUSTOM_SPACE : WIDEST_SPACE;
    if (gap < -1 || gap > widest * other->glyph.scale_x || are_apart(letters, before, after))
        return NOT_JOINED;
    if (abs(before - after) == 1 && rise <= SUBPIXELS * (other->glyph.height - 2))
        return 0;
    return rise <= SUBPIXELS ? 1 + rise : NOT_JOINED;
}

// The phrases that a letter further right could still join.
struct open_phrases {
    struct phrase *all[PHRASE_LIMIT];
    int32_t count;
};

static struct phrase *best_phrase(struct open_phrases *open, const struct letters *letters,
                                  int32_t index)
{
    enum { FURTHEST = 4 * WIDEST_CUSTOM_SPACE };
    struct phrase *best = NULL;
    int32_t least = NOT_JOINED, kept = 0;
    for (int32_t i = 0; i < open->count; i++) {
        struct phrase *phrase = open->all[i];
        if (letters->all[index].glyph.x > phrase->right + FURTHEST)
            continue;
        open->all[kept++] = phrase;
        const int32_t cost = join_cost(letters, phrase->last, index);
        best = cost < least ? phrase : best;
        least = lesser(cost, least);
    }
    open->count = kept;
    return best;
}

static void add_letter(struct phrases *phrases, struct open_phrases *open, struct letters *letters,
                       int32_t index)
{
    struct phrase *phrase = best_phrase(open, letters, index);
    if (phrase) {
        phrases->next[phrase->last] = (int16_t)index;
    } else if (phrases->count < PHRASE_LIMIT) {
        phrase = open->all[open->count++] = &phrases->all[phrases->count++];
        phrase->first = index;
    } else {
        letters->all[index].is_shown = false;
        return;
    }
    phrases->next[index] = PHRASE_END;
    phrase->last = index;
    phrase->right = printed_box(&letters->all[index].glyph).right;
}

// Sets the fields of a phrase that follow from its letters.
static void measure(struct phrase *phrase, const struct phrases *phrases,
                    const struct letters *letters)
{
    *phrase = (struct phrase){phrase->first, .left = letters->all[phrase->first].glyph.x};
    int32_t count = 0, index = phrase->first;
    do {
        const struct printed_glyph *glyph = &letters->all[index].glyph;
        phrase->last = index;
        phrase->right = printed_box(glyph).right;
        phrase->middle += middle_of(glyph);
        phrase->hash = phrase->hash * 131 + glyph->character;
        phrase->has_word |= charset_is_word(glyph->character);
        count++;
    } while ((index = phrases->next[index]) != PHRASE_END);
    phrase->middle /= count;
}

// A menu's pointer, such as ">", is split from its item, which then lines up with the other items.
static bool starts_with_pointer(const struct phrase *phrase, const struct phrases *phrases,
                                const struct letters *letters)
{
    const int32_t second = phrases->next[phrase->first];
    const uint8_t first = letters->all[phrase->first].glyph.character;
    if (second == PHRASE_END || (first <= '~' && charset_is_word(first)))
        return false;
    for (const struct phrase *other = phrases->all; other < phrases->all + phrases->count; other++)
        if (other->has_word && abs(other->left - letters->all[second].glyph.x) <= 1 &&
            abs(other->middle - phrase->middle) <= POINTER_REACH)
            return true;
    return false;
}

static void split_pointers(struct phrases *phrases, const struct letters *letters)
{
    for (int32_t i = phrases->count; i-- > 0 && phrases->count < PHRASE_LIMIT;) {
        struct phrase *pointer = &phrases->all[i];
        if (!starts_with_pointer(pointer, phrases, letters))
            continue;
        struct phrase *item = &phrases->all[phrases->count++];
        item->first = phrases->next[pointer->first];
        phrases->next[pointer->first] = PHRASE_END;
        measure(pointer, phrases, letters);
        measure(item, phrases, letters);
    }
}

void phrases_find(struct phrases *phrases, struct letters *letters)
{
    // The letters are taken from left to right. Until then, `next` lists those in each column.
    int16_t in_column[PLACES];
    for (int32_t x = 0; x < PLACES; x++)
        in_column[x] = PHRASE_END;
    for (int32_t i = 0; i < letters->count; i++)
        if (letters->all[i].is_shown) {
            int16_t *list = &in_column[letters->all[i].glyph.x - LEFTMOST];
            phrases->next[i] = *list;
            *list = (int16_t)i;
        }
    phrases->count = 0;
    struct open_phrases open = {.count = 0};
    for (int32_t x = 0; x < PLACES; x++)
        for (int32_t index = in_column[x], after; index != PHRASE_END; index = after) {
            after = phrases->next[index];
            add_letter(phrases, &open, letters, index);
        }
    for (int32_t i = 0; i < phrases->count; i++)
        measure(&phrases->all[i], phrases, letters);
    split_pointers(phrases, letters);
}
