#include "terminal/warnings.h"

#include <stdint.h>
#include <string.h>

enum { ROW_TIME = 4 * SECOND };

void warnings_add(struct warnings *warnings, const char *utf8)
{
    size_t length = strlen(warnings->text);
    if (length + strlen(utf8) + sizeof "\n" > sizeof warnings->text)
        return;
    for (const uint8_t *byte = (const uint8_t *)utf8; *byte; byte++)
        if ((*byte & 0xc0) != 0x80) // not the rest of a character
            warnings->text[length++] = (char)(*byte >= ' ' && *byte <= '~' ? *byte : '?');
    memcpy(warnings->text + length, "\n", sizeof "\n");
}

// A row ends after a word, unless a single word fills the row.
static size_t row_length(const char *text, size_t width)
{
    const size_t length = strcspn(text, "\n");
    if (length <= width)
        return length;
    size_t end = width;
    while (end > 0 && text[end] != ' ')
        end--;
    return end > 0 ? end : width;
}

bool warnings_row(struct warnings *warnings, char *row, size_t width, micros now)
{
    char *text = warnings->text;
    if (now >= warnings->until) {
        const char *rest = text + warnings->shown + strspn(text + warnings->shown, " \n");
        memmove(text, rest, strlen(rest) + 1);
        warnings->until = text[0] ? now + ROW_TIME : 0;
    }
    warnings->shown = row_length(text, width);
    memcpy(row, text, warnings->shown);
    row[warnings->shown] = '\0';
    return warnings->shown > 0;
}
