// Converts each of PICO-8's characters to the characters that a terminal shows for it.
#ifndef TP8_LETTERING_CHARSET_H
#define TP8_LETTERING_CHARSET_H

#include <stdbool.h>
#include <stdint.h>

#include "base/controls.h"

enum { KEY_NAME_SIZE = 16, CELL_TEXT_SIZE = KEY_NAME_SIZE + 2 };

struct charset {
    bool has_symbols; // the terminal has more than ASCII
    // For each of player 1's buttons, a key that presses it; or "" to show the glyph itself.
    char keys[BUTTON_PAUSE][KEY_NAME_SIZE];
};

// A sign is what fills one cell: a character of ASCII, or else a symbol, by its code in P8SCII.
struct cell_text {
    int32_t length;
    uint8_t signs[CELL_TEXT_SIZE];
};

// The result is empty for what is better left as pixels: a texture, or a custom font's own symbol.
struct cell_text charset_convert(const struct charset *charset, uint8_t character,
                                 bool has_custom_font);

bool charset_is_letter(uint8_t character);

// Whether a character can be part of a word. Buttons can; punctuation and other symbols cannot.
bool charset_is_word(uint8_t character);

// A sign in UTF-8, of at most three bytes.
const char *charset_utf8(uint8_t sign, char scratch[2]);

#endif
