#include "cart/p8_code.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/p8scii.h"
#include "cart/long_brackets.h"
#include "cart/p8_png.h"
#include "cart/p8_sections.h"

enum { ALL_TABS = -1, NAME_SIZE = 1024 };
enum { PICTURE_WEIGHT = 1 << 20 }; // decoding a PNG may take as long as reading this much text

enum encoding {
    ENCODING_P8SCII,
    ENCODING_UTF8,
    ENCODING_PASTED, // UTF-8 in which a no-break space stands for a space
};

struct code_reader {
    struct cart *cart;
    size_t capacity, included_size;
    int32_t line_count, include_count;
    struct brackets brackets; // an included file may open or close a long string
    const struct cart_includer *includer;
    struct problem *problem;
};

// Starts a new origin unless this line follows on from the last.
static bool note_origin(struct code_reader *reader, struct cart_place place)
{
    struct cart *cart = reader->cart;
    const struct cart_place expected = cart_locate(cart, ++reader->line_count);
    if (expected.line == place.line && strcmp(expected.file, place.file) == 0)
        return true;
    if (cart->origin_count > 4 * (size_t)CART_INCLUDE_LIMIT)
        return problem_set(reader->problem, "the code is in too many pieces");

    struct origin *origins = realloc(cart->origins, (cart->origin_count + 1) * sizeof *origins);
    if (origins)
        cart->origins = origins;
    char *file = origins ? strdup(place.file) : NULL;
    if (!file)
        return problem_set(reader->problem, "out of memory");
    origins[cart->origin_count++] = (struct origin){reader->line_count, place.line, file};
    return true;
}

static bool reserve(struct code_reader *reader, size_t extra)
{
    struct cart *cart = reader->cart;
    if (cart->code_length + extra <= reader->capacity)
        return true;
    reader->capacity = 2 * (cart->code_length + extra);
    char *code = realloc(cart->code, reader->capacity);
    if (!code)
        return problem_set(reader->problem, "out of memory");
    cart->code = code;
    return true;
}

// Returns the length of the copy.
static size_t copy_breaking_spaces(char *out, struct span line)
{
    size_t length = 0;
    while (line.length > 0) {
        const bool is_no_break = span_starts_with(line, NO_BREAK_SPACE);
        out[length++] = is_no_break ? ' ' : line.text[0];
        line = span_after(line, is_no_break ? strlen(NO_BREAK_SPACE) : 1);
    }
    return length;
}

// Even in a clean cart, a no-break space in an indent was pasted. It would pass for part of a name.
static bool is_pasted(const struct code_reader *reader, struct span line, enum encoding encoding)
{
    return encoding == ENCODING_PASTED ||
           (encoding == ENCODING_UTF8 && !brackets_are_open(&reader->brackets) &&
            span_starts_with(span_trim(line), NO_BREAK_SPACE));
}

static bool add_line(struct code_reader *reader, struct span line, enum encoding encoding,
                     struct cart_place place)
{
    struct cart *cart = reader->cart;
    if (!note_origin(reader, place) || !reserve(reader, line.length + sizeof "\n"))
        return false;
    char *copy = cart->code + cart->code_length;
    size_t length = line.length;
    if (is_pasted(reader, line, encoding))
        length = copy_breaking_spaces(copy, line);
    else
        memcpy(copy, line.text, length);
    if (encoding != ENCODING_P8SCII)
        length = p8scii_from_utf8(copy, copy, length);
    brackets_follow(&reader->brackets, (struct span){copy, length});
    cart->code_length = (size_t)(stpcpy(copy + length, "\n") - cart->code);
    return cart->code_length <= CART_CODE_LIMIT ||
           problem_set(reader->problem, "the code is longer than %d characters", CART_CODE_LIMIT);
}

// Whether the line is in the tab wanted. `tab` counts the separators that go by.
static bool in_tab(struct span line, int32_t wanted, int32_t *tab)
{
    const bool separates = span_starts_with(line, "-->8") && span_trim(line).length == 4;
    *tab += separates;
    return wanted == ALL_TABS || (*tab == wanted && !separates);
}

struct cart_tab_place cart_locate_in_tabs(const struct cart *cart, int32_t code_line)
{
    struct cart_tab_place place = {0, 1};
    struct lines lines = lines_of(cart->code, cart->code_length);
    for (struct span line; lines_next(&lines, &line) && lines.number < code_line;) {
        const int32_t tab = place.tab;
        place.line = in_tab(line, tab, &place.tab) ? place.line + 1 : 1;
    }
    return place;
}

static bool include_lines(struct code_reader *reader, struct lines lines, enum encoding encoding,
                          const char *path, int32_t wanted)
{
    int32_t tab = 0;
    for (struct span line; lines_next(&lines, &line);)
        if (in_tab(line, wanted, &tab) &&
            !add_line(reader, line, encoding, (struct cart_place){path, lines.number}))
            return false;
    return true;
}

static bool include_image(struct code_reader *reader, const struct file_contents *file,
                          int32_t wanted)
{
    struct cart *other = cart_read(file, NULL, reader->problem);
    const bool included = other && include_lines(reader, lines_of(other->code, other->code_length),
                                                 ENCODING_P8SCII, file->path, wanted);
    cart_free(other);
    return included;
}

struct span p8_include_target(struct span line)
{
    static const char keyword[] = "#include";
    const size_t length = strlen(keyword);
    line = span_unindent(line, SIZE_MAX);
    if (!span_starts_with_any_case(line, keyword) || span_indent(span_after(line, length)) == 0)
        return (struct span){0};
    return span_trim(span_unindent(span_after(line, length), SIZE_MAX));
}

// Takes ":N" off the end of a name.
static int32_t take_tab(char *name)
{
    char *colon = strrchr(name, ':');
    if (!colon || !isxdigit((uint8_t)colon[1]) || strlen(colon + 1) > 2)
        return ALL_TABS;
    *colon = '\0';
    return (int32_t)strtol(colon + 1, NULL, colon[2] ? 10 : 16);
}

// PICO-8 takes the first word for the name. If no file has that name, its blanks are part of it.
static bool fetch(struct code_reader *reader, struct span target, struct file_contents *file,
                  int32_t *tab)
{
    const struct cart_includer *includer = reader->includer;
    char whole[NAME_SIZE], word[NAME_SIZE];
    snprintf(whole, sizeof whole, "%.*s", (int)target.length, target.text);
    snprintf(word, sizeof word, "%.*s", (int)strcspn(whole, " \t"), whole);
    const char *path = reader->cart->path;
    *tab = take_tab(word);
    if (includer->fetch(includer->context, path, word, file, reader->problem))
        return true;
    *tab = take_tab(whole);
    struct problem second;
    return includer->fetch(includer->context, path, whole, file, &second);
}

static bool add_section(struct code_reader *reader, const struct file_contents *file,
                        int32_t wanted, bool expand);

// As in PICO-8, an included file cannot include others.
static bool include(struct code_reader *reader, struct span target)
{
    if (++reader->include_count > CART_INCLUDE_LIMIT)
        return problem_set(reader->problem, "there are more than %d", CART_INCLUDE_LIMIT);
    struct file_contents file;
    int32_t tab;
    if (!fetch(reader, target, &file, &tab))
        return false;
    bool included;
    reader->included_size += p8_png_recognise(&file) ? PICTURE_WEIGHT + file.size : file.size;
    if (reader->included_size > CART_INCLUDED_LIMIT)
        included = problem_set(reader->problem, "the included files come to more than %d MiB",
                               CART_INCLUDED_LIMIT >> 20);
    else if (p8_png_recognise(&file))
        included = include_image(reader, &file, tab);
    else if (sections_of(&file).layout.has_heading)
        included = add_section(reader, &file, tab, false);
    else if (lines_are_utf16(file.bytes, file.size))
        included = problem_set_at(reader->problem, file.path, 0, LINES_UTF16_ADVICE);
    else
        included =
            include_lines(reader, lines_of(file.bytes, file.size), ENCODING_UTF8, file.path, tab);
    file_contents_free(&file);
    return included;
}

static bool add_section(struct code_reader *reader, const struct file_contents *file,
                        int32_t wanted, bool expand)
{
    struct problem *problem = reader->problem;
    struct sections sections = sections_of(file);
    const enum encoding encoding = sections.layout.is_clean ? ENCODING_UTF8 : ENCODING_PASTED;
    int32_t tab = 0;
    for (struct span line; sections_next(&sections, &line);) {
        if (sections.section != SECTION_LUA || sections.at_marker || !in_tab(line, wanted, &tab))
            continue;
        const struct cart_place place = {file->path, sections.lines.number};
        const struct span target = p8_include_target(line);
        const bool includes = expand && target.length > 0 && !brackets_are_open(&reader->brackets);
        if (!(includes ? include(reader, target) : add_line(reader, line, encoding, place)))
            return problem_set_at(problem, place.file, place.line, "%s%s",
                                  includes ? "cannot #include: " : "", problem_text(problem).text);
    }
    const uint8_t last = file->bytes[file->size - 1];
    reader->cart->ends_mid_line = sections.section == SECTION_LUA && last != '\n' && last != '\r';
    return true;
}

bool p8_code_read(struct cart *cart, const struct file_contents *file,
                  const struct cart_includer *includer, struct problem *problem)
{
    struct code_reader reader = {.cart = cart, .includer = includer, .problem = problem};
    if (!reserve(&reader, 1))
        return false;
    cart->code[0] = '\0';
    return add_section(&reader, file, ALL_TABS, includer != NULL);
}
