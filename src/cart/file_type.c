#include "cart/file_type.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "cart/p8_sections.h"

#define NOT_A_CART "not a PICO-8 cart: "
#define ARCHIVE(kind) "it is a " kind " archive; unpack it first"
#define PICTURE(kind) "it is a " kind " picture; fetch the original .p8.png"
#define WEB_PAGE "it is a web page (HTML); download the .p8 or .p8.png itself"

struct signature {
    size_t offset;
    const char *bytes, *description;
};

static const struct signature binary_signatures[] = {
    {0, "PK\3\4", "it is a zip archive; to play it, give it a name that ends in .zip"},
    {0, "\x1f\x8b", ARCHIVE("gzip")},
    {0, "7z\xbc\xaf", ARCHIVE("7z")},
    {257, "ustar", ARCHIVE("tar")},
    {0, "\xff\xd8\xff", PICTURE("JPEG")},
    {0, "GIF8", PICTURE("GIF")},
    {8, "WEBP", PICTURE("WebP")},
    {0, "BM", PICTURE("BMP")},
    {0},
};

static const struct signature text_signatures[] = {
    {0, "<!doctype", WEB_PAGE},
    {0, "<html", WEB_PAGE},
    {0, "<head", WEB_PAGE},
    {0, "<body", WEB_PAGE},
    {0, "<!--", WEB_PAGE},
    {0, "<?xml", "it is an XML document"},
    {0, "%PDF-", "it is a PDF document"},
    {0, "{\\rtf", "it is rich text (RTF); save it as plain text"},
    {0, "version https://git-lfs", "it is a Git LFS pointer; run git lfs pull"},
    {0},
};

static const char *describe(struct span start, const struct signature *signatures)
{
    for (; signatures->bytes; signatures++)
        if (span_starts_with_any_case(span_after(start, signatures->offset), signatures->bytes))
            break;
    return signatures->description;
}

// A comment, a directive, an assignment or a call.
static bool looks_like_code(struct span line)
{
    static const char *const openings[] = {"--", "//", "?", "::", "#include"};
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++)
        if (span_starts_with_any_case(line, openings[i]))
            return true;
    for (size_t i = 1; i < line.length; i++) {
        const uint8_t before = (uint8_t)line.text[i - 1], character = (uint8_t)line.text[i];
        if ((character == '=' && before != '=') || (isalnum(before) && strchr("({\"", character)))
            return true;
    }
    return false;
}

// The test is loose, so that code with a mistake in it reaches the compiler, which names the line.
static bool holds_code(struct sections sections)
{
    enum { MOST_LINES_PER_STATEMENT = 3 };
    size_t line_count = 0, statement_count = 0;
    for (struct span line; sections_next(&sections, &line);) {
        line = span_trim(span_unindent(line, SIZE_MAX));
        if (sections.section != SECTION_LUA || line.length == 0)
            continue;
        line_count++;
        statement_count += looks_like_code(line) || brackets_are_open(&sections.brackets);
        if (statement_count * MOST_LINES_PER_STATEMENT >= line_count)
            return true;
    }
    return false;
}

static bool is_named_as_code(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && strcasecmp(ending, ".lua") == 0;
}

bool file_type_accept_text(const struct file_contents *file, struct problem *problem)
{
    if (sections_recognise(file))
        return true;
    if (lines_are_utf16(file->bytes, file->size))
        return problem_set(problem, LINES_UTF16_ADVICE);
    if (file->size > 0 && memchr(file->bytes, '\0', file->size)) {
        const struct span all = {(const char *)file->bytes, file->size};
        const char *kind = describe(all, binary_signatures);
        return problem_set(problem, NOT_A_CART "%s", kind ? kind : "it is binary data");
    }
    const struct span first = lines_first_nonblank(file->bytes, file->size);
    if (first.length == 0)
        return problem_set(problem, "this file is empty");
    const char *kind = describe(first, text_signatures);
    if (kind)
        return problem_set(problem, NOT_A_CART "%s", kind);
    const struct sections sections = sections_of(file);
    return sections.layout.has_heading || is_named_as_code(file->path) || holds_code(sections) ||
           problem_set(problem, NOT_A_CART "it is text, but has no __lua__ line and is not code");
}
