// The files that a cart makes with printh() and extcmd(). They go under plain names into
// files/CART/ in the data folder, or with --allow-writes into the cart's own folder.
#ifndef TP8_PLAYER_OUTBOX_H
#define TP8_PLAYER_OUTBOX_H

#include <stdint.h>

#include "player/journal.h"
#include "player/sandbox.h"

enum { OUTBOX_BYTE_LIMIT = 16 << 20, OUTBOX_FILE_LIMIT = 256 }; // for each cart, over all its runs

struct outbox {
    const struct sandbox *sandbox;
    struct journal *journal;
    bool measured;
    int64_t byte_count, file_count;
    bool has_failed; // to write something
};

// As the function of struct host.
void outbox_log(struct outbox *outbox, const char *name, const char *text, size_t length,
                bool overwrite);

// Writes a picture or a video. An empty name leaves the choice to the outbox.
void outbox_capture(struct outbox *outbox, const char *name, const char *ending, const void *bytes,
                    size_t size);

// The first cart's name, which a game in several carts shares.
struct path outbox_game_name(const struct sandbox *sandbox);

#endif
