// The characters that a reader would see in a picture, and which pixels belong to each.
#ifndef TP8_LETTERING_LETTERS_H
#define TP8_LETTERING_LETTERS_H

#include "base/picture.h"
#include "base/printed.h"
#include "lettering/spelling.h"

enum { LETTER_LIMIT = PRINTED_LIMIT + 1024 }; // the rest are for those found by their shapes

struct letter {
    struct printed_glyph glyph; // its `showing` has only dots of the shape that are its own
    uint8_t ink, backdrop;      // its colour in the picture, and the commonest one that touches it
    bool is_shown;              // as text; otherwise its pixels stay
};

struct letters {
    int32_t count;
    struct letter all[LETTER_LIMIT]; // those that were printed come first, the newest first
    // One more than the index of the letter that a pixel is part of, shadow and outline included.
    uint16_t owners[PICTURE_SIZE][PICTURE_SIZE];
};

// Starts afresh with the glyphs that were printed.
void letters_read(struct letters *letters, const struct picture *picture,
                  const struct printed_text *printed, const struct spelling *spelling);

// Adds a glyph that stands whole in the picture, unless it is there already.
void letters_add(struct letters *letters, const struct picture *picture,
                 const struct printed_glyph *glyph);

static inline bool letters_show_pixel(const struct letters *letters, int32_t x, int32_t y)
{
    return letters->owners[y][x] && letters->all[letters->owners[y][x] - 1].is_shown;
}

#endif
