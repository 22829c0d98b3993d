// Decides whether a running game may download a cart that it loads, and has the user watch it come.
#ifndef TP8_APP_PLAY_PART_DOWNLOADS_H
#define TP8_APP_PLAY_PART_DOWNLOADS_H

#include "app/play/ui.h"
#include "base/bbs_id.h"

enum { PART_DOWNLOAD_LIMIT = 64 }; // in one run

// Set `ui`, and zero the rest, for each run.
struct part_downloads {
    struct ui *ui;
    bool is_allowed, is_refused;
    struct bbs_id tried[PART_DOWNLOAD_LIMIT];
    size_t tried_count;
    micros ended_at; // when the user was last kept from the game
};

// Serves struct downloader, with a struct part_downloads as its context.
bool part_download(void *context, const struct sandbox *sandbox, const struct bbs_id *id,
                   struct path *path);

#endif
