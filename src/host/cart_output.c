#include "host/cart_output.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/p8scii.h"
#include "host/backup.h"

enum { NAME_LIMIT = 128 };

struct path cart_output_game_name(const char *cart_path)
{
    const char *name = path_name(cart_path);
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

static struct path path_of(const struct cart_output *output, const char *name)
{
    const struct sandbox *sandbox = output->sandbox;
    if (sandbox->settings->allow_writes)
        return sandbox_locate(sandbox, sandbox->settings->cart_path, name);
    return path_format("%s/files/%s/%s", sandbox->data_folder.text,
                       cart_output_game_name(output->sandbox->settings->cart_path).text,
                       plain_name(name).text);
}

static void measure(struct cart_output *output, const char *path)
{
    DIR *folder = opendir(path_folder(path).text);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            output->byte_count += status.st_size;
            output->file_count++;
        }
    }
    closedir(folder);
    output->measured = true;
}

// Readies the cart's part of the data folder, and counts the bytes against its limits.
static bool make_room(struct cart_output *output, const char *path, size_t size, bool overwrite,
                      struct problem *problem)
{
    if (!output->sandbox->data_folder.text[0])
        return problem_set(problem, "the cart's files have no folder; set HOME or give --home DIR");
    if (!output->measured) {
        if (!file_make_folders(path, problem))
            return false;
        measure(output, path);
    }
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    const int64_t freed = exists && overwrite ? status.st_size : 0;
    const int64_t byte_count = output->byte_count - freed + (int64_t)size;
    const int64_t file_count = output->file_count + !exists;
    if (byte_count > CART_OUTPUT_BYTE_LIMIT || file_count > CART_OUTPUT_FILE_LIMIT)
        return problem_set(problem, "%s is full: a cart may keep %d files and %d MiB",
                           path_beside(path, "").text, CART_OUTPUT_FILE_LIMIT,
                           CART_OUTPUT_BYTE_LIMIT >> 20);
    output->byte_count = byte_count;
    output->file_count = file_count;
    return true;
}

static void write_out(struct cart_output *output, const char *path, const void *bytes, size_t size,
                      bool overwrite)
{
    const struct host_settings *settings = output->sandbox->settings;
    if (settings->kiosk)
        return;
    struct problem problem;
    const bool allowed = settings->allow_writes
                             ? sandbox_may_write(output->sandbox, path, &problem)
                             : make_room(output, path, size, overwrite, &problem);
    if (!allowed || !file_append(path, bytes, size, overwrite, &problem)) {
        log_warn(output->log, "%s", problem_text(&problem).text);
        output->has_failed = true;
    } else if (!settings->allow_writes) {
        log_note(output->log, "the cart wrote %s", path);
    }
}

void cart_output_log(struct cart_output *output, const char *name, const char *text, size_t length,
                     bool overwrite)
{
    char *line = p8scii_to_utf8(text, length);
    if (!line)
        return;
    const size_t size = strlen(line) + 1;
    line[size - 1] = '\n';
    const struct path whole = path_format("%s%s", name, strchr(path_name(name), '.') ? "" : ".p8l");
    write_out(output, path_of(output, whole.text).text, line, size, overwrite);
    free(line);
}

static struct path capture_path_of(const struct cart_output *output, const char *name)
{
    const char *folder = output->sandbox->settings->capture.folder;
    return folder ? path_format("%s/%s", folder, plain_name(name).text) : path_of(output, name);
}

// A name with "%d" in it takes the first number that is free.
static struct path capture_path(const struct cart_output *output, const char *name,
                                const char *ending)
{
    const struct path pattern =
        name[0] ? path_format("%s", name)
                : path_format("%s_%%d",
                              cart_output_game_name(output->sandbox->settings->cart_path).text);
    const char *mark = strstr(pattern.text, "%d");
    if (!mark)
        return capture_path_of(output, path_format("%s%s", pattern.text, ending).text);
    for (int32_t number = 0;; number++) {
        const struct path numbered = path_format("%.*s%d%s%s", (int)(mark - pattern.text),
                                                 pattern.text, number, mark + 2, ending);
        const struct path path = capture_path_of(output, numbered.text);
        if (access(path.text, F_OK) != 0 || number == INT16_MAX)
            return path;
    }
}

// That folder has the user's own files too, so the limits count only what this run writes.
static void write_to_desktop(struct cart_output *output, const char *path, const void *bytes,
                             size_t size)
{
    struct problem problem;
    problem_set(&problem, "%s: not written: a run may put %d files and %d MiB in -desktop", path,
                CART_OUTPUT_FILE_LIMIT, CART_OUTPUT_BYTE_LIMIT >> 20);
    output->desktop_byte_count += (int64_t)size;
    const bool has_room = output->sandbox->settings->allow_writes ||
                          (++output->desktop_file_count <= CART_OUTPUT_FILE_LIMIT &&
                           output->desktop_byte_count <= CART_OUTPUT_BYTE_LIMIT);
    if (has_room && file_make_folders(path, &problem) &&
        backup_and_replace(output->sandbox->settings, output->log, path, bytes, size, &problem)) {
        log_note(output->log, "the cart wrote %s", path);
    } else {
        log_warn(output->log, "%s", problem_text(&problem).text);
        output->has_failed = true;
    }
}

void cart_output_capture(struct cart_output *output, const char *name, const char *ending,
                         const void *bytes, size_t size)
{
    const struct host_settings *settings = output->sandbox->settings;
    const struct path path = capture_path(output, name, ending);
    if (settings->capture.folder && !settings->kiosk)
        write_to_desktop(output, path.text, bytes, size);
    else
        write_out(output, path.text, bytes, size, true);
}
