// The script has `_cartname=[...]`, a list of strings that the oldest exports lack, and
// `_cartdat=[...]`, the bytes of each cart in decimal.
#include "host/archive/html_export.h"

#include <ctype.h>
#include <string.h>

#include "cart/p8_sections.h"

#define DAMAGED "this HTML export is damaged: "

static bool is_quote(char character)
{
    return character == '`' || character == '"' || character == '\'';
}

static void skip_spaces(struct span *text)
{
    while (text->length > 0 && isspace((uint8_t)text->text[0]))
        *text = span_after(*text, 1);
}

// Also takes the spaces on both sides.
static bool take(struct span *text, const char *word)
{
    skip_spaces(text);
    if (!span_starts_with(*text, word))
        return false;
    *text = span_after(*text, strlen(word));
    skip_spaces(text);
    return true;
}

static bool take_through(struct span *text, const char *word)
{
    const char *found = text->length ? memmem(text->text, text->length, word, strlen(word)) : NULL;
    *text = span_after(*text, found ? (size_t)(found - text->text) + strlen(word) : text->length);
    return found != NULL;
}

// What follows "NAME=[", which is empty if there is no such array.
static struct span find_array(const struct file_contents *file, const char *name)
{
    struct span text = {(const char *)file->bytes, file->size};
    while (take_through(&text, name))
        if (take(&text, "=") && take(&text, "["))
            break;
    return text;
}

static bool take_string(struct span *text, struct path *string)
{
    if (text->length == 0 || !is_quote(text->text[0]))
        return false;
    const char quote[] = {text->text[0], '\0'}, *start = text->text + 1;
    *text = span_after(*text, 1);
    if (!take_through(text, quote))
        return false;
    *string = path_format("%.*s", (int)(text->text - 1 - start), start);
    take(text, ",");
    return true;
}

static bool take_byte(struct span *text, uint8_t *byte)
{
    size_t length = 0;
    int32_t value = 0;
    while (length < text->length && isdigit((uint8_t)text->text[length]) && value <= UINT8_MAX)
        value = value * 10 + text->text[length++] - '0';
    *text = span_after(*text, length);
    *byte = (uint8_t)value;
    return length > 0 && value <= UINT8_MAX && (take(text, ",") || span_starts_with(*text, "]"));
}

bool html_export_recognise(const struct file_contents *file)
{
    struct span data = find_array(file, "_cartdat");
    uint8_t first;
    return take_byte(&data, &first) && !sections_recognise(file);
}

bool html_export_read(struct archive *archive, const struct file_contents *file,
                      struct problem *problem)
{
    struct span names = find_array(file, "_cartname"), data = find_array(file, "_cartdat");
    struct path name = {""};
    for (size_t index = 0; take_string(&names, &name) || index == 0; index++) {
        uint8_t *bytes = archive_add_exported(archive, file->path, name.text, index, problem);
        if (!bytes)
            return false;
        for (size_t i = 0; i < EXPORT_CART_SIZE; i++)
            if (!take_byte(&data, &bytes[i]))
                return problem_set(problem, DAMAGED "cart %zu stops after %zu of its %d bytes",
                                   index + 1, i, EXPORT_CART_SIZE);
    }
    return true;
}

// The name is in quotes, in a <script> tag or in the code that makes one.
bool html_export_next_script(struct span *page, struct path *name)
{
    for (const char *first = page->text; take_through(page, ".js"); first = page->text) {
        const char *start = page->text;
        while (start > first && !is_quote(start[-1]))
            start--;
        if (start == first || page->length == 0 ||
            (page->text[0] != start[-1] && page->text[0] != '?'))
            continue;
        *name = path_format("%.*s", (int)(page->text - start), start);
        if (name->text[0] && name->text[0] != '/' && !strstr(name->text, "../") &&
            !strstr(name->text, "://"))
            return true;
    }
    return false;
}
