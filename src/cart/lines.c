#include "cart/lines.h"

#include <ctype.h>
#include <string.h>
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
