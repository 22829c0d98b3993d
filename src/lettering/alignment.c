// Lines of different lengths show their alignment by the edge or centre that they share, and so
// does one line that grows from picture to picture. Each such clue is a vote. A phrase keeps its
// alignment until new text turns up beside it, so that it does not jump as it moves or is passed.
#include "lettering/alignment.h"

#include <stdlib.h>

enum {
    ALIGNMENTS = 3,
    FASTEST_MOVE = 16, // pixels from one picture to the next
    NEARBY_LINES = 20 * SUBPIXELS,
    EDGE = 4, // text within so many pixels of the picture's edge or centre is aligned to it
    // The weights of the votes:
    BY_PLACE = 1,
    BY_NEIGHBOUR = 2,
    BY_PAST = 8,
};

static const struct phrase *find_previous(const struct phrase *phrase, const struct phrases *old)
{
    const struct phrase *nearest = NULL;
    int32_t least = FASTEST_MOVE + 1;
    for (const struct phrase *other = old->all; other < old->all + old->count; other++) {
        if (other->hash != phrase->hash)
            continue;
        const int32_t distance =
            abs(other->left - phrase->left) + abs(other->middle - phrase->middle) / SUBPIXELS;
        nearest = distance < least ? other : nearest;
        least = lesser(distance, least);
    }
    return nearest;
}

static bool is_same_width(const struct phrase *one, const struct phrase *other)
{
    return abs((one->right - one->left) - (other->right - other->left)) <= 2;
}

// Votes for the alignment that two phrases share. Returns false if they share none.
static bool vote_by_pair(const struct phrase *one, const struct phrase *other, int32_t weight,
                         int32_t votes[ALIGNMENTS])
{
    const int32_t left = one->left - other->left, right = one->right - other->right;
    const bool is_centred = abs(left + right) <= 2;
    if (is_same_width(one, other) || (!is_centred && abs(left) > 2 && abs(right) > 1))
        return false;
    const enum alignment side = abs(left) <= 2 ? ALIGN_LEFT : ALIGN_RIGHT;
    // An edge that is a pixel or two out may be a menu's selected item, but may be chance.
    const bool is_sure = is_centred || (side == ALIGN_LEFT ? left : right) == 0;
    votes[is_centred ? ALIGN_CENTRE : side] += is_sure ? weight : weight / 2;
    return true;
}

static void vote_by_place(const struct phrase *phrase, int32_t votes[ALIGNMENTS])
{
    if (abs(phrase->left + phrase->right - PICTURE_SIZE) <= EDGE)
        votes[ALIGN_CENTRE] += BY_PLACE;
    else if (phrase->left <= EDGE)
        votes[ALIGN_LEFT] += BY_PLACE;
    else if (phrase->right >= PICTURE_SIZE - EDGE)
        votes[ALIGN_RIGHT] += BY_PLACE;
}

static void vote_by_past(const struct phrase *phrase, const struct phrases *old,
                         int32_t votes[ALIGNMENTS])
{
    for (const struct phrase *other = old->all; other < old->all + old->count; other++)
        if (abs(other->middle - phrase->middle) <= 2 * SUBPIXELS &&
            !vote_by_pair(phrase, other, BY_PAST, votes) && other->left == phrase->left)
            votes[other->alignment] += BY_PAST;
}

static enum alignment guess(const struct phrase *phrase, const struct phrases *phrases,
                            const struct phrases *old)
{
    int32_t votes[ALIGNMENTS] = {0};
    bool has_new_text = !phrase->previous;
    for (const struct phrase *other = phrases->all; other < phrases->all + phrases->count; other++)
        if (other->has_word && abs(other->middle - phrase->middle) <= NEARBY_LINES)
            has_new_text |= vote_by_pair(phrase, other, BY_NEIGHBOUR, votes) && !other->previous;
    if (!has_new_text)
        return phrase->previous->alignment;
    if (!phrase->previous)
        vote_by_past(phrase, old, votes);
    vote_by_place(phrase, votes);
    const enum alignment side = votes[ALIGN_RIGHT] > votes[ALIGN_LEFT] ? ALIGN_RIGHT : ALIGN_LEFT;
    return votes[side] > votes[ALIGN_CENTRE] ? side : ALIGN_CENTRE;
}

void alignment_guess(struct phrases *phrases, const struct phrases *old)
{
    for (int32_t i = 0; i < phrases->count; i++)
        phrases->all[i].previous = find_previous(&phrases->all[i], old);
    for (int32_t i = 0; i < phrases->count; i++)
        if (phrases->all[i].first != phrases->all[i].last)
            phrases->all[i].alignment = guess(&phrases->all[i], phrases, old);
}
