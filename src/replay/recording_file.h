// Keeps a file up to date with a recording that grows and is rewound. After each update it is a
// whole recording, so a run that is killed leaves one too.
#ifndef TP8_REPLAY_RECORDING_FILE_H
#define TP8_REPLAY_RECORDING_FILE_H

#include "host/files.h"
#include "replay/recording.h"

// How much of a recording to write, and what its last lines are to say.
struct recording_end {
    size_t offset;
    int64_t frames;
    bool is_checked; // `check` is to be written for the last frame
    struct entry check;
};

// All zeroes is no file, which may be updated and closed all the same.
struct recording_file {
    struct path path;
    FILE *stream;
    bool is_regular;     // anything else, such as a pipe, is written only when it is closed
    size_t valid_length; // so much of the recording is in the file
};

bool recording_file_open(struct recording_file *file, const char *path, struct problem *problem);

// Says that the recording has changed from `offset` on.
void recording_file_invalidate(struct recording_file *file, size_t offset);

// After an update that fails, with errno set, the next one writes what is missing.
bool recording_file_update(struct recording_file *file, const struct recording *recording,
                           const struct recording_end *end);
bool recording_file_close(struct recording_file *file, const struct recording *recording,
                          const struct recording_end *end, struct problem *problem);

// Writes a recording all at once, as file_replace() does.
bool recording_file_replace(const char *path, const struct recording *recording,
                            const struct recording_end *end, struct problem *problem);

#endif
