#include "host/sandbox.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "host/bbs_cache.h"

struct path sandbox_data_folder(const struct host_settings *settings)
{
    return settings->home ? path_format("%s", settings->home)
                          : path_xdg("XDG_DATA_HOME", ".local/share");
}

bool sandbox_init(struct sandbox *sandbox, const struct host_settings *settings,
                  struct problem *problem)
{
    *sandbox = (struct sandbox){.settings = settings, .data_folder = sandbox_data_folder(settings)};
    // A cart from a pipe is not trusted with whatever folder the user happens to be in.
    const bool has_folder = !settings->piped_cart || settings->allow_writes;
    if (has_folder && !file_real_folder(settings->cart_path, &sandbox->folder))
        return file_fail(settings->cart_path, problem);
    sandbox->root = sandbox->folder;
    return !settings->root_path || realpath(settings->root_path, sandbox->root.text) ||
           file_fail(settings->root_path, problem);
}

const struct file_contents *sandbox_piped_cart(const struct sandbox *sandbox, const char *path)
{
    const struct file_contents *file = sandbox->settings->piped_cart;
    return file && strcmp(path, file->path) == 0 ? file : NULL;
}

static struct path with_checksum(const char *name, const void *bytes, size_t size)
{
    return path_format("%.200s-%08lx", name, crc32_z(0, bytes, size));
}

// A checksum of the folder keeps apart two games that each have a data.p8.
struct path cart_storage_name_in(const char *real_folder, const char *name)
{
    return with_checksum(name, real_folder, strlen(real_folder));
}

struct path cart_storage_name(const struct sandbox *sandbox, const char *path)
{
    const struct file_contents *piped = sandbox_piped_cart(sandbox, path);
    if (piped)
        return with_checksum(path_name(path), piped->bytes, piped->size);
    const struct archive *archive = sandbox->settings->archive;
    struct path folder;
    if (sandbox->settings->piped_cart && archive_covers(archive, path))
        folder = path_format("%08" PRIx32 " %s", archive->piped_checksum, path_folder(path).text);
    else if (!file_real_folder(path, &folder))
        folder = path_folder(path);
    return cart_storage_name_in(folder.text, path_name(path));
}

struct path sandbox_data_path(const struct sandbox *sandbox, const char *name)
{
    return sandbox->data_folder.text[0] ? path_format("%s/%s", sandbox->data_folder.text, name)
                                        : sandbox->data_folder;
}

bool sandbox_has_file(const struct sandbox *sandbox, const char *path)
{
    const struct archive *archive = sandbox->settings->archive;
    return archive_covers(archive, path) ? archive_find(archive, path) != NULL
                                         : file_kind(path) == S_IFREG;
}

bool sandbox_read(const struct sandbox *sandbox, const char *path, struct file_contents *file,
                  struct problem *problem)
{
    const struct archive *archive = sandbox->settings->archive;
    return archive_covers(archive, path) ? archive_read(archive, path, file, problem)
                                         : file_read(path, file, problem);
}

struct path sandbox_locate(const struct sandbox *sandbox, const char *from, const char *name)
{
    const struct host_settings *settings = sandbox->settings;
    const struct path portable = path_with_slashes(name);
    if (archive_covers(settings->archive, from)) {
        const char *neighbour = portable.text[0] == '/' ? settings->cart_path : from;
        return archive_locate(settings->archive, path_folder(neighbour).text, name);
    }
    if (portable.text[0] != '/')
        return path_beside(from, portable.text);
    const struct path rooted = path_format("%s%s", sandbox->root.text, portable.text);
    const bool only_outside = access(rooted.text, F_OK) != 0 && access(portable.text, F_OK) == 0;
    return only_outside ? portable : rooted;
}

// A pipe or a device could keep tp8 waiting for ever.
static bool resolve(const char *path, struct path *real, struct problem *problem)
{
    struct stat status;
    if (!realpath(path, real->text) || stat(real->text, &status) != 0)
        return file_fail(path, problem);
    return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ||
           problem_set_at(problem, path, 0, "not an ordinary file");
}

static bool is_readable(const struct sandbox *sandbox, const struct path *real, const char *path,
                        struct problem *problem)
{
    return path_is_within(real->text, sandbox->root.text) ||
           path_is_within(real->text, sandbox->folder.text) ||
           bbs_cache_id_of(sandbox->data_folder.text, path).text[0] ||
           problem_set_at(problem, path, 0,
                          "outside the cart's folder; -root_path DIR lets it read in DIR");
}

bool sandbox_may_read(const struct sandbox *sandbox, const char *path, struct problem *problem)
{
    struct path real;
    return archive_covers(sandbox->settings->archive, path) ||
           (resolve(path, &real, problem) && is_readable(sandbox, &real, path, problem));
}

static bool is_code(const char *path)
{
    return path_ends_with(path, ".lua") || path_ends_with(path, ".p8");
}

bool sandbox_may_include(const struct sandbox *sandbox, const char *path, const char *name,
                         struct problem *problem)
{
    if (archive_covers(sandbox->settings->archive, path))
        return true;
    struct path real;
    if (!resolve(path, &real, problem))
        return false;
    const bool is_relative = name[0] != '/' && name[0] != '\\';
    const bool is_shared_code = is_relative && is_code(name) && is_code(real.text);
    return (is_shared_code && !sandbox->settings->kiosk) ||
           is_readable(sandbox, &real, path, problem);
}

bool sandbox_may_cstore(const struct sandbox *sandbox, const char *path, struct problem *problem)
{
    struct path folder;
    if (!realpath(path_folder(path).text, folder.text))
        return file_fail(path, problem);
    if (!path_is_within(folder.text, sandbox->folder.text))
        return problem_set_at(problem, path, 0, "not written: it is outside the cart's folder");
    // Hidden files are the ones that other programs obey, such as .profile and .git/config.
    if (path_name(path)[0] == '.' || strstr(folder.text + strlen(sandbox->folder.text), "/."))
        return problem_set_at(problem, path, 0, "not written: it is hidden");

    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT || file_fail(path, problem);
    return S_ISREG(status.st_mode) ||
           problem_set_at(problem, path, 0, "not written: it is not an ordinary file");
}

bool sandbox_may_write(const struct sandbox *sandbox, const char *path, struct problem *problem)
{
    return sandbox_may_cstore(sandbox, path, problem) &&
           (!file_is_same(path, sandbox->settings->cart_path) ||
            problem_set_at(problem, path, 0, "not written: it is the cart itself"));
}
