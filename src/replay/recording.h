// A recording in memory, as the text that its file has: entries in order of frame, a line each.
#ifndef TP8_REPLAY_RECORDING_H
#define TP8_REPLAY_RECORDING_H

#include "base/controls.h"
#include "replay/recording_format.h"

#define RECORDING_TITLE "tp8 recording " // followed by the version, which is 1 or 2

enum { RECORDING_LIMIT = 16 << 20 };

// The controls and the state values that the entries so far have set.
struct recorded_state {
    struct controls controls;
    struct state_value {
        bool known;
        int64_t values[ENTRY_VALUES];
    } states[STATE_KINDS];
};

// A place between two frames, and all that it takes to read or write on from there.
struct recording_position {
    size_t offset;
    struct recorded_state current;
};

struct recording {
    char *text; // NULL if the recording is not open
    struct recording_position end;
    bool is_version_1;
    bool full; // an entry did not fit, and no more are taken
};

// False for want of memory.
bool recording_open(struct recording *recording);
void recording_close(struct recording *recording);

void recording_write(struct recording *recording, const struct entry *entry);

// These write only what differs from the recorded state. Write the controls once in every frame.
void recording_write_controls(struct recording *recording, int64_t frame,
                              const struct controls *controls);
void recording_write_state(struct recording *recording, const struct entry *entry);

// Reads a recording a frame at a time. Set `recording`, `next` and `delay`, and zero the rest.
struct playback {
    const struct recording *recording;
    struct recording_position next;
    int64_t delay;               // each entry is taken to be for a frame this much later
    size_t answers[ENTRY_KINDS]; // where to look for the next of each kind in this frame
};

// Takes in the entries up to and including those of `frame`.
void playback_advance(struct playback *playback, int64_t frame);

// Fills in the frame's next entry of the kind that `entry` has, if there is one.
bool playback_answer(struct playback *playback, struct entry *entry);

#endif
