// Finds the characters that a player could read in a picture, and which pixels belong to each.
#ifndef TP8_LETTERING_LETTERS_H
#define TP8_LETTERING_LETTERS_H

#include "base/picture.h"
#include "base/printed.h"
#include "lettering/charset.h"

enum { LETTER_LIMIT = PRINTED_LIMIT + 1024 }; // with room for the letters that ocr.h finds

struct letter {
    struct printed_glyph glyph; // `showing` has only the dots that this letter owns
    uint8_t ink, backdrop;      // its colour in the picture, and the commonest one that touches it
    bool is_shown;              // as text; otherwise its pixels stay
};

struct letters {
    int32_t count;
    struct letter all[LETTER_LIMIT]; // printed letters come first, the newest first
    // The number (index + 1) of the letter that owns each pixel, shadow and outline included, or 0.
    uint16_t owners[PICTURE_SIZE][PICTURE_SIZE];
};

// Replaces `letters` with those of the printed glyphs.
void letters_read(struct letters *letters, const struct picture *picture,
                  const struct printed_text *printed, const struct charset *charset);

// Adds a glyph that stands whole in the picture, unless it is there already.
void letters_add(struct letters *letters, const struct picture *picture,
                 const struct printed_glyph *glyph);

static inline bool letters_show_pixel(const struct letters *letters, int32_t x, int32_t y)
{
    return letters->owners[y][x] && letters->all[letters->owners[y][x] - 1].is_shown;
}

#endif
