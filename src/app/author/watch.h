// Notices when files are saved. It looks at them by name a few times a second, which works on any
// file system, and whether an editor writes in place, renames, or removes the file for a moment.
#ifndef TP8_APP_AUTHOR_WATCH_H
#define TP8_APP_AUTHOR_WATCH_H

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"

// All zeroes to begin with.
struct watch {
    struct watched *files;
    size_t count;
    micros next_poll;
    bool is_changing;       // something differed at the last poll
    bool has_changed;       // and then stayed the same for long enough to be whole
    bool has_warned_of_cpu; // since the last save
};

// Call it before reading the file, which need not exist. `context` is the watch.
void watch_add(void *context, const char *path);

// Call it after the cart itself has written a file, so that this is not taken for a save.
void watch_ignore_write(void *context, const char *path);

// Polls the files if it is time to, and returns when it next will be.
micros watch_poll(struct watch *watch, micros now);

void watch_clear(struct watch *watch);

#endif
