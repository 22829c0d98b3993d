// The file in resume/ that follows the run being played. It is made once there is a frame to put in
// it, never in the place of another, and is locked for as long as it is written.
#ifndef TP8_PLAYER_TIME_RUN_FILE_H
#define TP8_PLAYER_TIME_RUN_FILE_H

#include "player/time/run_list.h"
#include "player/time/tape_file.h"
#include "player/world.h"

// Set `world`, and zero the rest. Each function tells the journal if it fails.
struct run_file {
    struct world *world;
    struct tape_file file;
    struct kept_run source; // the run that this one continues; without a name if there is none
    bool replaces_source;
    bool is_long; // room has been made for it as a long run
    bool has_ended, is_outdated;
};

// Whether the file is still to follow the run.
bool run_file_is_wanted(const struct run_file *run);

void run_file_update(struct run_file *run, const struct tape *tape, const struct ending *ending);

// The last update, for a tape that is full while the game goes on.
void run_file_end(struct run_file *run, const struct tape *tape, const struct ending *ending);

// Call it after each frame, before the saves are written. A file that has ended is marked as
// outdated by the next save, since resuming it would lead the game to save older progress.
void run_file_watch_saves(struct run_file *run);

// Leaves the file as it is, and goes on in a new one. If `replaces_source`, the source is deleted
// once the new file is safely on the disk.
void run_file_continue(struct run_file *run, const struct kept_run *source, bool replaces_source);

void run_file_close(struct run_file *run);

#endif
