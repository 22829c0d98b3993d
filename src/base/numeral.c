// Reads and writes numerals as PICO-8 0.2.7 was observed to, whatever the locale.
#include "base/numeral.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/rounding.h"

enum {
    DIGITS_KEPT = 48,         // far more than a double can tell apart
    FEW_DIGITS = 11,          // no rounding of so few can carry them onto the grid
    EXPONENT_LIMIT = 9999999, // beyond the length of any string
    DECIMAL_SCALE = 10000,    // four places are shown
    NEARLY_WHOLE = 6,         // within 0.0001 of a whole number, none are
};

struct reader {
    const char *next, *end;
};

// Takes the next character if it is one of `choices`.
static inline bool accept(struct reader *reader, const char *choices)
{
    for (; *choices != '\0' && reader->next != reader->end; choices++) {
        if (*reader->next == *choices) {
            reader->next++;
            return true;
        }
    }
    return false;
}

uint32_t numeral_hex_digit(uint8_t character)
{
    if (character >= '0' && character <= '9')
        return character - (uint32_t)'0';
    const uint32_t small = character | ('a' - 'A');
    return small >= 'a' && small <= 'f' ? small - 'a' + 10 : 0;
}

static bool accept_digit(struct reader *reader, uint32_t base, uint32_t *digit)
{
    if (reader->next == reader->end)
        return false;
    *digit = numeral_hex_digit((uint8_t)*reader->next);
    if (*digit >= base || (*digit == 0 && *reader->next != '0'))
        return false;
    reader->next++;
    return true;
}

static void skip_spaces(struct reader *reader)
{
    while (reader->next != reader->end && *reader->next <= ' ' && accept(reader, " \t\n\v\f\r"))
        continue;
}

// Returns whether the sign was a minus.
static bool read_sign(struct reader *reader)
{
    return !accept(reader, "+") && accept(reader, "-");
}

static bool accept_prefix(struct reader *reader, const char *letters)
{
    struct reader ahead = *reader;
    if (!accept(&ahead, "0") || !accept(&ahead, letters))
        return false;
    *reader = ahead;
    return true;
}

// Binary or hexadecimal digits. Those that do not fit are lost, at either end.
static bool read_bits(struct reader *reader, int32_t digit_bits, uint32_t *bits)
{
    const uint32_t base = 1U << digit_bits;
    bool found = false;
    uint32_t digit;
    for (*bits = 0; accept_digit(reader, base, &digit); found = true)
        *bits = *bits << digit_bits | digit << 16;
    if (!accept(reader, "."))
        return found;
    for (uint32_t weight = FIXED_ONE; accept_digit(reader, base, &digit); found = true) {
        weight >>= digit_bits;
        *bits |= digit * weight;
    }
    return found;
}

// A whole number times a power of ten. With no point in it, strtod reads it alike in any locale.
struct decimal {
    char digits[DIGITS_KEPT + sizeof "e-9223372036854775808"];
    size_t count;
    int64_t exponent;
};

// Returns how many digits there were.
static int64_t read_digits(struct reader *reader, struct decimal *decimal)
{
    const char *first = reader->next;
    uint32_t digit;
    while (accept_digit(reader, 10, &digit)) {
        if (decimal->count == DIGITS_KEPT)
            decimal->exponent++;
        else if (digit != 0 || decimal->count != 0)
            decimal->digits[decimal->count++] = (char)('0' + digit);
    }
    return reader->next - first;
}

static bool read_exponent(struct reader *reader, struct decimal *decimal)
{
    const bool negative = read_sign(reader);
    bool found = false;
    int64_t size = 0;
    for (uint32_t digit; accept_digit(reader, 10, &digit); found = true)
        size = size < EXPONENT_LIMIT ? size * 10 + digit : size;
    decimal->exponent += negative ? -size : size;
    return found;
}

// For a few digits one division of two exact doubles serves as well as strtod, and is far quicker.
static double nearest_double(struct decimal *decimal)
{
    if (decimal->count > FEW_DIGITS || decimal->exponent > 0 || decimal->exponent < -DBL_DIG) {
        (void)snprintf(decimal->digits + decimal->count, sizeof decimal->digits - decimal->count,
                       "e%lld", (long long)decimal->exponent);
        const int mode = rounding_switch(FE_TONEAREST);
        const double value = strtod(decimal->digits, NULL);
        fesetround(mode);
        return value;
    }
    double whole = 0, scale = 1;
    for (size_t i = 0; i < decimal->count; i++)
        whole = whole * 10 + (decimal->digits[i] - '0');
    for (int64_t i = decimal->exponent; i < 0; i++)
        scale *= 10;
    return whole / scale;
}

// Wraps `value`, which is not negative, and cuts it short.
static uint32_t bits_of(double value)
{
    if (value >= FIXED_ONE)
        value = isfinite(value) ? fmod(value, FIXED_ONE) : 0;
    return (uint32_t)(value * FIXED_ONE);
}

static bool read_decimal(struct reader *reader, uint32_t *bits)
{
    struct decimal decimal = {.count = 0};
    const int64_t whole_digits = read_digits(reader, &decimal);
    const int64_t places = accept(reader, ".") ? read_digits(reader, &decimal) : 0;
    decimal.exponent -= places;
    if (whole_digits + places == 0 || (accept(reader, "eE") && !read_exponent(reader, &decimal)))
        return false;
    *bits = bits_of(nearest_double(&decimal));
    return true;
}

bool numeral_parse(const char *text, size_t length, fixed *value)
{
    struct reader reader = {text, text + length};
    skip_spaces(&reader);
    const bool negative = read_sign(&reader);
    uint32_t bits = 0;
    const bool found = accept_prefix(&reader, "xX")   ? read_bits(&reader, 4, &bits)
                       : accept_prefix(&reader, "bB") ? read_bits(&reader, 1, &bits)
                                                      : read_decimal(&reader, &bits);
    skip_spaces(&reader);
    if (!found || reader.next != reader.end)
        return false;
    *value = (fixed)(negative ? 0 - bits : bits);
    return true;
}

// A fraction in ten-thousandths. Halves go to the even neighbour.
static uint32_t round_fraction(uint32_t fraction)
{
    if (fraction <= NEARLY_WHOLE)
        return 0;
    if (fraction >= FIXED_ONE - NEARLY_WHOLE)
        return DECIMAL_SCALE;
    const uint32_t scaled = fraction * DECIMAL_SCALE;
    return (scaled + FIXED_ONE / 2 - 1 + (scaled / FIXED_ONE) % 2) / FIXED_ONE;
}

size_t numeral_format(fixed value, char text[NUMERAL_SIZE])
{
    const uint32_t size = fixed_magnitude(value);
    uint32_t rest = size / FIXED_ONE * DECIMAL_SCALE + round_fraction(size % FIXED_ONE);
    uint32_t place = DECIMAL_SCALE;
    while (place <= rest / 10)
        place *= 10;

    size_t length = 0;
    if (value < 0)
        text[length++] = '-';
    for (; rest != 0 || place >= DECIMAL_SCALE; place /= 10) {
        if (place == DECIMAL_SCALE / 10)
            text[length++] = '.';
        text[length++] = (char)('0' + rest / place);
        rest %= place;
    }
    text[length] = '\0';
    return length;
}
