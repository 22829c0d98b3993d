// Splits text into lines, however they end.
#ifndef TP8_BASE_LINES_H
#define TP8_BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Some text, not terminated.
struct span {
    const char *text;
    size_t length;
};

struct lines {
    struct span rest;
    int32_t number; // of the line last read, from 1
};

// A web page has these for the spaces that it must not lose.
#define NO_BREAK_SPACE "\u00a0"

#define LINES_UTF16_ADVICE "this text is in UTF-16; save it as UTF-8"
bool lines_are_utf16(const void *bytes, size_t size);

// Skips a byte-order mark.
struct lines lines_of(const void *bytes, size_t size);

// False at the end. A line ends in LF, CRLF or CR, which it does not include.
bool lines_next(struct lines *lines, struct span *line);

// The first line that is not blank, without its indent. It is empty if there is none.
struct span lines_first_nonblank(const void *bytes, size_t size);

struct span span_after(struct span span, size_t count);
struct span span_trim(struct span span);
bool span_starts_with(struct span span, const char *prefix);
bool span_starts_with_any_case(struct span span, const char *prefix);

// An indent is of spaces, tabs and no-break spaces, each of which counts as one.
size_t span_indent(struct span line);
struct span span_unindent(struct span line, size_t most);

#endif
