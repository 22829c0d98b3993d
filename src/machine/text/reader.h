// Takes a string apart into P8SCII's characters and parameters.
#ifndef TP8_MACHINE_TEXT_READER_H
#define TP8_MACHINE_TEXT_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/numeral.h"

enum { WORD_DIGITS = 4 };
enum { CYCLES_PER_BYTE = 2 }; // read from the text, and again if it is written to memory

// print() adds its newline to the string, where a control code that is cut short can take it for
// a parameter. Past that come zeroes.
struct reader {
    const char *text;
    size_t length;
    size_t position;
    bool ends_in_newline;
};

static inline uint8_t reader_peek(const struct reader *reader)
{
    if (reader->position < reader->length)
        return (uint8_t)reader->text[reader->position];
    return reader->position == reader->length && reader->ends_in_newline ? '\n' : '\0';
}

static inline uint8_t reader_take(struct reader *reader)
{
    const uint8_t character = reader_peek(reader);
    reader->position++;
    return character;
}

static inline bool reader_accept(struct reader *reader, uint8_t character)
{
    const bool found = reader_peek(reader) == character;
    reader->position += found;
    return found;
}

// How much is left of the string itself.
static inline size_t reader_remaining(const struct reader *reader)
{
    return reader->position < reader->length ? reader->length - reader->position : 0;
}

// A hexadecimal digit that carries on past 'f'. Anything else is 0, capitals too.
static inline int32_t reader_parameter(struct reader *reader)
{
    const uint8_t character = reader_take(reader);
    if (character >= 'a')
        return character - 'a' + 10;
    return character >= '0' && character <= '9' ? character - '0' : 0;
}

// An address or a count, whose digits are parameters.
static inline int32_t reader_word(struct reader *reader)
{
    int32_t value = 0;
    for (int32_t i = 0; i < WORD_DIGITS; i++)
        value = value * 16 + reader_parameter(reader);
    return value;
}

// Two digits of plain hexadecimal.
static inline uint8_t reader_hex_byte(struct reader *reader)
{
    const uint32_t high = numeral_hex_digit(reader_take(reader));
    return (uint8_t)(high << 4 | numeral_hex_digit(reader_take(reader)));
}

#endif
