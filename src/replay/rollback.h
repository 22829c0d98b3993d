// Lets a key act on the frame that was on screen when it was pressed, though it arrives a round
// trip later. The last few frames are provisional: when a key for one of them arrives, they are
// played again from a checkpoint. Their effects and their sound come out only once they are
// settled.
#ifndef TP8_REPLAY_ROLLBACK_H
#define TP8_REPLAY_ROLLBACK_H

#include "base/clock.h"
#include "replay/timeline.h"

enum { LONGEST_REACH = GAME_SECOND / 4, MOST_PROVISIONAL_FRAMES = 15 };

struct provisional_frame {
    struct controls controls;
    game_time start;
    bool is_heard;
    size_t sample_count; // in the rollback's `sound`
};

// Set `timeline`, and zero the rest.
struct rollback {
    struct timeline *timeline;
    game_time reach; // how long a frame stays provisional, if the cart is light enough; or 0

    // `base` is at or before `settled`, and is NULL while no frame is provisional. `next_base`
    // takes its place once that is settled too.
    struct checkpoint *base, *next_base;
    int64_t settled;                                              // the first provisional frame
    struct provisional_frame frames[MOST_PROVISIONAL_FRAMES + 1]; // by frame number, as a ring
    int64_t changed_at[PLAYER_COUNT]; // the last frame in which each player did anything new
    bool must_replay;

    double frame_ns, checkpoint_ns;                        // the CPU time that each has lately cost
    int16_t sound[LONGEST_REACH + 2 * MOST_FRAME_SAMPLES]; // not yet given out, the oldest first
    size_t sound_length;
};

// Allows for a link with this round trip. The reach follows only large changes, since each is a gap
// or a skip in the sound.
void rollback_allow_for(struct rollback *rollback, micros round_trip);

// What each of `players` newly does in `controls`, the next frame's, began `late_frames` earlier.
// It is moved as far back as it can go, and `controls` keeps what is left for the next frame.
void rollback_backdate(struct rollback *rollback, struct controls *controls, uint8_t players,
                       int32_t late_frames);

// Plays a frame, and first any that backdating has changed. `samples`, unless it is NULL, gets the
// sound from `reach` ago. Returns how much of that there is.
size_t rollback_step(struct rollback *rollback, const struct controls *controls, int16_t *samples);

// Settles every frame. Call it before the timeline is saved, moved or closed.
void rollback_settle(struct rollback *rollback);

#endif
