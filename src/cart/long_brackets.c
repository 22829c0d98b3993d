#include "cart/long_brackets.h"

#include <ctype.h>

// The length of the long bracket that `text` starts with, or 0.
static size_t long_bracket_length(struct span text, char bracket)
{
    if (text.length == 0 || text.text[0] != bracket)
        return 0;
    size_t last = 1;
    while (last < text.length && text.text[last] == '=')
        last++;
    return last < text.length && text.text[last] == bracket ? last + 1 : 0;
}

// Each of the next three functions returns how many characters it has passed over.
static size_t follow_long(struct brackets *brackets, struct span text)
{
    const size_t length = long_bracket_length(text, ']');
    if (length != brackets->long_length)
        return 1;
    brackets->long_length = 0;
    return length;
}

static size_t follow_quoted(struct brackets *brackets, struct span text)
{
    const char first = text.text[0];
    brackets->skips_space =
        span_starts_with(text, "\\z") || (brackets->skips_space && isspace((uint8_t)first));
    if (first == brackets->quote)
        brackets->quote = '\0';
    return first == '\\' ? 2 : 1;
}

static size_t follow_code(struct brackets *brackets, struct span text)
{
    const char first = text.text[0];
    if (first == '"' || first == '\'') {
        brackets->quote = first;
        return 1;
    }
    if (first == '/' && span_starts_with(text, "//"))
        return text.length;
    const size_t dashes = first == '-' && span_starts_with(text, "--") ? 2 : 0;
    brackets->long_length = long_bracket_length(span_after(text, dashes), '[');
    if (brackets->long_length > 0)
        return dashes + brackets->long_length;
    return dashes ? text.length : 1;
}

void brackets_follow(struct brackets *brackets, struct span line)
{
    size_t at = 0;
    while (at < line.length) {
        const struct span rest = span_after(line, at);
        if (brackets->long_length > 0)
            at += follow_long(brackets, rest);
        else if (brackets->quote)
            at += follow_quoted(brackets, rest);
        else
            at += follow_code(brackets, rest);
    }
    const bool escapes_line_end = at > line.length;
    if (!escapes_line_end && !brackets->skips_space)
        brackets->quote = '\0';
}

bool brackets_are_open(const struct brackets *brackets)
{
    return brackets->long_length > 0 || brackets->quote;
}
