// The files of a zip or of an export, in memory. An archive acts as a folder: a member's path is
// the archive's own and then the member's name, as in game.zip/carts/main.p8.
#ifndef TP8_HOST_ARCHIVE_MEMBERS_H
#define TP8_HOST_ARCHIVE_MEMBERS_H

#include "cart/cart.h"
#include "host/path.h"

enum {
    ARCHIVE_SIZE_LIMIT = 64 << 20, // bytes in its file, and again in all that is unpacked from it
    ARCHIVE_MEMBER_LIMIT = 10000,
    EXPORT_CART_LIMIT = 256,
    EXPORT_CART_SIZE = 0x8000,
};

enum member_role { MEMBER_INCLUDE, MEMBER_CART, MEMBER_FIRST_OF_EXPORT, MEMBER_REST_OF_EXPORT };

struct member {
    struct file_contents file;
    enum member_role role;
};

struct archive {
    struct path path;
    struct member *members; // in the order of their paths, once it is open
    size_t count;
    size_t unpacked_size;
    uint32_t piped_checksum; // of its bytes, if they came from stdin
};

// Counts `size` bytes against the limit, and allocates them; or returns NULL.
uint8_t *archive_allocate(struct archive *archive, size_t size, struct problem *problem);

// Takes over the file, even if it fails.
bool archive_add(struct archive *archive, struct file_contents file, enum member_role role,
                 struct problem *problem);

// Adds cart number `index` of an export. Returns its EXPORT_CART_SIZE bytes to fill, or NULL.
uint8_t *archive_add_exported(struct archive *archive, const char *export_path, const char *name,
                              size_t index, struct problem *problem);

void archive_sort(struct archive *archive);
void archive_free(struct archive *archive);

// Whether `path` leads into the archive, which may be NULL, be there a member or not.
bool archive_covers(const struct archive *archive, const char *path);

// The same, but not for the path of the archive itself.
bool archive_is_above(const struct archive *archive, const char *path);

// The path of `name` in the archive's `folder`, with no "." or "..". It never leads out.
struct path archive_locate(const struct archive *archive, const char *folder, const char *name);

const struct member *archive_find(const struct archive *archive, const char *path);

// The part of a member's path after `folder` and a slash, or NULL if it is not in or below that.
const char *member_name_in(const struct member *member, const char *folder);

// Copies a member, as file_read() does a file.
bool archive_read(const struct archive *archive, const char *path, struct file_contents *file,
                  struct problem *problem);

#endif
