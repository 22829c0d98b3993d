// A running console and its past. Every frame is recorded, and the recording and a few checkpoints
// take the run back to any earlier frame. The recording always leads to the present: what is
// rewound is cut off.
#ifndef TP8_REPLAY_TIMELINE_H
#define TP8_REPLAY_TIMELINE_H

#include "replay/checkpoints.h"
#include "replay/recording_file.h"
#include "replay/recording_host.h"

// A frame that is cut short shows the picture before it, so a replay renders its last frames.
enum { RENDERED_FRAMES = 120 };

// The struct must not move while it is open.
struct timeline {
    struct console console;
    struct recording_host recorder;
    struct snapshot *blank; // of the runtime before it had a cart
    struct cart *first_cart;
    uint8_t first_rom[CART_ROM_SIZE]; // as the cart's file has it

    struct recording recording;
    bool recording_is_whole;           // it has never been full, so it starts with the first frame
    struct recording_end before_frame; // where it ends without the last frame
    bool can_rewind;
    struct checkpoints checkpoints;
    game_time last_played; // the end of the last frame that ran the cart's code without failing
    struct reply reply;    // to the last line of the prompt's
    bool is_changed_after_failure; // by the prompt, so that the screen is not as it was recorded

    // Going back in time lowers these two.
    size_t unchanged_length;   // so much of the recording is as it was when its files were written
    game_time unchanged_until; // up to this time, the run is the one in the quick save
};

// A headless run cannot rewind, and is recorded only if it `must_record`. Close the timeline even
// if this fails.
bool timeline_open(struct timeline *timeline, struct system_host *system, bool real_cpu,
                   bool must_record, struct problem *problem);
void timeline_close(struct timeline *timeline);

// Each starts the run: the first takes over the cart, and the second goes back to before the first
// frame. The run is to be played from `source`, or afresh if that is NULL.
void timeline_insert(struct timeline *timeline, struct cart *cart, struct playback *source);
void timeline_restart(struct timeline *timeline, struct playback *source);

// Says where the next frame's answers come from, and whether what it does reaches the system.
void timeline_connect_recorder(struct timeline *timeline, struct playback *source,
                               bool suppresses_effects);

// Plays a frame, as console_play() does. `source`, unless it is NULL, replaces `controls`.
enum check_result timeline_play(struct timeline *timeline, struct playback *source,
                                const struct controls *controls, int16_t *samples);

// Runs a line of the prompt's as a frame of its own. After a failure it takes no frame and is not
// recorded, since the run can go on only from an earlier frame.
void timeline_run_line(struct timeline *timeline, const char *line);

// Plays a frame of `source` with no effect on the system.
enum check_result timeline_replay(struct timeline *timeline, struct playback *source);

// Whether the cart has failed by a fault of its own, rather than been cut short by quitting.
bool timeline_has_failed(const struct timeline *timeline);

// How a file of the recording is to end, if it is written now.
struct recording_end timeline_recording_end(const struct timeline *timeline);

// Empties a recording that is full. From then on it serves only for rewinding.
void timeline_clear_recording(struct timeline *timeline);

// Goes back to the first frame that ends at `time` or later, or as near as the checkpoints reach.
void timeline_rewind(struct timeline *timeline, game_time time);

// Goes back to before `frame`, by way of an earlier checkpoint, to play frames again that have had
// no effect yet. If sound is being heard, `samples` is room to mix it in, so that it has no clicks.
void timeline_roll_back(struct timeline *timeline, const struct checkpoint *checkpoint,
                        int64_t frame, int16_t *samples);

// A checkpoint with all the recording that led to it, so that it outlasts any change to the past.
struct saved_state {
    struct checkpoint *checkpoint; // NULL if nothing is saved
    char *text;
    bool recording_is_whole;
    struct run_settings settings;
};

// Replaces what `state` held, unless it fails for want of memory.
bool timeline_save(const struct timeline *timeline, struct saved_state *state);
void saved_state_free(struct saved_state *state);

// The checkpoints up to `shared_until` stay, so the state's past must be the same until then.
void timeline_restore(struct timeline *timeline, const struct saved_state *state,
                      game_time shared_until);

#endif
