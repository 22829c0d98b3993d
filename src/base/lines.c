#include "base/lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

static const char byte_order_mark[] = "\ufeff";

bool lines_are_utf16(const void *bytes, size_t size)
{
    const struct span all = {bytes ? bytes : "", size};
    return span_starts_with(all, "\xff\xfe") || span_starts_with(all, "\xfe\xff");
}

struct lines lines_of(const void *bytes, size_t size)
{
    const struct span all = {bytes ? bytes : "", size};
    const bool marked = span_starts_with(all, byte_order_mark);
    return (struct lines){.rest = span_after(all, marked ? strlen(byte_order_mark) : 0)};
}

// It searches a stretch at a time, since a file may have none of one ending.
static size_t first_line_length(struct span text)
{
    enum { STRETCH = 256 };
    for (size_t at = 0; at < text.length; at += STRETCH) {
        const char *start = text.text + at;
        const size_t size = MIN(text.length - at, STRETCH);
        const char *feed = memchr(start, '\n', size);
        const char *carriage = memchr(start, '\r', feed ? (size_t)(feed - start) : size);
        if (carriage || feed)
            return (size_t)((carriage ? carriage : feed) - text.text);
    }
    return text.length;
}

bool lines_next(struct lines *lines, struct span *line)
{
    const struct span rest = lines->rest;
    if (rest.length == 0)
        return false;
    const size_t length = first_line_length(rest);
    // Observed: a zero byte hides the rest of its line.
    *line = (struct span){rest.text, strnlen(rest.text, length)};
    const struct span ending = span_after(rest, length);
    lines->rest = span_after(ending, span_starts_with(ending, "\r\n") ? 2 : 1);
    lines->number++;
    return true;
}

struct span lines_first_nonblank(const void *bytes, size_t size)
{
    struct lines lines = lines_of(bytes, size);
    for (struct span line; lines_next(&lines, &line);) {
        line = span_unindent(line, SIZE_MAX);
        if (line.length > 0)
            return line;
    }
    return (struct span){"", 0};
}

struct span span_after(struct span span, size_t count)
{
    if (count > span.length)
        count = span.length;
    return (struct span){span.text + count, span.length - count};
}

struct span span_trim(struct span span)
{
    while (span.length > 0 && isblank((uint8_t)span.text[0]))
        span = span_after(span, 1);
    while (span.length > 0 && isblank((uint8_t)span.text[span.length - 1]))
        span.length--;
    return span;
}

bool span_starts_with(struct span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.text, prefix, length) == 0;
}

bool span_starts_with_any_case(struct span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    return span.length >= length && strncasecmp(span.text, prefix, length) == 0;
}

// The size in bytes of the blank that `span` starts with, or 0.
static size_t blank_size(struct span span)
{
    if (span_starts_with(span, NO_BREAK_SPACE))
        return strlen(NO_BREAK_SPACE);
    return span.length > 0 && isblank((uint8_t)span.text[0]);
}

size_t span_indent(struct span line)
{
    size_t count = 0;
    for (size_t size; (size = blank_size(line)) > 0; count++)
        line = span_after(line, size);
    return count;
}

struct span span_unindent(struct span line, size_t most)
{
    for (size_t size; most > 0 && (size = blank_size(line)) > 0; most--)
        line = span_after(line, size);
    return line;
}
