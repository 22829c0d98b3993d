#include "host/archive/zip_reader.h"

#include <stdlib.h>
#include <string.h>

#include "host/archive/binary_export.h"
#include "host/archive/html_export.h"
#include "os/library.h"

bool zip_recognise(const struct file_contents *file)
{
    enum { MARK_SIZE = 4 };
    return file->size >= MARK_SIZE && (memcmp(file->bytes, "PK\3\4", MARK_SIZE) == 0 ||
                                       memcmp(file->bytes, "PK\5\6", MARK_SIZE) == 0); // empty
}

#ifdef HAVE_ZIP_H
#include <zip.h>

// clang-format off
#define LIBZIP_FUNCTIONS(X) \
    X(zip_source_buffer_create) X(zip_source_free) X(zip_open_from_source) X(zip_discard) \
    X(zip_get_num_entries) X(zip_stat_index) X(zip_fopen_index) X(zip_fread) X(zip_fclose) \
    X(zip_strerror)
// clang-format on

struct libzip {
#define DECLARE(name) __typeof__(name) *(name);
    LIBZIP_FUNCTIONS(DECLARE)
};

// Debian 12 gives the number 4 to the library that others number 5.
static bool load_libzip(struct libzip *libzip)
{
    void *library = library_open("zip", 5);
    if (!library)
        library = library_open("zip", 4);
#define FIND(name) &&library_find(library, #name, (void *)&libzip->name)
    return library LIBZIP_FUNCTIONS(FIND);
}

static bool may_be_export(const char *name)
{
    return path_ends_with(name, ".js") || path_ends_with(name, ".html") ||
           path_ends_with(name, ".pod");
}

// macOS adds a hidden file of the same ending for each real one.
static bool is_wanted(const char *name)
{
    return path_name(name)[0] != '.' &&
           (path_names_cart(name) || may_be_export(name) || path_ends_with(name, ".lua") ||
            path_ends_with(name, ".txt"));
}

// A plain .png is as likely to be an icon or a screenshot.
static bool is_cart(const struct file_contents *file)
{
    if (!path_ends_with(file->path, ".png") || path_ends_with(file->path, ".p8.png"))
        return path_names_cart(file->path);
    struct problem ignored;
    struct cart *cart = cart_read(file, NULL, &ignored);
    const bool found = cart != NULL;
    cart_free(cart);
    return found;
}

// Takes over the file.
static bool add_file(struct archive *archive, struct file_contents file, struct problem *problem)
{
    if (!may_be_export(file.path))
        return archive_add(archive, file, is_cart(&file) ? MEMBER_CART : MEMBER_INCLUDE, problem);
    const bool is_read =
        binary_export_recognise(&file)
            ? binary_export_read(archive, &file, problem)
            : !html_export_recognise(&file) || html_export_read(archive, &file, problem);
    file_contents_free(&file);
    return is_read;
}

// libzip tests the checksum only on reading past the end.
static bool unpack(const struct libzip *libzip, zip_t *zip, const zip_stat_t *entry, uint8_t *bytes,
                   struct problem *problem)
{
    zip_file_t *stream = libzip->zip_fopen_index(zip, entry->index, 0);
    if (!stream)
        return problem_set(problem, "cannot unpack %s: %s", entry->name, libzip->zip_strerror(zip));
    uint8_t extra;
    const bool is_whole = libzip->zip_fread(stream, bytes, entry->size) == (int64_t)entry->size &&
                          libzip->zip_fread(stream, &extra, 1) == 0;
    libzip->zip_fclose(stream);
    return is_whole || problem_set(problem, "this zip is damaged, at %s", entry->name);
}

static bool read_entry(struct archive *archive, const struct libzip *libzip, zip_t *zip,
                       uint64_t index, struct problem *problem)
{
    zip_stat_t entry;
    if (libzip->zip_stat_index(zip, index, 0, &entry) != 0)
        return problem_set(problem, "this zip is damaged: %s", libzip->zip_strerror(zip));
    const struct path path = archive_locate(archive, archive->path.text, entry.name);
    if (!archive_is_above(archive, path.text) || !is_wanted(path.text))
        return true;
    const size_t size = entry.size > ARCHIVE_SIZE_LIMIT ? SIZE_MAX : (size_t)entry.size;
    struct file_contents file = {strdup(path.text), archive_allocate(archive, size, problem), size};
    if (!file.path)
        problem_set(problem, "out of memory");
    else if (file.bytes && unpack(libzip, zip, &entry, file.bytes, problem))
        return add_file(archive, file, problem);
    file_contents_free(&file);
    return false;
}

bool zip_read(struct archive *archive, const struct file_contents *file, struct problem *problem)
{
    struct libzip libzip;
    if (!load_libzip(&libzip))
        return problem_set(problem, "to play a zip archive, install libzip, or unpack it first");
    zip_source_t *source = libzip.zip_source_buffer_create(file->bytes, file->size, 0, NULL);
    zip_t *zip = source ? libzip.zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip) {
        libzip.zip_source_free(source);
        return problem_set(problem, "this zip archive is damaged or cut short");
    }
    const uint64_t count = (uint64_t)libzip.zip_get_num_entries(zip, 0);
    bool is_read = count <= ARCHIVE_MEMBER_LIMIT ||
                   problem_set(problem, "more than the limit of %d files", ARCHIVE_MEMBER_LIMIT);
    for (uint64_t i = 0; is_read && i < count; i++)
        is_read = read_entry(archive, &libzip, zip, i, problem);
    libzip.zip_discard(zip);
    return is_read;
}

#else

bool zip_read(struct archive *archive, const struct file_contents *file, struct problem *problem)
{
    (void)archive;
    (void)file;
    return problem_set(problem, "this tp8 was built without libzip; unpack the zip archive first");
}

#endif
