#include "replay/recording_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TITLE_LENGTH = sizeof(RECORDING_TITLE "2\n") - 1 };

static void write_from(FILE *stream, size_t offset, const struct recording *recording,
                       const struct recording_end *end)
{
    char lines[2 * ENTRY_SIZE_WITHOUT_TEXT];
    size_t length = end->is_checked ? entry_format(&end->check, lines) : 0;
    length += entry_format(&(struct entry){end->frames, .kind = ENTRY_END}, lines + length);
    if (offset == 0)
        fprintf(stream, RECORDING_TITLE "%d\n", recording->is_version_1 ? 1 : 2);
    fwrite(recording->text + offset, 1, end->offset - offset, stream);
    fwrite(lines, 1, length, stream);
}

bool recording_file_open(struct recording_file *file, const char *path, struct problem *problem)
{
    *file = (struct recording_file){.path = path_format("%s", path)};
    if (!file_open(path, "wbe", &file->stream, problem))
        return false;
    struct stat status;
    file->is_regular = fstat(fileno(file->stream), &status) == 0 && S_ISREG(status.st_mode);
    return true;
}

void recording_file_invalidate(struct recording_file *file, size_t offset)
{
    if (offset < file->valid_length)
        file->valid_length = offset;
}

static bool write_rest(struct recording_file *file, const struct recording *recording,
                       const struct recording_end *end)
{
    const long start = file->valid_length ? (long)(TITLE_LENGTH + file->valid_length) : 0;
    clearerr(file->stream);
    if (file->is_regular &&
        (fseek(file->stream, start, SEEK_SET) != 0 || ftruncate(fileno(file->stream), start) != 0))
        return false;
    write_from(file->stream, file->valid_length, recording, end);
    if (fflush(file->stream) != 0 || ferror(file->stream))
        return false;
    file->valid_length = end->offset;
    return true;
}

bool recording_file_update(struct recording_file *file, const struct recording *recording,
                           const struct recording_end *end)
{
    return !file->stream || !file->is_regular || write_rest(file, recording, end);
}

bool recording_file_close(struct recording_file *file, const struct recording *recording,
                          const struct recording_end *end, struct problem *problem)
{
    if (!file->stream)
        return true;
    const bool written = write_rest(file, recording, end) || file_fail(file->path.text, problem);
    const bool closed = file_close(file->path.text, file->stream, problem);
    file->stream = NULL;
    return written && closed;
}

bool recording_file_replace(const char *path, const struct recording *recording,
                            const struct recording_end *end, struct problem *problem)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return file_fail(path, problem);
    write_from(stream, 0, recording, end);
    const bool written = file_close(path, stream, problem) && file_make_folders(path, problem) &&
                         file_replace(path, text, size, problem);
    free(text);
    return written;
}
