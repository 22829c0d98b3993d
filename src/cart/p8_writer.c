#include "cart/p8_writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/p8scii.h"
#include "cart/old_versions.h"
#include "cart/p8_code.h"
#include "cart/p8_data.h"
#include "cart/p8_sections.h"

struct writer {
    FILE *stream;
    const char *done;     // how far the file has been copied or passed over
    const char *line_end; // as the file spells it
    bool is_mid_line;     // what has been written lacks its last line end
    struct cart before, after;
    bool replaces_code;
    struct lines code; // what is left to write
};

static void copy_up_to(struct writer *writer, const char *end)
{
    if (end <= writer->done)
        return;
    fwrite(writer->done, 1, (size_t)(end - writer->done), writer->stream);
    writer->is_mid_line = end[-1] != '\n' && end[-1] != '\r';
    writer->done = end;
}

// Call it before each line that is added.
static void start_line(struct writer *writer)
{
    if (writer->is_mid_line)
        fputs(writer->line_end, writer->stream);
    writer->is_mid_line = true;
}

static void end_line(struct writer *writer)
{
    start_line(writer);
    writer->is_mid_line = false;
}

static bool spells(struct span utf8, struct span code)
{
    char *text = malloc(utf8.length + 1);
    const bool same = text && p8scii_from_utf8(text, utf8.text, utf8.length) == code.length &&
                      memcmp(text, code.text, code.length) == 0;
    free(text);
    return same;
}

// Adds lines of code until it comes to one that `old` spells. False if there is none.
static bool add_code_until(struct writer *writer, const struct span *old)
{
    for (struct span line; lines_next(&writer->code, &line);) {
        if (old && spells(*old, line))
            return true;
        start_line(writer);
        p8scii_write(writer->stream, line.text, line.length);
        end_line(writer);
    }
    return false;
}

// `end` is where the next line starts.
static void edit_code(struct writer *writer, struct span line, const char *end)
{
    copy_up_to(writer, line.text);
    if (p8_include_target(line).length > 0 || !add_code_until(writer, &line))
        writer->done = end;
}

static void edit_row(struct writer *writer, enum section section, size_t index, struct span line)
{
    if (!p8_row_differs(&writer->before, &writer->after, section, index))
        return;
    copy_up_to(writer, line.text);
    p8_row_write(writer->stream, &writer->after, section, index);
    writer->done = line.text + line.length;
    writer->is_mid_line = true;
}

// As PICO-8 does, it leaves out the blank rows at the end of any section but the label.
static size_t rows_needed(const struct writer *writer, enum section section)
{
    size_t count = p8_row_count(section);
    while (count > 0 && !p8_row_differs(&writer->before, &writer->after, section, count - 1))
        count--;
    return section == SECTION_LABEL && count > 0 ? p8_row_count(section) : count;
}

// Adds what the section lacks after the rows that it has.
static void finish_section(struct writer *writer, enum section section, size_t rows)
{
    if (section == SECTION_LUA)
        add_code_until(writer, NULL);
    for (const size_t count = rows_needed(writer, section); rows < count; rows++) {
        start_line(writer);
        p8_row_write(writer->stream, &writer->after, section, rows);
        end_line(writer);
    }
}

static void add_missing_sections(struct writer *writer, const bool seen[SECTION_COUNT])
{
    static const enum section order[] = {SECTION_LUA, SECTION_GFX, SECTION_LABEL, SECTION_GFF,
                                         SECTION_MAP, SECTION_SFX, SECTION_MUSIC};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        const enum section section = order[i];
        const size_t size =
            section == SECTION_LUA ? writer->code.rest.length : rows_needed(writer, section);
        if (seen[section] || size == 0)
            continue;
        start_line(writer);
        fputs(section_markers[section], writer->stream);
        finish_section(writer, section, 0);
    }
}

static void edit_file(struct writer *writer, const struct file_contents *file)
{
    bool seen[SECTION_COUNT] = {false};
    struct sections sections = sections_of(file);
    enum section section = SECTION_OTHER;
    size_t rows = 0;
    for (struct span line; sections_next(&sections, &line);) {
        if (sections.at_marker) {
            finish_section(writer, section, rows);
            section = sections.section;
            seen[section] = true;
            rows = 0;
        } else if (section == SECTION_LUA) {
            if (writer->replaces_code)
                edit_code(writer, line, sections.lines.rest.text);
        } else if (span_trim(line).length > 0) {
            edit_row(writer, section, rows++, line);
        } else {
            continue; // new rows go before any blank lines
        }
        copy_up_to(writer, sections.lines.rest.text);
    }
    finish_section(writer, section, rows);
    copy_up_to(writer, (const char *)file->bytes + file->size);
    add_missing_sections(writer, seen);
}

void p8_write(FILE *stream, const struct file_contents *file, struct p8_changes changes)
{
    char heading[64];
    const int length = snprintf(heading, sizeof heading,
                                P8_HEADING " // http://www.pico-8.com\nversion %d\n__lua__\n",
                                CURRENT_FORMAT_VERSION);
    const struct file_contents new_cart = {NULL, (uint8_t *)heading, (size_t)length};
    if (file->size == 0)
        file = &new_cart;
    if (!sections_recognise(file)) {
        fwrite(file->bytes, 1, file->size, stream);
        return;
    }
    const uint8_t *feed = memchr(file->bytes, '\n', file->size);
    struct writer writer = {
        .stream = stream,
        .done = (const char *)file->bytes,
        .line_end = feed && feed > file->bytes && feed[-1] == '\r' ? "\r\n" : "\n",
        .replaces_code = changes.code != NULL,
        .code.rest = {changes.code, changes.code ? strlen(changes.code) : 0},
    };
    p8_data_read(&writer.before, file);
    upgrade_rom(writer.before.rom, sections_version(file));
    memcpy(writer.after.rom, changes.rom ? changes.rom : writer.before.rom, CART_ROM_SIZE);
    writer.after.label = changes.label ? *changes.label : writer.before.label;
    edit_file(&writer, file);
}
