// The snapshots that a run can be rewound to. They are few: any frame between two is reached by
// replaying the recording from the earlier, so one is added only when that would begin to take
// long.
#ifndef TP8_REPLAY_CHECKPOINTS_H
#define TP8_REPLAY_CHECKPOINTS_H

#include "replay/console.h"
#include "replay/recording.h"
#include "runtime/snapshot.h"

struct checkpoint {
    struct snapshot *snapshot;
    struct console console;
    struct recording_position position;
    size_t size; // in bytes, once it is among the checkpoints
};

// NULL for want of memory.
struct checkpoint *checkpoint_take(const struct console *console,
                                   const struct recording_position *position);
void checkpoint_restore(const struct checkpoint *checkpoint, struct console *console);
void checkpoint_free(struct checkpoint *checkpoint);

enum { MOST_CHECKPOINTS = 64 };

// All zeroes is an empty list.
struct checkpoints {
    struct checkpoint *list[MOST_CHECKPOINTS]; // the oldest first
    size_t count, size;
    int64_t copied_ns;   // the CPU time that taking the last checkpoint cost
    int64_t due_ns;      // the CPU time at which the next will be worth its cost
    game_time next_poll; // of the CPU clock, which is slow to read
};

// Adds a checkpoint of the present, if there is room. Call the second after each frame.
void checkpoints_add(struct checkpoints *checkpoints, const struct console *console,
                     const struct recording_position *position);
void checkpoints_add_if_due(struct checkpoints *checkpoints, const struct console *console,
                            const struct recording_position *position);

// Drops the checkpoints after `time`, except the oldest, and returns the last that is left.
const struct checkpoint *checkpoints_go_back(struct checkpoints *checkpoints, game_time time);
void checkpoints_drop_after(struct checkpoints *checkpoints, game_time time);

#endif
