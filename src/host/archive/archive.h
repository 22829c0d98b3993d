// Opens a game that comes as one file of several carts: a zip, an HTML export or a binary export.
#ifndef TP8_HOST_ARCHIVE_ARCHIVE_H
#define TP8_HOST_ARCHIVE_ARCHIVE_H

#include "host/archive/members.h"
#include "host/settings.h"

enum archive_outcome {
    ARCHIVE_NONE, // the path is that of something else, such as a cart
    ARCHIVE_ONE_GAME,
    ARCHIVE_SEVERAL_GAMES, // the problem says how to name one
    ARCHIVE_NO_GAME,       // this and the next are failures
    ARCHIVE_FAILED,
};

// By its name alone, whether a list of games should have this file.
bool archive_is_likely(const char *name);

// By its content.
bool archive_recognise(const struct file_contents *file);

// Opens what `host->cart_path` names: an archive, an export's page or folder, or a cart in an
// archive. For one game, `host` then has the archive and its first cart. Whatever the outcome, the
// caller calls archive_free() when it has finished with `host`.
enum archive_outcome archive_open(struct archive *archive, struct host_settings *host,
                                  struct problem *problem);

// The same for a list of games. For one game, it gives a copy of the first cart's file, whose path
// archive_open() accepts; `first` may be NULL.
enum archive_outcome archive_look(const char *path, struct file_contents *first,
                                  struct problem *problem);

#endif
