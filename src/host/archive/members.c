#include "host/archive/members.h"

#include <stdlib.h>
#include <string.h>

#include "host/files.h"

uint8_t *archive_allocate(struct archive *archive, size_t size, struct problem *problem)
{
    if (size > ARCHIVE_SIZE_LIMIT - archive->unpacked_size) {
        problem_set(problem, "unpacked, it is larger than the limit of %d MiB",
                    ARCHIVE_SIZE_LIMIT >> 20);
        return NULL;
    }
    archive->unpacked_size += size;
    uint8_t *bytes = malloc(size ? size : 1);
    if (!bytes)
        problem_set(problem, "out of memory");
    return bytes;
}

bool archive_add(struct archive *archive, struct file_contents file, enum member_role role,
                 struct problem *problem)
{
    if (!archive->members)
        archive->members = malloc(ARCHIVE_MEMBER_LIMIT * sizeof *archive->members);
    if (archive->members && file.path && archive->count < ARCHIVE_MEMBER_LIMIT) {
        archive->members[archive->count++] = (struct member){file, role};
        return true;
    }
    file_contents_free(&file);
    if (archive->count < ARCHIVE_MEMBER_LIMIT)
        problem_set(problem, "out of memory");
    else
        problem_set(problem, "more than the limit of %d files", ARCHIVE_MEMBER_LIMIT);
    return false;
}

// An export has no folders, though a name may still have the one that its author typed.
uint8_t *archive_add_exported(struct archive *archive, const char *export_path, const char *name,
                              size_t index, struct problem *problem)
{
    if (index >= EXPORT_CART_LIMIT) {
        problem_set(problem, "an export with more than the limit of %d carts", EXPORT_CART_LIMIT);
        return NULL;
    }
    uint8_t *bytes = archive_allocate(archive, EXPORT_CART_SIZE, problem);
    if (!bytes)
        return NULL;
    const struct path portable = path_with_slashes(name);
    name = path_name(portable.text);
    const struct path path = path_format("%s/%s%s", export_path, name[0] ? name : "untitled",
                                         path_names_cart(name) ? "" : ".p8");
    const struct file_contents file = {strdup(path.text), bytes, EXPORT_CART_SIZE};
    const enum member_role role = index == 0 ? MEMBER_FIRST_OF_EXPORT : MEMBER_REST_OF_EXPORT;
    return archive_add(archive, file, role, problem) ? bytes : NULL;
}

// An export may list its first cart again.
static int by_path(const void *first, const void *second)
{
    const struct member *a = first, *b = second;
    const int order = strcmp(a->file.path, b->file.path);
    return order ? order : (int)a->role - (int)b->role;
}

void archive_sort(struct archive *archive)
{
    if (archive->count > 0)
        qsort(archive->members, archive->count, sizeof *archive->members, by_path);
}

void archive_free(struct archive *archive)
{
    for (size_t i = 0; i < archive->count; i++)
        file_contents_free(&archive->members[i].file);
    free(archive->members);
    *archive = (struct archive){0};
}

bool archive_covers(const struct archive *archive, const char *path)
{
    return archive && path_is_within(path, archive->path.text);
}

bool archive_is_above(const struct archive *archive, const char *path)
{
    return archive_covers(archive, path) && path[strlen(archive->path.text)];
}

struct path archive_locate(const struct archive *archive, const char *folder, const char *name)
{
    const size_t top = strlen(archive->path.text);
    struct path steps = path_format("%s/%s", folder + top, path_with_slashes(name).text);
    struct path path = archive->path;
    size_t length = top;
    char *rest;
    for (const char *step = strtok_r(steps.text, "/", &rest); step;
         step = strtok_r(NULL, "/", &rest)) {
        if (strcmp(step, "..") == 0) {
            while (length > top && path.text[--length] != '/')
                continue;
        } else if (strcmp(step, ".") != 0) {
            if (length + 1 + strlen(step) >= sizeof path.text)
                return (struct path){""};
            length += (size_t)snprintf(path.text + length, sizeof path.text - length, "/%s", step);
        }
    }
    path.text[length] = '\0';
    return path;
}

const struct member *archive_find(const struct archive *archive, const char *path)
{
    for (size_t i = 0; i < archive->count; i++)
        if (strcmp(archive->members[i].file.path, path) == 0)
            return &archive->members[i];
    return NULL;
}

const char *member_name_in(const struct member *member, const char *folder)
{
    const char *path = member->file.path;
    return path_is_within(path, folder) && path[strlen(folder)] ? path + strlen(folder) + 1 : NULL;
}

bool archive_read(const struct archive *archive, const char *path, struct file_contents *file,
                  struct problem *problem)
{
    const struct member *member = archive_find(archive, path);
    if (!member)
        return problem_set_at(problem, path, 0, "no such file in the archive");
    const size_t size = member->file.size;
    if (!file_is_within_limit(path, size, CART_FILE_LIMIT, problem))
        return false;
    *file = (struct file_contents){strdup(path), malloc(size + 1), size};
    if (file->path && file->bytes) {
        memcpy(file->bytes, member->file.bytes, size);
        return true;
    }
    file_contents_free(file);
    return problem_set(problem, "out of memory");
}
