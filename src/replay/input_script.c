#include "replay/input_script.h"

#include <stdlib.h>
#include <string.h>

#include "host/files.h"

// A full recording, with its title and its last lines, and every line end doubled by an editor.
enum { FILE_LIMIT = RECORDING_LIMIT + RECORDING_LIMIT / 4, QUOTED_LENGTH = 60 };

// Holds the title and the first `cart` line, with a whole ROM at three characters a byte.
enum { OPENING_SIZE = 4 * CART_ROM_SIZE };

struct sorted_line {
    int64_t frame;
    struct span text;
};

struct script_reader {
    struct script *script;
    const char *path;
    struct lines lines;
    struct sorted_line *sorted;
    size_t count;
    struct problem *problem;
};

// Skips blank lines and comments.
static bool next_line(struct lines *lines, struct span *line)
{
    while (lines_next(lines, line)) {
        const char *comment = memchr(line->text, '#', line->length);
        if (comment)
            line->length = (size_t)(comment - line->text);
        *line = span_trim(*line);
        if (line->length > 0)
            return true;
    }
    return false;
}

static int quoted_length(struct span text)
{
    return text.length < QUOTED_LENGTH ? (int)text.length : QUOTED_LENGTH;
}

static bool read_title(struct script_reader *reader)
{
    struct lines after = reader->lines;
    struct span line;
    if (!next_line(&after, &line) || !span_starts_with(line, RECORDING_TITLE))
        return true;
    reader->lines = after;
    reader->script->is_recording = true;
    const struct span version = span_trim(span_after(line, strlen(RECORDING_TITLE)));
    reader->script->recording.is_version_1 = version.length == 1 && version.text[0] == '1';
    return (version.length == 1 && strchr("12", version.text[0])) ||
           problem_set_at(
               reader->problem, reader->path, after.number,
               "this recording is of version %.*s, and this tp8 reads only versions 1 and 2",
               quoted_length(version), version.text);
}

static bool read_line(struct script_reader *reader, struct span line)
{
    struct entry entry;
    if (!entry_parse(line, &entry))
        return problem_set_at(reader->problem, reader->path, reader->lines.number,
                              "expected a frame, then %s; found \"%.*s\"", entry_usage(entry.kind),
                              quoted_length(line), line.text);
    if (!reader->script->is_recording && !entry_is_plain(&entry))
        return problem_set_at(reader->problem, reader->path, reader->lines.number,
                              "for this line, the file must begin \"" RECORDING_TITLE "2\"");
    struct script *script = reader->script;
    if (entry.kind == ENTRY_END || (!script->has_end && entry.frame > script->end_frame))
        script->end_frame = entry.frame;
    script->has_end |= entry.kind == ENTRY_END;
    reader->sorted[reader->count++] = (struct sorted_line){entry.frame, line};
    return true;
}

// The lines of one frame keep their order.
static int by_frame(const void *left, const void *right)
{
    const struct sorted_line *a = left, *b = right;
    if (a->frame != b->frame)
        return a->frame < b->frame ? -1 : 1;
    return (a->text.text > b->text.text) - (a->text.text < b->text.text);
}

static bool fill_recording(struct script_reader *reader)
{
    for (struct span line; next_line(&reader->lines, &line);)
        if (!read_line(reader, line))
            return false;
    qsort(reader->sorted, reader->count, sizeof *reader->sorted, by_frame);

    struct recording *recording = &reader->script->recording;
    for (size_t i = 0; i < reader->count; i++) {
        const struct span line = reader->sorted[i].text;
        memcpy(recording->text + recording->end.offset, line.text, line.length);
        recording->end.offset += line.length;
        recording->text[recording->end.offset++] = '\n';
    }
    return true;
}

bool script_parse(struct script *script, const struct file_contents *file, struct problem *problem)
{
    *script = (struct script){.recording.text = calloc(file->size + 2, 1)};
    if (lines_are_utf16(file->bytes, file->size))
        return problem_set_at(problem, file->path, 0, LINES_UTF16_ADVICE);
    const size_t most_lines = file->size / strlen("0 -\n") + 1;
    struct script_reader reader = {
        .script = script,
        .path = file->path,
        .lines = lines_of(file->bytes, file->size),
        .sorted = calloc(most_lines, sizeof *reader.sorted),
        .problem = problem,
    };
    const bool parsed = script->recording.text && reader.sorted
                            ? read_title(&reader) && fill_recording(&reader)
                            : problem_set(problem, "out of memory");
    free(reader.sorted);
    return parsed;
}

bool script_read(struct script *script, const char *path, struct problem *problem)
{
    struct file_contents file = {0};
    const bool read =
        file_read_up_to(path, FILE_LIMIT, &file, problem) && script_parse(script, &file, problem);
    file_contents_free(&file);
    return read;
}

// Cuts a recording off after its last line of `kind` that is whole, as are all before it.
static void cut_after_last(struct file_contents *file, enum entry_kind kind)
{
    while (file->size > 0 && file->bytes[file->size - 1] != '\n')
        file->size--;
    struct lines lines = lines_of(file->bytes, file->size);
    struct span line;
    struct entry entry;
    next_line(&lines, &line); // the title
    size_t dropped = lines.rest.length;
    while (next_line(&lines, &line) && entry_parse(line, &entry))
        if (entry.kind == kind)
            dropped = lines.rest.length;
    file->size -= dropped;
}

bool script_salvage(struct script *script, const char *path, struct problem *problem)
{
    struct file_contents file = {0};
    if (!file_read_up_to(path, FILE_LIMIT, &file, problem))
        return false;
    bool read = script_parse(script, &file, problem);
    if (!read || !script->has_end) {
        script_free(script);
        cut_after_last(&file, ENTRY_CHECK);
        read = script_parse(script, &file, problem);
        script->end_frame += script->recording.end.offset > 0; // the checked frame was played
    }
    file_contents_free(&file);
    return read;
}

bool script_read_opening(struct script *script, const char *path, struct problem *problem)
{
    FILE *stream;
    if (!file_open(path, "rbe", &stream, problem))
        return false;
    struct file_contents file = {.path = strdup(path), .bytes = malloc(OPENING_SIZE)};
    bool read;
    if (file.path && file.bytes) {
        file.size = fread(file.bytes, 1, OPENING_SIZE, stream);
        cut_after_last(&file, ENTRY_CART);
        read = script_parse(script, &file, problem);
    } else {
        read = problem_set(problem, "out of memory");
    }
    fclose(stream);
    file_contents_free(&file);
    return read;
}

void script_free(struct script *script)
{
    recording_close(&script->recording);
    *script = (struct script){0};
}
