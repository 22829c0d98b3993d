// The files in the data folder that hold a game's progress. They live in memory, and in an
// ordinary run also on the disk. Only the bytes that this run has written replace those on the
// disk, so that neither a rewind nor a second tp8 undoes the rest.
#ifndef TP8_HOST_SAVE_CACHE_H
#define TP8_HOST_SAVE_CACHE_H

#include <stdint.h>

#include "base/clock.h"
#include "host/backup.h"
#include "host/log.h"
#include "host/sandbox.h"

enum { SAVE_FILE_LIMIT = 128 }; // files in one run

// How a file holds its data. Where there is no file, the data is all zeroes.
struct save_format {
    size_t data_size, file_size;
    bool (*decode)(const struct file_contents *file, uint8_t *data); // false if it is damaged
    void (*encode)(const uint8_t *data, uint8_t *bytes);
    bool keeps_zeroes; // writing nothing but zeroes is enough to create a file
};

struct save_file {
    char *name; // within the data folder
    const struct save_format *format;
    uint8_t *data;
    bool *unsaved; // for each byte of the data
    bool exists, has_unsaved;
    bool damaged;       // a damaged file is never written
    bool backup_is_due; // the file is to be backed up before it next changes
};

struct save_cache {
    const struct sandbox *sandbox;
    struct log *log;
    struct save_file files[SAVE_FILE_LIMIT];
    size_t count;
    micros last_write;
    bool has_gone_back; // the run has rewound, so may save older progress than the disk has
    bool has_failed;    // something has been lost for good
};

// Scripted runs, and --kiosk without --keep-saves, keep saves in memory only.
bool save_cache_is_on_disk(const struct save_cache *saves);

// A file's data, or NULL if there is no such file. A damaged file is reported and left alone, and
// NAME.new stands in for it.
const uint8_t *save_cache_get(struct save_cache *saves, const char *name,
                              const struct save_format *format);

// The same, but this looks at the disk again, for what another tp8 has saved meanwhile.
const uint8_t *save_cache_get_latest(struct save_cache *saves, const char *name,
                                     const struct save_format *format);

// Takes those bytes of `data` that are marked as `written`.
void save_cache_put(struct save_cache *saves, const char *name, const struct save_format *format,
                    const uint8_t *data, const bool *written);

// Has one file, or after a rewind every file, copied to BACKUP_FOLDER before it next changes.
void save_cache_back_up(struct save_cache *saves, const char *name,
                        const struct save_format *format);
void save_cache_note_rewind(struct save_cache *saves);

// Call it after each frame: it writes what has changed, twice a second at most.
void save_cache_tick(struct save_cache *saves);

// Writes what has changed. False if any of it could not be written.
bool save_cache_flush(struct save_cache *saves);

void save_cache_free(struct save_cache *saves);

#endif
