// A buffer of output bytes, allocated once with room for the largest frame.
#ifndef TP8_TERMINAL_PICTURE_BUFFER_H
#define TP8_TERMINAL_PICTURE_BUFFER_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct buffer {
    char *data;
    size_t length, capacity;
};

// How many digits a number below 100000 has.
static inline int32_t decimal_digits(int32_t number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
}

// Reserves `length` more bytes, and returns where the caller is to write them.
static inline char *buffer_extend(struct buffer *bytes, size_t length)
{
    assert(length <= bytes->capacity - bytes->length);
    bytes->length += length;
    return bytes->data + bytes->length - length;
}

static inline void buffer_add(struct buffer *bytes, const void *data, size_t length)
{
    memcpy(buffer_extend(bytes, length), data, length);
}

static inline void buffer_add_char(struct buffer *bytes, char character)
{
    buffer_add(bytes, &character, 1);
}

static inline void buffer_add_text(struct buffer *bytes, const char *text)
{
    buffer_add(bytes, text, strlen(text));
}

// A frame holds thousands of numbers, for which snprintf would take longer than all the rest.
static inline void buffer_add_number(struct buffer *bytes, int32_t number)
{
    const size_t digits = (size_t)decimal_digits(number);
    char *text = buffer_extend(bytes, digits);
    for (size_t place = digits; place-- > 0; number /= 10)
        text[place] = (char)('0' + (uint32_t)number % 10);
}

#endif
