#include "host/archive/archive.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "cart/p8_sections.h"
#include "host/archive/binary_export.h"
#include "host/archive/first_cart.h"
#include "host/archive/html_export.h"
#include "host/archive/zip_reader.h"
#include "host/cart_finder.h"
#include "host/files.h"

enum { MOST_SCRIPTS_OF_A_PAGE = 16 };

bool archive_is_likely(const char *name)
{
    return path_ends_with(name, ".zip") || path_ends_with(name, ".html") ||
           strcmp(path_name(name), "data.pod") == 0;
}

bool archive_recognise(const struct file_contents *file)
{
    return zip_recognise(file) || binary_export_recognise(file) || html_export_recognise(file);
}

static bool has_own_carts(const char *folder)
{
    char *list = list_carts(NULL, folder);
    const bool found = list && (strstr(list, ".p8\n") || strstr(list, ".p8.png\n"));
    free(list);
    return found;
}

// A folder that also has carts is left to the picker.
static struct path pod_in(const char *folder)
{
    static const char *const places[] = {"", "Contents/MacOS/", "linux/", "windows/"};
    const char *slash = path_ends_with(folder, "/") ? "" : "/";
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const struct path pod = path_format("%s%s%sdata.pod", folder, slash, places[i]);
        if (file_kind(pod.text) == S_IFREG && !has_own_carts(folder))
            return pod;
    }
    return (struct path){""};
}

// The file that may be the archive, or "". A pipe is not one, as it cannot be read twice.
static struct path file_for(const char *path)
{
    const mode_t kind = file_kind(path);
    if (kind == S_IFDIR)
        return pod_in(path);
    if (kind == S_IFREG && !path_names_cart(path))
        return path_format("%s", path);
    return file_above(path);
}

static bool is_export_page(const struct file_contents *file)
{
    static const char mark[] = "pico8_buttons"; // through which the page gives the player its keys
    return span_starts_with(lines_first_nonblank(file->bytes, file->size), "<") &&
           !sections_recognise(file) && memmem(file->bytes, file->size, mark, strlen(mark));
}

static bool read_script_of(const struct file_contents *page, struct file_contents *script)
{
    struct span text = {(const char *)page->bytes, page->size};
    struct path name;
    struct problem ignored;
    for (int32_t i = 0; i < MOST_SCRIPTS_OF_A_PAGE && html_export_next_script(&text, &name); i++) {
        const struct path path = path_beside(page->path, name.text);
        if (file_kind(path.text) == S_IFREG &&
            file_read_up_to(path.text, ARCHIVE_SIZE_LIMIT, script, &ignored) &&
            html_export_recognise(script))
            return true;
        file_contents_free(script);
    }
    return false;
}

static bool read_members(struct archive *archive, const struct file_contents *file,
                         struct problem *problem)
{
    archive->path = path_format("%s", file->path);
    const bool is_read = zip_recognise(file) ? zip_read(archive, file, problem)
                         : binary_export_recognise(file)
                             ? binary_export_read(archive, file, problem)
                             : html_export_read(archive, file, problem);
    archive_sort(archive);
    return is_read || problem_set_at(problem, file->path, 0, "%s", problem_text(problem).text);
}

// If the file is no archive, this succeeds and leaves the archive without a path.
static bool read_file(struct archive *archive, const struct file_contents *file, bool is_piped,
                      struct problem *problem)
{
    if (archive_recognise(file)) {
        archive->piped_checksum = is_piped ? (uint32_t)crc32_z(0, file->bytes, file->size) : 0;
        return read_members(archive, file, problem);
    }
    struct file_contents script = {0};
    const bool is_page = path_ends_with(file->path, ".html") || path_ends_with(file->path, ".htm");
    if (is_page && read_script_of(file, &script)) {
        const bool is_read = read_members(archive, &script, problem);
        file_contents_free(&script);
        return is_read;
    }
    if (path_ends_with(file->path, ".js") && !sections_recognise(file))
        return problem_set_at(problem, file->path, 0, "this script is not a PICO-8 export");
    return !is_export_page(file) ||
           problem_set_at(problem, file->path, 0,
                          "this web page has its game in a .js file, which is not beside it");
}

static bool read_archive(struct archive *archive, const struct host_settings *host,
                         struct problem *problem)
{
    if (host->piped_cart)
        return read_file(archive, host->piped_cart, true, problem);
    const struct path path = host->cart_path ? file_for(host->cart_path) : (struct path){""};
    struct file_contents file = {0};
    const bool is_read =
        !path.text[0] || (file_read_up_to(path.text, ARCHIVE_SIZE_LIMIT, &file, problem) &&
                          read_file(archive, &file, false, problem));
    file_contents_free(&file);
    return is_read;
}

static enum archive_outcome ask_for_choice(const struct archive *archive, bool is_piped,
                                           struct problem *problem)
{
    for (size_t i = 0; i < archive->count; i++) {
        if (!member_may_start(&archive->members[i]))
            continue;
        const struct path advice =
            is_piped ? path_format("save it as a file, and tp8 will list them")
                     : path_format("name one, as in %s", archive->members[i].file.path);
        problem_set_at(problem, archive->path.text, 0, "it has several games; %s", advice.text);
        return ARCHIVE_SEVERAL_GAMES;
    }
    problem_set_at(problem, archive->path.text, 0, "it has no PICO-8 cart or export in it");
    return ARCHIVE_NO_GAME;
}

enum archive_outcome archive_open(struct archive *archive, struct host_settings *host,
                                  struct problem *problem)
{
    *archive = (struct archive){0};
    host->archive = NULL;
    if (!read_archive(archive, host, problem))
        return ARCHIVE_FAILED;
    const char *path = host->cart_path;
    if (!archive->path.text[0])
        return ARCHIVE_NONE;
    const bool is_chosen = archive_is_above(archive, path);
    const struct member *first = is_chosen
                                     ? archive_find(archive, archive_locate(archive, path, "").text)
                                     : archive_first_cart(archive);
    if (!first && !is_chosen)
        return ask_for_choice(archive, host->piped_cart, problem);
    if (!first) {
        problem_set_at(problem, path, 0, "no such cart in the archive");
        return ARCHIVE_FAILED;
    }
    host->archive = archive;
    host->allow_writes = false; // there is no folder to write in
    host->cart_path = first->file.path;
    return ARCHIVE_ONE_GAME;
}

enum archive_outcome archive_look(const char *path, struct file_contents *first,
                                  struct problem *problem)
{
    struct archive archive;
    struct host_settings host = {.cart_path = path};
    enum archive_outcome outcome = archive_open(&archive, &host, problem);
    if (host.archive && first && !archive_read(&archive, host.cart_path, first, problem))
        outcome = ARCHIVE_FAILED;
    archive_free(&archive);
    return outcome;
}
