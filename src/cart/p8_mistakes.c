#include "cart/p8_mistakes.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "cart/p8_data.h"
#include "cart/p8_sections.h"

struct checker {
    FILE *stream;
    const char *path;
    struct sections sections;
    bool seen_heading;
    bool skips_section; // the rest of it would only repeat the last mistake
    bool found;
};

static void report(struct checker *checker, size_t offset, struct message cause)
{
    const struct message place =
        message_format("%s:%d:%zu", checker->path, checker->sections.lines.number, offset + 1);
    fprintf(checker->stream, "%s: %s\n", place.text, cause.text);
    checker->found = checker->skips_section = true;
}

// Whether the line is a section's name with the wrong underscores, blanks or case.
static bool resembles_marker(struct span line)
{
    char name[sizeof "label"] = "";
    size_t length = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (line.text[i] == '_' || isblank((uint8_t)line.text[i]))
            continue;
        if (length + 1 == sizeof name)
            return false;
        name[length++] = line.text[i];
    }
    for (enum section section = SECTION_LUA; section < SECTION_COUNT; section++)
        if (strlen(section_markers[section]) == length + strlen("____") &&
            strncasecmp(section_markers[section] + strlen("__"), name, length) == 0)
            return true;
    return false;
}

static bool is_misspelt_marker(const struct sections *sections, struct span line)
{
    if (!span_starts_with(span_trim(line), "_"))
        return false;
    if (sections->at_marker)
        return sections->section == SECTION_OTHER &&
               !span_starts_with(line, section_markers[SECTION_OTHER]);
    if (sections->section == SECTION_LUA) // where a name such as _map may end a statement
        return !brackets_are_open(&sections->brackets) && resembles_marker(line) &&
               memmem(line.text, line.length, "__", 2);
    if (sections->section != SECTION_OTHER)
        return true;
    return !sections->past_heading && (resembles_marker(line) || section_looks_like_marker(line));
}

static void check_row(struct checker *checker, struct span line)
{
    const enum section section = checker->sections.section;
    const struct span row = span_trim(line);
    const size_t good = p8_row_good_length(section, row);
    if (good < row.length)
        report(checker, checker->sections.layout.indent + (size_t)(row.text - line.text) + good,
               message_format("bad hexadecimal in %s: expected a digit from 0 to %c",
                              section_markers[section], section == SECTION_LABEL ? 'v' : 'f'));
}

static void check_heading(struct checker *checker, struct span text)
{
    if (span_starts_with_any_case(text, P8_HEADING))
        checker->seen_heading = true;
    else if (checker->seen_heading && !span_starts_with_any_case(text, "version"))
        report(checker, 0, message_format("this is ignored: code needs a __lua__ line above it"));
}

static void check_line(struct checker *checker, struct span line)
{
    const struct sections *sections = &checker->sections;
    const struct span text = span_trim(span_unindent(line, SIZE_MAX));
    checker->skips_section &= !sections->at_marker;
    if (text.length == 0)
        return;
    if ((checker->seen_heading || sections->past_heading) && is_misspelt_marker(sections, line))
        report(checker, 0,
               message_format("%.*s is not a section; those are __lua__, __gfx__, __label__, "
                              "__gff__, __map__, __sfx__ and __music__, each at a line's start",
                              (int)text.length, text.text));
    else if (checker->skips_section || sections->at_marker)
        return;
    else if (sections->section == SECTION_OTHER && !sections->past_heading)
        check_heading(checker, text);
    else if (p8_row_count(sections->section) > 0)
        check_row(checker, line);
}

bool p8_report_mistakes(FILE *stream, const struct file_contents *file)
{
    struct checker checker = {stream, file->path, .sections = sections_of(file)};
    for (struct span line; sections_next(&checker.sections, &line);)
        check_line(&checker, line);
    return checker.found;
}
