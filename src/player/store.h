// The files in the data folder that hold a game's progress. They live in memory, and in an
// ordinary run also on the disk. Only the bytes that this run has written replace those on the
// disk, so that neither a rewind nor a second tp8 undoes the rest.
#ifndef TP8_PLAYER_STORE_H
#define TP8_PLAYER_STORE_H

#include <stdint.h>

#include "base/clock.h"
#include "player/journal.h"
#include "player/sandbox.h"

enum { STORE_LIMIT = 128 }; // files in one run

// How a file holds its data. Where there is no file, the data is all zeroes.
struct store_format {
    size_t data_size, file_size;
    bool (*decode)(const struct cart_file *file, uint8_t *data); // false if it is damaged
    void (*encode)(const uint8_t *data, uint8_t *bytes);
    bool keeps_zeroes; // writing nothing but zeroes is enough to create a file
};

struct stored {
    char *name; // within the data folder
    const struct store_format *format;
    uint8_t *data;
    bool *unsaved; // for each byte of the data
    bool exists, has_unsaved;
    bool damaged;       // then it is never written
    bool backup_is_due; // before the file next changes
};

struct store {
    const struct sandbox *sandbox;
    struct journal *journal;
    struct stored files[STORE_LIMIT];
    size_t count;
    micros last_write;
    bool has_gone_back; // in time, so that what it saves may be older than what is on the disk
    bool has_failed;    // to keep something, for good
};

// Scripted runs and --kiosk keep saves in memory only.
bool store_is_on_disk(const struct store *store);

// The data, or NULL if there is no such file. One that is damaged is reported and left alone, and
// NAME.new stands in for it.
const uint8_t *store_get(struct store *store, const char *name, const struct store_format *format);

// The same, but it looks at the disk again, for what another tp8 has saved meanwhile.
const uint8_t *store_get_latest(struct store *store, const char *name,
                                const struct store_format *format);

// Takes those bytes of `data` that are marked as `written`.
void store_put(struct store *store, const char *name, const struct store_format *format,
               const uint8_t *data, const bool *written);

// Has a file, or every file, copied to BACKUP_FOLDER before it next changes.
#define BACKUP_FOLDER "replaced"
void store_back_up(struct store *store, const char *name, const struct store_format *format);
void store_go_back(struct store *store);

// Call it after each frame: it writes what has changed, twice a second at most.
void store_tick(struct store *store);

// Writes what has changed. False if any of it could not be written.
bool store_flush(struct store *store);

void store_free(struct store *store);

#endif
