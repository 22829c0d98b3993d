// The folders that the picker has come across, and the carts in them. Listing a folder opens no
// file: each cart is read when it is first wanted, so the size of the folder hardly matters.
#ifndef TP8_APP_PICKER_CATALOGUE_H
#define TP8_APP_PICKER_CATALOGUE_H

#include "app/picker/item.h"
#include "host/archive/archive.h"
#include "host/files.h"
#include "os/file_version.h"

// A zip of several games is one too. So are the first screen and the downloads, whose items are
// filled in by hand and whose paths are only names.
struct folder {
    char *real_path, *path; // the second is the way that it was first reached
    struct items items;
    size_t read_count; // so many items from the first have been read
    struct file_version listed_version;
    bool is_archive;
    bool is_flat;             // it shows the carts of its subfolders in their place
    struct folder *came_from; // while it is open, or one below it is
    uint32_t visit;           // the last walk that reached it
};

// Set the paths, and zero the rest.
struct catalogue {
    struct path boundary;    // links that lead out of this real path are left out; or ""
    struct path data_folder; // for the titles of downloaded carts; or ""
    void *folders;           // a tree of tsearch(), by their real paths
    struct archive archive;  // the last that was read as a folder
};

void catalogue_close(struct catalogue *catalogue);

// The one folder with that real path, or NULL if there is no memory.
struct folder *catalogue_folder(struct catalogue *catalogue, const char *real_path,
                                const char *path);
struct folder *catalogue_folder_of(struct catalogue *catalogue, const struct item *item);

// Lists a folder. If it has changed since it was last listed, its old items are freed.
bool catalogue_list(struct catalogue *catalogue, struct folder *folder, struct problem *problem);

// The path to play it by.
struct path catalogue_path(const struct item *item);

// Reads an item's cart without its includes, or returns NULL. The caller frees it.
struct cart *catalogue_load(struct catalogue *catalogue, struct item *item,
                            struct problem *problem);

// Finds what it is, and its title and author, unless that has been done.
void catalogue_read(struct catalogue *catalogue, struct item *item);

#endif
