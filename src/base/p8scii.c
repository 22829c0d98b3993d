// The glyphs are those that PICO-8 0.2.7 writes from printh(), but for character 0, which it drops.
#include "base/p8scii.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_PLAIN = 32, FIRST_HIGH = 127, CHARACTER_COUNT = 256 };

// clang-format off
static const char low_glyphs[FIRST_PLAIN][P8SCII_MAX_UTF8 + 1] = {
    "␀", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "\t", "\n", "ᵇ", "ᶜ", "\r", "ᵉ", "ᶠ",
    "▮", "■", "□", "⁙", "⁘", "‖", "◀", "▶", "「", "」", "¥", "•", "、", "。", "゛", "゜",
};

static const char high_glyphs[CHARACTER_COUNT - FIRST_HIGH][P8SCII_MAX_UTF8 + 1] = {
    "○",
    "█", "▒", "🐱", "⬇️", "░", "✽", "●", "♥", "☉", "웃", "⌂", "⬅️", "😐", "♪", "🅾️", "◆",
    "…", "➡️", "★", "⧗", "⬆️", "ˇ", "∧", "❎", "▤", "▥", "あ", "い", "う", "え", "お", "か",
    "き", "く", "け", "こ", "さ", "し", "す", "せ", "そ", "た", "ち", "つ", "て", "と", "な", "に",
    "ぬ", "ね", "の", "は", "ひ", "ふ", "へ", "ほ", "ま", "み", "む", "め", "も", "や", "ゆ", "よ",
    "ら", "り", "る", "れ", "ろ", "わ", "を", "ん", "っ", "ゃ", "ゅ", "ょ", "ア", "イ", "ウ", "エ",
    "オ", "カ", "キ", "ク", "ケ", "コ", "サ", "シ", "ス", "セ", "ソ", "タ", "チ", "ツ", "テ", "ト",
    "ナ", "ニ", "ヌ", "ネ", "ノ", "ハ", "ヒ", "フ", "ヘ", "ホ", "マ", "ミ", "ム", "メ", "モ", "ヤ",
    "ユ", "ヨ", "ラ", "リ", "ル", "レ", "ロ", "ワ", "ヲ", "ン", "ッ", "ャ", "ュ", "ョ", "◜", "◝",
};
// clang-format on

static const char variation_selector[] = "\ufe0f";
enum { SELECTOR_LENGTH = sizeof variation_selector - 1 };

// NULL for a character that is the same in ASCII.
static const char *glyph_of(uint8_t character)
{
    if (character < FIRST_PLAIN)
        return low_glyphs[character];
    return character >= FIRST_HIGH ? high_glyphs[character - FIRST_HIGH] : NULL;
}

// The length of the multi-byte sequence that starts `text`, or 0 if there is none.
static size_t sequence_length(const char *text, size_t available)
{
    const uint8_t lead = (uint8_t)text[0];
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || length > available)
        return 0;
    for (size_t i = 1; i < length; i++)
        if (((uint8_t)text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

// The character whose glyph starts with this sequence, or -1.
static int32_t character_of(const char *sequence, size_t length)
{
    // PICO-8 copies its small letters as italics, and reads those back as ASCII's capitals.
    if (length == 4 && memcmp(sequence, "𝘢", length) >= 0 && memcmp(sequence, "𝘻", length) <= 0)
        return 'A' + (uint8_t)sequence[3] - (uint8_t) "𝘢"[3];

    for (int32_t character = 1; character < CHARACTER_COUNT; character++) {
        const char *glyph = glyph_of((uint8_t)character);
        if (glyph && glyph[length - 1] == sequence[length - 1] &&
            memcmp(glyph, sequence, length) == 0)
            return character;
    }
    return -1;
}

size_t p8scii_from_utf8(char *out, const char *utf8, size_t length)
{
    size_t written = 0;
    for (size_t at = 0; at < length;) {
        const size_t size = sequence_length(utf8 + at, length - at);
        const int32_t character = size ? character_of(utf8 + at, size) : -1;
        if (character < 0) {
            out[written++] = utf8[at++];
            continue;
        }
        out[written++] = (char)character;
        at += size;
        if (length - at >= SELECTOR_LENGTH &&
            memcmp(utf8 + at, variation_selector, SELECTOR_LENGTH) == 0)
            at += SELECTOR_LENGTH;
    }
    return written;
}

char *p8scii_to_utf8(const char *text, size_t length)
{
    char *utf8 = malloc(length * P8SCII_MAX_UTF8 + 1);
    if (!utf8)
        return NULL;
    char *end = utf8;
    for (size_t i = 0; i < length; i++) {
        const char *glyph = glyph_of((uint8_t)text[i]);
        if (glyph)
            end = stpcpy(end, glyph);
        else
            *end++ = text[i];
    }
    *end = '\0';
    return utf8;
}

void p8scii_write(FILE *stream, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const char *glyph = text[i] == '\r' ? "␍" : glyph_of((uint8_t)text[i]);
        if (glyph)
            fputs(glyph, stream);
        else
            fputc(text[i], stream);
    }
}

// The length of the printable multi-byte character that starts a terminated string, or 0.
static size_t printable_length(const char *text)
{
    const size_t length = sequence_length(text, strnlen(text, 4));
    const uint8_t lead = (uint8_t)text[0], next = (uint8_t)text[1];
    // U+0080 to U+009F are controls, and the overlong forms could spell any.
    const bool is_unsafe =
        ((lead == 0xc2 || lead == 0xe0) && next < 0xa0) || (lead == 0xf0 && next < 0x90);
    return is_unsafe ? 0 : length;
}

char *p8scii_mixed_to_utf8(const char *text)
{
    char *utf8 = NULL;
    size_t size;
    FILE *stream = open_memstream(&utf8, &size);
    if (!stream)
        return NULL;
    while (*text) {
        const size_t length = printable_length(text);
        if (length > 0)
            fwrite(text, 1, length, stream);
        else
            p8scii_write(stream, text, 1);
        text += length > 0 ? length : 1;
    }
    fclose(stream);
    return utf8;
}

void utf8_sanitise(char *text)
{
    while (*text) {
        const size_t length = printable_length(text);
        if (length == 0 && glyph_of((uint8_t)*text))
            *text = '?';
        text += length > 0 ? length : 1;
    }
}
