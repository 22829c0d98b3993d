#include "app/author/editor_column.h"

#include <string.h>
#include <sys/param.h>

#include "base/p8scii.h"
#include "cart/p8_png.h"
#include "cart/p8_sections.h"
#include "host/files.h"

enum { LONGEST_UTF8 = 4 };

// A byte that is not UTF-8 is a character by itself.
static size_t character_size(struct span text)
{
    const size_t most = (uint8_t)text.text[0] >= 0xc0 ? MIN(text.length, LONGEST_UTF8) : 1;
    size_t size = 1;
    while (size < most && ((uint8_t)text.text[size] & 0xc0) == 0x80)
        size++;
    return size;
}

static int32_t p8scii_length(const char *from, const char *to)
{
    char converted[2 * LONGEST_UTF8];
    return (int32_t)p8scii_from_utf8(converted, from, (size_t)(to - from));
}

// A character is measured along with the one before, as a glyph may be spelt with two.
static int32_t column_in(struct span line, int32_t p8scii_column)
{
    int32_t column = 1, before = p8scii_column - 1;
    for (const char *last = line.text; line.length > 0; column++) {
        const struct span rest = span_after(line, character_size(line));
        before -= span_starts_with(line, NO_BREAK_SPACE)
                      ? 1
                      : p8scii_length(last, rest.text) - p8scii_length(last, line.text);
        if (before < 0)
            break;
        last = line.text;
        line = rest;
    }
    return column;
}

static int32_t column_in_file(const struct file_contents *file, int32_t number, int32_t column)
{
    const bool is_text = !p8_png_recognise(file) && !path_ends_with(file->path, ".rom");
    struct lines lines = lines_of(file->bytes, file->size);
    const size_t indent = sections_of(file).layout.indent; // which the compiler has not seen
    for (struct span line; is_text && lines_next(&lines, &line);)
        if (lines.number == number)
            return column_in(line, column + (int32_t)MIN(indent, span_indent(line)));
    return column;
}

int32_t editor_column(const struct host_settings *host, struct cart_place place, int32_t column)
{
    if (host->piped_cart && strcmp(place.file, host->piped_cart->path) == 0)
        return column_in_file(host->piped_cart, place.line, column);
    struct file_contents file;
    struct problem problem;
    if (file_kind(place.file) != S_IFREG || !file_read(place.file, &file, &problem))
        return column;
    column = column_in_file(&file, place.line, column);
    file_contents_free(&file);
    return column;
}
