// Brings a cart into the data folder, by its id on the BBS or by a URL. A download is carried on as
// a request is. Nothing is written until the whole cart has come, and has been read as one.
#ifndef TP8_NETWORK_DOWNLOAD_H
#define TP8_NETWORK_DOWNLOAD_H

#include "base/bbs_id.h"
#include "network/request.h"

enum download_step { DOWNLOAD_URL, DOWNLOAD_DESCRIPTION, DOWNLOAD_CART };

// The struct must not move while it is open.
struct download {
    struct network *network;
    const char *data_folder, *name;
    enum download_step step;
    struct request request;
    struct bbs_id id, revision; // as the user or a page has named it, and as the BBS resolves that
    struct file_contents description;
    struct path path; // of the cart, after PROGRESS_DONE
};

// Whether a name is "#id" or a URL, and not that of a file.
bool download_is_needed_for(const char *name);

// Finds what an earlier download of "#id" or of a URL has left.
bool download_find(const struct network *network, const char *data_folder, const char *name,
                   struct path *path);

// `name` is "#id" or a URL. The arguments must outlive the download.
void download_start(struct download *download, struct network *network, const char *data_folder,
                    const char *name);

// Only the cause of a problem is for the user, since no file is to blame.
enum progress download_continue(struct download *download, struct problem *problem);

void download_close(struct download *download);

#endif
