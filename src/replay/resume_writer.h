// Writes the run being played to a file in resume/. The file is made once there is a frame to put
// in it, never in the place of another, and is locked for as long as it is written.
#ifndef TP8_REPLAY_RESUME_WRITER_H
#define TP8_REPLAY_RESUME_WRITER_H

#include "host/system_host.h"
#include "replay/recording_file.h"
#include "replay/resume_list.h"

// Set `system`, and zero the rest. Each function tells the log if it fails.
struct resume_writer {
    struct system_host *system;
    struct recording_file file;
    struct kept_run source; // the run that this one continues; without a name if there is none
    bool replaces_source;
    bool is_long; // room has been made for it as a long run
    bool has_ended, is_outdated;
};

// Whether the file is still to follow the run.
bool resume_writer_is_wanted(const struct resume_writer *writer);

void resume_writer_update(struct resume_writer *writer, const struct recording *recording,
                          const struct recording_end *end);

// The last update, for a recording that is full while the game goes on.
void resume_writer_end(struct resume_writer *writer, const struct recording *recording,
                       const struct recording_end *end);

// Call it after each frame, before the saves are written. A file that has ended is marked as
// outdated by the next save, since resuming it would lead the game to save older progress.
void resume_writer_watch_saves(struct resume_writer *writer);

// Leaves the file as it is, and goes on in a new one. If `replaces_source`, the source is deleted
// once the new file is safely on the disk.
void resume_writer_continue(struct resume_writer *writer, const struct kept_run *source,
                            bool replaces_source);

void resume_writer_close(struct resume_writer *writer);

#endif
