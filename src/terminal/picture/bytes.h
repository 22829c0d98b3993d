// A buffer of output, made once with room for the largest frame.
#ifndef TP8_TERMINAL_PICTURE_BYTES_H
#define TP8_TERMINAL_PICTURE_BYTES_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct bytes {
    char *data;
    size_t length, capacity;
};

// How many digits a number below 100000 has.
static inline int32_t decimal_digits(int32_t number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
}

// Returns where the caller is to write them.
static inline char *bytes_extend(struct bytes *bytes, size_t length)
{
    assert(length <= bytes->capacity - bytes->length);
    bytes->length += length;
    return bytes->data + bytes->length - length;
}

static inline void bytes_add(struct bytes *bytes, const void *data, size_t length)
{
    memcpy(bytes_extend(bytes, length), data, length);
}

static inline void bytes_add_char(struct bytes *bytes, char character)
{
    bytes_add(bytes, &character, 1);
}

static inline void bytes_add_text(struct bytes *bytes, const char *text)
{
    bytes_add(bytes, text, strlen(text));
}

// A frame holds thousands of numbers, for which snprintf would take longer than all the rest.
static inline void bytes_add_number(struct bytes *bytes, int32_t number)
{
    const size_t digits = (size_t)decimal_digits(number);
    char *text = bytes_extend(bytes, digits);
    for (size_t place = digits; place-- > 0; number /= 10)
        text[place] = (char)('0' + (uint32_t)number % 10);
}

#endif
