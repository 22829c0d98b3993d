#include "player/outbox.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/p8scii.h"

enum { NAME_LIMIT = 128 };

struct path outbox_game_name(const struct sandbox *sandbox)
{
    const char *name = path_name(sandbox->options->cart_path);
    name += strspn(name, ".");
    const size_t length = path_stem_length(name);
    return length > 0 ? path_format("%.*s", (int)length, name) : path_format("untitled");
}

// Whatever could lead elsewhere, hide the file or trouble a shell becomes an underscore.
static struct path plain_name(const char *name)
{
    const size_t length = strlen(name);
    struct path plain = path_format("%s", name + (length > NAME_LIMIT ? length - NAME_LIMIT : 0));
    for (char *at = plain.text; *at; at++) {
        const bool is_alphanumeric = isascii(*at) && isalnum((uint8_t)*at);
        if (!is_alphanumeric && (at == plain.text || !strchr(".-", *at)))
            *at = '_';
    }
    return plain;
}

static struct path path_of(const struct outbox *outbox, const char *name)
{
    const struct sandbox *sandbox = outbox->sandbox;
    if (sandbox->options->allow_writes)
        return sandbox_locate(sandbox, sandbox->options->cart_path, name);
    return path_format("%s/files/%s/%s", sandbox->home.text, outbox_game_name(outbox->sandbox).text,
                       plain_name(name).text);
}

static void measure(struct outbox *outbox, const char *path)
{
    DIR *folder = opendir(path_folder(path).text);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            outbox->byte_count += status.st_size;
            outbox->file_count++;
        }
    }
    closedir(folder);
    outbox->measured = true;
}

// Readies the cart's part of the data folder, and counts the bytes against its limits.
static bool make_room(struct outbox *outbox, const char *path, size_t size, bool overwrite,
                      struct problem *problem)
{
    if (!outbox->sandbox->home.text[0])
        return problem_set(problem, "the cart's files have no folder; set HOME or give --home DIR");
    if (!outbox->measured) {
        if (!file_make_folders(path, problem))
            return false;
        measure(outbox, path);
    }
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    const int64_t freed = exists && overwrite ? status.st_size : 0;
    const int64_t byte_count = outbox->byte_count - freed + (int64_t)size;
    const int64_t file_count = outbox->file_count + !exists;
    if (byte_count > OUTBOX_BYTE_LIMIT || file_count > OUTBOX_FILE_LIMIT)
        return problem_set(problem, "%s is full: a cart may keep %d files and %d MiB",
                           path_beside(path, "").text, OUTBOX_FILE_LIMIT, OUTBOX_BYTE_LIMIT >> 20);
    outbox->byte_count = byte_count;
    outbox->file_count = file_count;
    return true;
}

static void write_out(struct outbox *outbox, const char *path, const void *bytes, size_t size,
                      bool overwrite)
{
    const struct options *options = outbox->sandbox->options;
    if (options->kiosk)
        return;
    struct problem problem;
    const bool allowed = options->allow_writes ? sandbox_may_write(outbox->sandbox, path, &problem)
                                               : make_room(outbox, path, size, overwrite, &problem);
    if (!allowed || !file_append(path, bytes, size, overwrite, &problem)) {
        journal_say(outbox->journal, "%s", problem_text(&problem).text);
        outbox->has_failed = true;
    } else if (!options->allow_writes) {
        journal_mention(outbox->journal, "the cart wrote %s", path);
    }
}

void outbox_log(struct outbox *outbox, const char *name, const char *text, size_t length,
                bool overwrite)
{
    char *line = p8scii_to_utf8(text, length);
    if (!line)
        return;
    const size_t size = strlen(line) + 1;
    line[size - 1] = '\n';
    const struct path whole = path_format("%s%s", name, strchr(path_name(name), '.') ? "" : ".p8l");
    write_out(outbox, path_of(outbox, whole.text).text, line, size, overwrite);
    free(line);
}

// A name with "%d" in it takes the first number that is free.
static struct path capture_path(const struct outbox *outbox, const char *name, const char *ending)
{
    const struct path pattern = name[0]
                                    ? path_format("%s", name)
                                    : path_format("%s_%%d", outbox_game_name(outbox->sandbox).text);
    const char *mark = strstr(pattern.text, "%d");
    if (!mark)
        return path_of(outbox, path_format("%s%s", pattern.text, ending).text);
    for (int32_t number = 0;; number++) {
        const struct path numbered = path_format("%.*s%d%s%s", (int)(mark - pattern.text),
                                                 pattern.text, number, mark + 2, ending);
        const struct path path = path_of(outbox, numbered.text);
        if (access(path.text, F_OK) != 0 || number == INT16_MAX)
            return path;
    }
}

void outbox_capture(struct outbox *outbox, const char *name, const char *ending, const void *bytes,
                    size_t size)
{
    write_out(outbox, capture_path(outbox, name, ending).text, bytes, size, true);
}
