// Joins letters into phrases: runs of them along a line, with no gap wider than a space.
#ifndef TP8_LETTERING_PHRASES_H
#define TP8_LETTERING_PHRASES_H

#include "lettering/letters.h"

enum { PHRASE_LIMIT = 256, PHRASE_END = -1 };
enum { SUBPIXELS = 8 }; // to a pixel; heights need fractions, since they are averages

// Which part of a phrase keeps its place, given that a terminal's text is narrower than the cart's.
enum alignment { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT };

struct phrase {
    int32_t first, last; // indexes of its first and last letters
    int32_t left, right; // pixels; the right is after the last letter's gap
    int32_t middle;      // the y of its centre, in subpixels
    uint32_t hash;       // of its characters
    bool has_word;       // it is more than punctuation and symbols

    // These are filled in by the later steps.
    const struct phrase *previous; // the same text nearby in the last picture, or NULL
    enum alignment alignment;
    int32_t row, column, length; // in cells; the row is negative if there is no room for it
    int32_t pitch;               // cells from one letter to the next
};

struct phrases {
    int32_t count;
    struct phrase all[PHRASE_LIMIT];
    int16_t next[LETTER_LIMIT]; // the letter after each in its phrase, or PHRASE_END
};

// Groups the letters that are shown. A letter that would exceed PHRASE_LIMIT loses its `is_shown`.
void phrases_find(struct phrases *phrases, struct letters *letters);

// Whether there is a space between two letters that follow one another in a phrase.
bool phrases_has_space(const struct letter *before, const struct letter *after);

#endif
