// A file that follows a tape as it grows and is wound back. After each update it is a whole
// recording, so a run that is killed leaves one too.
#ifndef TP8_PLAYER_TIME_TAPE_FILE_H
#define TP8_PLAYER_TIME_TAPE_FILE_H

#include "player/files.h"
#include "player/time/tape.h"

// Where on its tape a recording ends.
struct ending {
    size_t offset;
    int64_t frames;
    bool is_checked; // `check` is to vouch for the last frame
    struct entry check;
};

// All zeroes is no file, which may be updated and closed all the same.
struct tape_file {
    struct path path;
    FILE *stream;
    bool is_regular; // anything else, such as a pipe, is written only when it is closed
    size_t agreed;   // how much of the tape it is known to have
};

bool tape_file_open(struct tape_file *file, const char *path, struct problem *problem);

// Says that the tape is no longer what it was from `offset` on.
void tape_file_doubt(struct tape_file *file, size_t offset);

// After an update that fails, with errno set, the next one writes what is missing.
bool tape_file_update(struct tape_file *file, const struct tape *tape, const struct ending *ending);
bool tape_file_close(struct tape_file *file, const struct tape *tape, const struct ending *ending,
                     struct problem *problem);

// Writes a recording all at once, as file_replace() does.
bool tape_file_replace(const char *path, const struct tape *tape, const struct ending *ending,
                       struct problem *problem);

#endif
