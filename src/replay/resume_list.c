#include "replay/resume_list.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <unistd.h>

#include "replay/input_script.h"

enum { OLD_SERIAL = -1, UNNUMBERED_SERIAL = 0, MOST_SERIAL_DIGITS = 18 };
enum { TAIL_SIZE = 128 }; // holds an `end` line and RUN_OUTDATED_LINE

// A label ends in a dash and a checksum, so it is never taken for one with a serial.
static void parse_name(struct kept_run *run)
{
    const struct path stem =
        path_format("%.*s", (int)(strlen(run->name) - strlen(RUN_ENDING)), run->name);
    const char *dot = strrchr(stem.text, '.');
    const size_t digits = dot ? strspn(dot + 1, "0123456789") : 0;
    const bool is_numbered = digits > 0 && digits <= MOST_SERIAL_DIGITS && !dot[1 + digits];
    const bool is_old = dot && strcmp(dot, ".old") == 0;
    run->label_length = is_numbered || is_old ? (size_t)(dot - stem.text) : strlen(stem.text);
    run->serial = is_old ? OLD_SERIAL : UNNUMBERED_SERIAL;
    if (is_numbered)
        run->serial = strtoll(dot + 1, NULL, 10);
}

// Takes the run's length from its `end` line, which saves reading the rest. False if it has none.
static bool read_tail(const char *path, struct kept_run *run)
{
    char tail[TAIL_SIZE + 1] = "";
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const ssize_t size = pread(descriptor, tail, TAIL_SIZE, MAX(run->version.size - TAIL_SIZE, 0));
    close(descriptor);
    run->is_outdated = strstr(tail, RUN_OUTDATED_LINE) != NULL;
    struct lines lines = lines_of(tail, (size_t)MAX(size, 0));
    for (struct span line; lines_next(&lines, &line);) {
        struct entry entry;
        if (lines.number > 1 && entry_parse(line, &entry) && entry.kind == ENTRY_END) {
            run->frames = entry.frame;
            return true;
        }
    }
    return false;
}

// False unless the run is a regular file.
static bool measure(const char *folder, struct kept_run *run)
{
    const struct path path = path_format("%s/%s", folder, run->name);
    struct stat status;
    if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    run->version = file_version_of(&status);
    if (read_tail(path.text, run))
        return true;
    struct script script = {0};
    struct problem ignored;
    if (script_salvage(&script, path.text, &ignored))
        run->frames = script.end_frame;
    script_free(&script);
    return true;
}

static int compare_labels(const struct kept_run *a, const struct kept_run *b)
{
    if (a->label_length != b->label_length)
        return a->label_length < b->label_length ? -1 : 1;
    return memcmp(a->name, b->name, a->label_length);
}

static int by_cart_then_latest(const void *left, const void *right)
{
    const struct kept_run *a = left, *b = right;
    const int order = compare_labels(a, b);
    return order ? order : (a->serial < b->serial) - (a->serial > b->serial);
}

static bool has_label(const struct kept_run *run, const char *label)
{
    return run->label_length == strlen(label) && memcmp(run->name, label, run->label_length) == 0;
}

struct run_list run_list_read(const char *folder, const char *label)
{
    struct run_list list = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return list;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (!path_ends_with(entry->d_name, RUN_ENDING))
            continue;
        struct kept_run run = {0};
        snprintf(run.name, sizeof run.name, "%s", entry->d_name);
        parse_name(&run);
        if ((label && !has_label(&run, label)) || !measure(folder, &run))
            continue;
        struct kept_run *runs = realloc(list.runs, (list.count + 1) * sizeof run);
        if (!runs)
            break;
        list.runs = runs;
        list.runs[list.count++] = run;
    }
    closedir(entries);
    if (list.runs)
        qsort(list.runs, list.count, sizeof *list.runs, by_cart_then_latest);
    return list;
}

void run_list_free(struct run_list *list)
{
    free(list->runs);
    *list = (struct run_list){0};
}

bool kept_run_is_short(const struct kept_run *run)
{
    return run->frames < SHORT_RUN_FRAMES && !run->is_outdated;
}

bool kept_runs_share_cart(const struct kept_run *a, const struct kept_run *b)
{
    return compare_labels(a, b) == 0;
}

// A writer holds an exclusive lock. Where the file system has no locks, nobody is taken to write.
bool kept_run_remove(const char *folder, const struct kept_run *run)
{
    const struct path path = path_format("%s/%s", folder, run->name);
    const int descriptor = open(path.text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool is_in_use = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    struct stat status;
    const bool is_unchanged = fstat(descriptor, &status) == 0 &&
                              file_versions_match(file_version_of(&status), run->version);
    const bool removed = !is_in_use && is_unchanged && unlink(path.text) == 0;
    close(descriptor);
    return removed;
}
