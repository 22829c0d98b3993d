// Brings back an earlier run by replaying its recording, a slice at a time so that progress can be
// shown. It serves resuming, and a quick save that was made by another tp8.
#ifndef TP8_PLAYER_TIME_COMEBACK_H
#define TP8_PLAYER_TIME_COMEBACK_H

#include "base/clock.h"
#include "player/time/timeline.h"

// All zeroes is one that is not under way.
struct comeback {
    bool under_way;
    struct path path;
    bool is_resuming;
    struct kept_run run; // the one being resumed
    struct script script;
    struct playback playback;
    game_time last_verified;
    struct bookmark fallback; // the game that is given up for it, if any, until it has succeeded

    // For the user, once it is no longer under way.
    struct message outcome;
    bool has_failed, has_jumped, has_replayed;
};

// Each either gets under way, or has its outcome at once.
void comeback_resume(struct comeback *comeback, struct timeline *timeline);
void comeback_quick_load(struct comeback *comeback, struct timeline *timeline);

// Replays until it has finished or the clock reaches `deadline`. Returns the percentage done.
int32_t comeback_proceed(struct comeback *comeback, struct timeline *timeline, micros deadline);

// For a run that ends while one may be under way. What was being replayed stays on disk as it is.
void comeback_abandon(struct comeback *comeback, struct timeline *timeline);

// As "12:34".
struct clock_face {
    char text[32];
};
struct clock_face clock_face(game_time time);

#endif
