#include "cart/p8_sections.h"

#include <ctype.h>
#include <string.h>

const char *const section_markers[SECTION_COUNT] = {
    [SECTION_OTHER] = "__meta:", [SECTION_LUA] = "__lua__",     [SECTION_LABEL] = "__label__",
    [SECTION_GFX] = "__gfx__",   [SECTION_GFF] = "__gff__",     [SECTION_MAP] = "__map__",
    [SECTION_SFX] = "__sfx__",   [SECTION_MUSIC] = "__music__",
};

static const char heading[] = P8_HEADING;

enum section section_of_marker(struct span line)
{
    enum section section = 0;
    while (section < SECTION_COUNT && !span_starts_with(line, section_markers[section]))
        section++;
    return section;
}

static bool is_fence(struct span line)
{
    line = span_unindent(line, SIZE_MAX);
    return span_starts_with(line, "```") || span_starts_with(line, "~~~");
}

// Reads as far as the first marker. Plain code may have the text of a cart in a long string.
static struct paste_layout find_wrapping(const struct file_contents *file)
{
    const bool starts_cleanly =
        span_starts_with(lines_first_nonblank(file->bytes, file->size), heading);
    struct paste_layout layout = {.is_clean = starts_cleanly, .has_heading = starts_cleanly};
    struct lines lines = lines_of(file->bytes, file->size);
    struct brackets brackets = {0};
    bool seen_heading = false, seen_fence = false;
    for (struct span line; lines_next(&lines, &line);) {
        const struct span text = span_unindent(line, SIZE_MAX);
        const bool is_quoted = !seen_heading && brackets_are_open(&brackets);
        brackets_follow(&brackets, text);
        if (is_quoted || text.length == 0)
            continue;
        layout.has_fence = seen_fence; // a fence with nothing after it can only be a closing one
        const enum section section = section_of_marker(text);
        if (section != SECTION_COUNT) {
            layout.indent = span_indent(line);
            layout.is_clean = starts_cleanly && layout.indent == 0 && !seen_fence;
            layout.has_heading = seen_heading || section == SECTION_LUA;
            break;
        }
        seen_heading |= span_starts_with_any_case(text, heading);
        seen_fence |= is_fence(text);
    }
    layout.has_fence &= !layout.has_heading;
    return layout;
}

bool sections_recognise(const struct file_contents *file)
{
    return find_wrapping(file).is_clean;
}

struct sections sections_of(const struct file_contents *file)
{
    const struct paste_layout layout = find_wrapping(file);
    const bool starts_in_code = !layout.has_heading && !layout.has_fence;
    return (struct sections){.lines = lines_of(file->bytes, file->size),
                             .layout = layout,
                             .section = starts_in_code ? SECTION_LUA : SECTION_OTHER};
}

int32_t sections_version(const struct file_contents *file)
{
    static const char keyword[] = "version ";
    struct sections sections = sections_of(file);
    bool seen_heading = false; // a title above it may give the version of the game
    for (struct span line; sections_next(&sections, &line) && !sections.at_marker;) {
        line = span_trim(line);
        seen_heading |= span_starts_with_any_case(span_unindent(line, SIZE_MAX), heading);
        if (!seen_heading || !span_starts_with_any_case(line, keyword))
            continue;
        line = span_trim(span_after(line, strlen(keyword)));
        int32_t version = 0;
        for (size_t i = 0; i < line.length && i < 4 && isdigit((uint8_t)line.text[i]); i++)
            version = version * 10 + (line.text[i] - '0');
        return version;
    }
    return INT32_MAX;
}

bool section_looks_like_marker(struct span line)
{
    line = span_trim(line);
    if (line.length <= 4 || !isalpha((uint8_t)line.text[2]))
        return false;
    for (size_t i = 0; i < line.length; i++)
        if (!isalnum((uint8_t)line.text[i]) && !strchr("_:-", line.text[i]))
            return false;
    return span_starts_with(span_after(line, line.length - 2), "__");
}

// Observed: a known marker need only start its line. PICO-8 takes an unknown one for code, so
// inside a long string, where that works, it is no marker.
static bool read_marker(struct sections *sections, struct span line)
{
    if (!span_starts_with(line, "__"))
        return false;
    const enum section known = section_of_marker(line);
    if (known == SECTION_COUNT && sections->section == SECTION_LUA &&
        (brackets_are_open(&sections->brackets) || !section_looks_like_marker(line)))
        return false;
    if (known == SECTION_COUNT && !sections->past_heading && sections->section == SECTION_OTHER)
        return false; // a title in Markdown's bold, perhaps
    sections->section = known == SECTION_COUNT ? SECTION_OTHER : known;
    return true;
}

// A cart ends at its closing fence. Plain code goes on in the next fenced block.
static bool read_fence(struct sections *sections, struct span line)
{
    if (sections->layout.is_clean || brackets_are_open(&sections->brackets) || !is_fence(line))
        return false;
    if (!sections->layout.has_heading) {
        sections->section = sections->section == SECTION_OTHER ? SECTION_LUA : SECTION_OTHER;
    } else if (sections->past_heading) {
        sections->section = SECTION_OTHER;
        sections->lines.rest.length = 0;
    } else {
        return false;
    }
    return true;
}

bool sections_next(struct sections *sections, struct span *line)
{
    if (!lines_next(&sections->lines, line))
        return false;
    *line = span_unindent(*line, sections->layout.indent);
    sections->at_marker = read_fence(sections, *line) || read_marker(sections, *line);
    sections->past_heading |= sections->at_marker;
    if (sections->section == SECTION_LUA && !sections->at_marker)
        brackets_follow(&sections->brackets, *line);
    return true;
}
