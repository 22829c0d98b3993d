// A run with its past. Every frame goes onto a tape, which --record and --resume keep in files, and
// which takes the run back to any earlier frame. The tape always leads to the present: what is
// wound back is cut off.
#ifndef TP8_PLAYER_TIME_TIMELINE_H
#define TP8_PLAYER_TIME_TIMELINE_H

#include "player/time/history.h"
#include "player/time/relay.h"
#include "player/time/run_file.h"
#include "player/time/script.h"
#include "player/time/tape_file.h"

// A moment with all the tape that led to it, so that it outlasts any change to the past.
struct bookmark {
    struct moment *moment; // NULL if there is none
    char *text;
    bool tape_is_whole;
    struct premises premises;
    game_time shared_until; // how long its past has been the timeline's
};

// It must not move while it is open.
struct timeline {
    struct world *world;
    struct console console;
    struct relay relay;

    struct snapshot *blank; // of the runtime before it had a cart
    struct cart *first_cart;
    uint8_t first_rom[CART_ROM_SIZE]; // as its file has it

    struct script input; // --input
    struct playback input_playback;
    bool input_astray;

    struct tape tape;
    bool tape_is_whole; // it has never been full, so it starts with the first frame
    struct tape_file record_file;
    struct run_file run_file;
    bool record_failed;
    struct ending before_frame; // where they end if the last frame cannot go into them

    bool can_rewind;
    struct history history;
    struct bookmark quick_save;
    game_time last_played; // the end of the last frame that ran the cart's code without failing
};

// Readies all but the cart, and returns an exit status. Close the timeline even if this fails.
int timeline_open(struct timeline *timeline, struct world *world, struct problem *problem);

// Takes over the run's first cart, and opens the file of --record.
bool timeline_insert(struct timeline *timeline, struct cart *cart, struct problem *problem);

// False if a file is incomplete, or the run differed from the recording that it was given.
bool timeline_close(struct timeline *timeline);

// As console_play(), but --input replaces `controls`.
size_t timeline_play(struct timeline *timeline, const struct controls *controls, int16_t *samples);

// Whether the cart has failed by a fault of its own.
bool timeline_has_failed(const struct timeline *timeline);

// Brings the files up to the present.
void timeline_write(struct timeline *timeline);

// Goes back to the first frame that ends at `time` or later, or as near to it as history reaches.
void timeline_rewind(struct timeline *timeline, game_time time);

// For a replay of a recording: goes back to before the first frame, to play from `source`, or
// afresh if that is NULL; and plays one frame of it, with no effect on the world.
void timeline_restart(struct timeline *timeline, struct playback *source);
enum verdict timeline_replay(struct timeline *timeline, struct playback *source);

// The first replaces what `bookmark` held, unless it fails for want of memory.
bool timeline_mark(struct timeline *timeline, struct bookmark *bookmark);
void timeline_return(struct timeline *timeline, struct bookmark *bookmark);
void bookmark_free(struct bookmark *bookmark);

// Writes the whole recording so far to a file of its own.
bool timeline_export(const struct timeline *timeline, const char *path, struct problem *problem);

#endif
