// Which carts the user has played, and which are favourites. A kiosk has neither.
//
// tp8 keeps its favourites in favourite_carts.txt in the data folder, the latest first: a line is a
// path, or "#id" and a title. It also reads those of PICO-8, in favourites.txt, but leaves them be.
#ifndef TP8_APP_PICKER_MARKS_H
#define TP8_APP_PICKER_MARKS_H

#include "app/picker/item.h"
#include "host/path.h"
#include "host/settings.h"

// The items are in the order of their paths, and the `rank` of each is its place in the list.
struct marks {
    struct path data_folder; // its real path; "" if nothing is kept
    struct items played, favourites;
};

// `marks` is all zeroes, or has been read before.
void marks_read(struct marks *marks, const struct host_settings *host);
void marks_free(struct marks *marks);

// Adds the carts that a file of any of those kinds names, and frees the file.
void marks_add_lines(const struct marks *marks, struct items *list, struct file_contents file);

// The mark of an item in one of the two lists, or NULL.
const struct item *marks_find(const struct items *list, const struct item *item);

// The path of a cart of the BBS if it has been downloaded, or else "#id".
struct path marks_path_of_id(const struct marks *marks, const struct bbs_id *id);

// Writes the file. Read the marks again afterwards.
bool marks_toggle_favourite(const struct marks *marks, const struct item *item,
                            struct problem *problem);

#endif
