// Makes a run editable, by replaying it from its start on code that is compiled so; see
// prompt_make_editable(). If the replay does not end as the run did, the run stays as it was.
#ifndef TP8_REPLAY_EDITABLE_REPLAY_H
#define TP8_REPLAY_EDITABLE_REPLAY_H

#include "base/clock.h"
#include "replay/timeline.h"

// All zeroes is a replay that is not under way.
struct editable_replay {
    struct timeline *timeline;
    bool under_way;
    struct recording recording; // the text is `original`'s
    struct playback playback;

    // The run as it was.
    struct saved_state original;
    struct checkpoints checkpoints;
    game_time last_played, unchanged_until;
    uint32_t checksum;
};

// It does not get under way if the recording is not whole, or memory is short.
void editable_replay_begin(struct editable_replay *replay, struct timeline *timeline);

// Replays until it has finished or the clock reaches `deadline`. Returns the percentage done.
int32_t editable_replay_proceed(struct editable_replay *replay, micros deadline);

// Goes back to the run as it was, if the replay is under way.
void editable_replay_abandon(struct editable_replay *replay);

#endif
