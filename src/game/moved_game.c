#include "game/moved_game.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <zlib.h>

#include "base/lines.h"
#include "host/cart_loader.h"
#include "host/recent_carts.h"
#include "replay/resume_choice.h"
#include "replay/resume_files.h"

// places/LABEL holds a checksum of the cart's file, a space, and the folder that it was in.
enum { SUM_LENGTH = 8 + 1 };

enum { DEEPEST_SUBFOLDER = 3 }; // in which a game's other carts are followed too

struct folder_move {
    const struct save_cache *saves;
    struct path from, to; // real paths of folders
    const char *only;     // the one cart that has moved, or NULL if the whole folder has
};

// The last `part` in `name`, or NULL.
static const char *find_last(const char *name, const char *part)
{
    const char *last = NULL;
    for (const char *at = name; (at = strstr(at, part)); at++)
        last = at;
    return last;
}

// A file that is already there is never replaced.
static void rename_in(const struct folder_move *move, const char *data_folder)
{
    const char *only = move->only ? move->only : "";
    const struct path from = cart_storage_name_in(move->from.text, only);
    const struct path to = cart_storage_name_in(move->to.text, only);
    const struct path folder = sandbox_data_path(move->saves->sandbox, data_folder);
    DIR *listing = opendir(folder.text);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name, *at = find_last(name, from.text);
        if (!at || (move->only && at != name))
            continue;
        const struct path old = path_format("%s/%s", folder.text, name);
        const struct path new = path_format("%s/%.*s%s%s", folder.text, (int)(at - name), name,
                                            to.text, at + strlen(from.text));
        if (!file_kind(new.text) && rename(old.text, new.text) != 0)
            log_warn(move->saves->log, "%s cannot follow the game to its new folder: %s", old.text,
                     strerror(errno));
    }
    closedir(listing);
}

static void rename_all(const struct folder_move *move, int32_t depth)
{
    // The place goes last, so that a move that is cut short is finished by the next run.
    static const char *const folders[] = {"cstore", "quick", "resume", "styles", "places"};
    DIR *listing = !move->only && depth < DEEPEST_SUBFOLDER ? opendir(move->to.text) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const struct folder_move inner = {move->saves,
                                          path_format("%s/%s", move->from.text, entry->d_name),
                                          path_format("%s/%s", move->to.text, entry->d_name), NULL};
        if (entry->d_name[0] != '.' && file_kind(inner.to.text) == S_IFDIR)
            rename_all(&inner, depth + 1);
    }
    if (listing)
        closedir(listing);
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        rename_in(move, folders[i]);
}

// The subfolders of an archive are known only from its members.
static void rename_in_archive(const struct folder_move *move)
{
    const struct host_settings *settings = move->saves->sandbox->settings;
    const struct archive *archive = settings->archive;
    const struct path folder = archive_locate(archive, settings->cart_path, "..");
    struct path last = {""};
    for (size_t i = 0; i < archive->count; i++) {
        const char *name = member_name_in(&archive->members[i], folder.text);
        if (!name || !strchr(name, '/'))
            continue;
        const struct path below = path_format("%.*s", (int)(path_name(name) - 1 - name), name);
        const struct folder_move inner = {move->saves,
                                          path_format("%s/%s", move->from.text, below.text),
                                          path_format("%s/%s", move->to.text, below.text), NULL};
        if (strcmp(below.text, last.text) != 0)
            rename_all(&inner, DEEPEST_SUBFOLDER);
        last = below;
    }
}

static struct path read_place(const struct save_cache *saves, const char *label)
{
    struct file_contents file;
    struct problem ignored;
    if (!file_read(sandbox_data_path(saves->sandbox, path_format("places/%s", label).text).text,
                   &file, &ignored))
        return (struct path){""};
    const struct path place = path_format("%.*s", (int)file.size, (const char *)file.bytes);
    file_contents_free(&file);
    return place;
}

// The folder that held a cart of the same name and checksum, and no longer does; or "".
static struct path find_old_folder(const struct save_cache *saves, const char *name,
                                   const char *sum)
{
    struct path found = {""};
    DIR *listing = opendir(sandbox_data_path(saves->sandbox, "places").text);
    if (!listing)
        return found;
    for (const struct dirent *entry; !found.text[0] && (entry = readdir(listing));) {
        if (strncmp(entry->d_name, name, strlen(name)) != 0)
            continue;
        const struct path place = read_place(saves, entry->d_name);
        const char *folder = place.text + SUM_LENGTH;
        if (strncmp(place.text, sum, SUM_LENGTH) == 0 &&
            strcmp(cart_storage_name_in(folder, name).text, entry->d_name) == 0 &&
            !file_may_exist(path_format("%s/%s", folder, name).text))
            found = path_format("%s", folder);
    }
    closedir(listing);
    return found;
}

// Whether the last run that 0.1.0 kept under `label` was one of the first cart.
static bool has_run_of_cart(struct system_host *system, const char *label)
{
    const struct path run =
        sandbox_data_path(&system->sandbox, path_format("resume/%s.txt", label).text);
    struct problem ignored;
    struct cart *cart =
        file_kind(run.text)
            ? cart_loader_open(&system->saves, system->sandbox.settings->cart_path, &ignored)
            : NULL;
    const bool fits = cart && !resume_obstacle(system, cart, run.text);
    cart_free(cart);
    return fits;
}

// 0.1.0 noted no places, but its list of recent carts has their folders.
static struct path find_old_folder_in_recent(struct system_host *system, const char *name)
{
    struct path found = {""};
    struct file_contents recent = recent_read(system->sandbox.settings);
    struct lines lines = lines_of(recent.bytes, recent.size);
    for (struct span line; !found.text[0] && lines_next(&lines, &line);) {
        const struct path path = path_format("%.*s", (int)line.length, line.text);
        if (path.text[0] != '/' || strcmp(path_name(path.text), name) != 0 ||
            file_may_exist(path.text))
            continue;
        const struct path folder =
            path_format("%.*s", (int)(line.length - strlen(name) - 1), path.text);
        if (has_run_of_cart(system, cart_storage_name_in(folder.text, name).text))
            found = folder;
    }
    file_contents_free(&recent);
    return found;
}

void moved_game_follow(struct system_host *system)
{
    const struct save_cache *saves = &system->saves;
    const struct sandbox *sandbox = saves->sandbox;
    const char *path = sandbox->settings->cart_path, *name = path_name(path);
    struct file_contents cart;
    struct problem ignored; // a data folder that cannot be written is reported by the first save
    if (!may_keep_runs(sandbox) || sandbox->settings->piped_cart ||
        !sandbox_has_file(sandbox, path) || !sandbox_read(sandbox, path, &cart, &ignored))
        return;
    const struct path place =
        path_format("%08lx %s", crc32_z(0, cart.bytes, cart.size), sandbox->folder.text);
    file_contents_free(&cart);

    const struct path label = cart_storage_name(sandbox, path);
    const struct path noted = read_place(saves, label.text);
    if (strcmp(noted.text, place.text) == 0)
        return;
    struct folder_move move = {saves, .to = sandbox->folder};
    if (!noted.text[0])
        move.from = find_old_folder(saves, name, place.text);
    if (!noted.text[0] && !move.from.text[0])
        move.from = find_old_folder_in_recent(system, name);
    if (move.from.text[0]) {
        move.only = file_kind(move.from.text) ? name : NULL;
        if (sandbox->settings->archive && !move.only)
            rename_in_archive(&move);
        rename_all(&move, 0);
    }
    const struct path file =
        sandbox_data_path(saves->sandbox, path_format("places/%s", label.text).text);
    if (file_make_folders(file.text, &ignored))
        file_append(file.text, place.text, strlen(place.text), true, &ignored);
}
