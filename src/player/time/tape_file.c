#include "player/time/tape_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char title[] = TAPE_TITLE TAPE_VERSION "\n";

static void write_from(FILE *stream, size_t offset, const struct tape *tape,
                       const struct ending *ending)
{
    char lines[2 * ENTRY_ROOM_BESIDE_TEXT];
    size_t length = ending->is_checked ? entry_format(&ending->check, lines) : 0;
    length += entry_format(&(struct entry){ending->frames, .kind = ENTRY_END}, lines + length);
    fwrite(tape->text + offset, 1, ending->offset - offset, stream);
    fwrite(lines, 1, length, stream);
}

bool tape_file_open(struct tape_file *file, const char *path, struct problem *problem)
{
    *file = (struct tape_file){.path = path_format("%s", path)};
    if (!file_open(path, "wbe", &file->stream, problem))
        return false;
    struct stat status;
    file->is_regular = fstat(fileno(file->stream), &status) == 0 && S_ISREG(status.st_mode);
    fputs(title, file->stream);
    return true;
}

void tape_file_doubt(struct tape_file *file, size_t offset)
{
    if (offset < file->agreed)
        file->agreed = offset;
}

static bool write_rest(struct tape_file *file, const struct tape *tape, const struct ending *ending)
{
    const long start = (long)(strlen(title) + file->agreed);
    clearerr(file->stream);
    if (file->is_regular &&
        (fseek(file->stream, start, SEEK_SET) != 0 || ftruncate(fileno(file->stream), start) != 0))
        return false;
    write_from(file->stream, file->agreed, tape, ending);
    if (fflush(file->stream) != 0 || ferror(file->stream))
        return false;
    file->agreed = ending->offset;
    return true;
}

bool tape_file_update(struct tape_file *file, const struct tape *tape, const struct ending *ending)
{
    return !file->stream || !file->is_regular || write_rest(file, tape, ending);
}

bool tape_file_close(struct tape_file *file, const struct tape *tape, const struct ending *ending,
                     struct problem *problem)
{
    if (!file->stream)
        return true;
    const bool written = write_rest(file, tape, ending) || file_fail(file->path.text, problem);
    const bool closed = file_close(file->path.text, file->stream, problem);
    file->stream = NULL;
    return written && closed;
}

bool tape_file_replace(const char *path, const struct tape *tape, const struct ending *ending,
                       struct problem *problem)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return file_fail(path, problem);
    fputs(title, stream);
    write_from(stream, 0, tape, ending);
    const bool written = file_close(path, stream, problem) && file_make_folders(path, problem) &&
                         file_replace(path, text, size, problem);
    free(text);
    return written;
}
