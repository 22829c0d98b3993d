// The files in the data folder that hold a game's progress. They live in memory, and in an
// ordinary run are also read from the disk at first and written back soon after they change.
#ifndef TP8_PLAYER_STORE_H
#define TP8_PLAYER_STORE_H

#include <stdint.h>

#include "base/clock.h"
#include "player/journal.h"
#include "player/sandbox.h"

enum { STORE_LIMIT = 128 }; // files in one run

struct stored {
    char *name; // within the data folder
    uint8_t *bytes;
    size_t size;
    bool exists, changed;
    bool damaged; // then it is never written
};

struct store {
    const struct sandbox *sandbox;
    struct journal *journal;
    struct stored files[STORE_LIMIT];
    size_t count;
    micros last_write;
};

// Whether some bytes are what such a file should hold.
typedef bool store_check(const uint8_t *bytes, size_t size);

// NULL if there is no such file. One that fails the check is reported and left alone, and NAME.new
// stands in for it.
const struct stored *store_get(struct store *store, const char *name, store_check *check);
void store_put(struct store *store, const char *name, store_check *check, const void *bytes,
               size_t size);

// Call it after each frame: it writes what has changed, twice a second at most.
void store_tick(struct store *store);

// Writes what has changed. False if any of it could not be written.
bool store_flush(struct store *store);

void store_free(struct store *store);

#endif
