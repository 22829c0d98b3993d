// Resumes an earlier run by replaying its recording, a slice at a time so that progress can be
// shown. A quick save that is only on the disk is loaded in the same way.
#ifndef TP8_REPLAY_RESUME_H
#define TP8_REPLAY_RESUME_H

#include "base/clock.h"
#include "replay/input_script.h"
#include "replay/recording_outputs.h"

// How resuming or loading went, for the user.
struct load_outcome {
    struct message message; // empty while there is nothing to tell
    bool is_resuming;       // rather than loading a quick save
    bool has_failed;
    bool has_jumped;   // the game is at another frame than it was
    bool has_replayed; // which took a replay
};

// All zeroes is a replay that is not under way.
struct resume {
    struct recording_outputs *outputs; // and so the timeline
    bool under_way;
    struct kept_run run; // that is being resumed
    struct script script;
    struct playback playback;
    game_time last_verified;
    struct saved_state fallback; // the game that was being played, if any, until this succeeds
    struct load_outcome outcome;
};

// Each either gets under way, or has its outcome at once.
void resume_last_run(struct resume *resume, struct recording_outputs *outputs);
void resume_quick_save(struct resume *resume, struct recording_outputs *outputs);

// Replays until it has finished or the clock reaches `deadline`. Returns the percentage done.
int32_t resume_proceed(struct resume *resume, micros deadline);

// For a game that ends while a replay may be under way. The replayed file stays as it is.
void resume_abandon(struct resume *resume);

#endif
