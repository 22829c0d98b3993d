// What a terminal shows for each of PICO-8's characters.
#ifndef TP8_LETTERING_SPELLING_H
#define TP8_LETTERING_SPELLING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/controls.h"

enum { KEY_NAME_SIZE = 16, SPELT_SIZE = KEY_NAME_SIZE + 2 };

struct spelling {
    bool has_symbols; // the terminal has more than ASCII
    // For each of player 1's buttons, a key that presses it; or "" to show the glyph itself.
    char keys[BUTTON_PAUSE][KEY_NAME_SIZE];
};

// A sign is what fills one cell: a character of ASCII, or else a symbol, by its code in P8SCII.
struct spelt {
    int32_t length;
    uint8_t signs[SPELT_SIZE];
};

// Empty for a character that is better left as pixels: a texture, or a custom font's own symbol.
struct spelt spelling_of(const struct spelling *spelling, uint8_t character, bool has_custom_font);

bool spelling_is_letter(uint8_t character);

// Whether it can be part of a word, as punctuation and ornaments cannot. Buttons count.
bool spelling_is_word(uint8_t character);

// A sign in UTF-8, of at most three bytes.
const char *spelling_utf8(uint8_t sign, char scratch[2]);

#endif
