#include "lettering/charset.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_KANA = 154, KANA_COUNT = 50, LAST_KANA = FIRST_KANA + 2 * KANA_COUNT - 1 };

// ORDER BUTTON
static const uint8_t button_glyphs[BUTTON_PAUSE] = {139, 145, 148, 131, 142, 151};

// Each takes one cell, is in the usual monospaced fonts, and is not drawn as an emoji.
static const struct symbol {
    char utf8[4];
    char ascii;
} symbols[UINT8_MAX + 1] = {
    [16] = {"■", '#'},  [17] = {"■", '#'},  [18] = {"□", 'o'},  [19] = {"×", 'x'},
    [20] = {"+", '+'},  [21] = {"║", '|'},  [22] = {"◄", '<'},  [23] = {"►", '>'},
    [24] = {"┌", '['},  [25] = {"┘", ']'},  [26] = {"¥", 'Y'},  [27] = {"•", '.'},
    [28] = {",", ','},  [29] = {".", '.'},  [30] = {"\"", '"'}, [31] = {"°", 'o'},
    [127] = {"○", 'o'}, [130] = {"☻", '@'}, [131] = {"↓", 'v'}, [133] = {"*", '*'},
    [134] = {"●", 'O'}, [135] = {"♥", '*'}, [136] = {"☼", 'O'}, [137] = {"♀", '&'},
    [138] = {"⌂", '^'}, [139] = {"←", '<'}, [140] = {"☺", '@'}, [141] = {"♪", 'd'},
    [142] = {"O", 'O'}, [143] = {"♦", '*'}, [144] = {"…", '_'}, [145] = {"→", '>'},
    [146] = {"★", '*'}, [147] = {"⋈", 'X'}, [148] = {"↑", '^'}, [149] = {"ˇ", 'v'},
    [150] = {"~", '~'}, [151] = {"X", 'X'},
};

// Only katakana have forms that take one cell, so they stand for hiragana too.
static const char kana[KANA_COUNT][4] = {
    "ｱ", "ｲ", "ｳ", "ｴ", "ｵ", "ｶ", "ｷ", "ｸ", "ｹ", "ｺ", "ｻ", "ｼ", "ｽ", "ｾ", "ｿ", "ﾀ", "ﾁ",
    "ﾂ", "ﾃ", "ﾄ", "ﾅ", "ﾆ", "ﾇ", "ﾈ", "ﾉ", "ﾊ", "ﾋ", "ﾌ", "ﾍ", "ﾎ", "ﾏ", "ﾐ", "ﾑ", "ﾒ",
    "ﾓ", "ﾔ", "ﾕ", "ﾖ", "ﾗ", "ﾘ", "ﾙ", "ﾚ", "ﾛ", "ﾜ", "ｦ", "ﾝ", "ｯ", "ｬ", "ｭ", "ｮ",
};

static bool is_ascii(uint8_t character)
{
    return character >= ' ' && character <= '~';
}

bool charset_is_letter(uint8_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static bool is_kana(uint8_t character)
{
    return character >= FIRST_KANA && character <= LAST_KANA;
}

static const uint8_t *find_button(uint8_t character)
{
    return memchr(button_glyphs, character, sizeof button_glyphs);
}

static struct cell_text one_sign(int32_t sign)
{
    return (struct cell_text){sign != 0, {(uint8_t)sign}};
}

struct cell_text charset_convert(const struct charset *charset, uint8_t character,
                                 bool has_custom_font)
{
    if (is_ascii(character)) // PICO-8's capitals are where ASCII has small letters, and vice versa
        return one_sign(charset_is_letter(character) ? character ^ ('a' - 'A') : character);
    const uint8_t *button = find_button(character);
    if (button && charset->keys[button - button_glyphs][0]) {
        struct cell_text text;
        text.length = snprintf((char *)text.signs, sizeof text.signs, "[%s]",
                               charset->keys[button - button_glyphs]);
        return text;
    }
    if (has_custom_font && !button)
        return one_sign(0);
    if (!charset->has_symbols)
        return one_sign(symbols[character].ascii);
    return one_sign(is_kana(character) || symbols[character].ascii ? character : 0);
}

bool charset_is_word(uint8_t character)
{
    return charset_is_letter(character) || (character >= '0' && character <= '9') ||
           is_kana(character) || find_button(character);
}

const char *charset_utf8(uint8_t sign, char scratch[2])
{
    if (!is_ascii(sign))
        return is_kana(sign) ? kana[(sign - FIRST_KANA) % KANA_COUNT] : symbols[sign].utf8;
    scratch[0] = (char)sign;
    scratch[1] = '\0';
    return scratch;
}
