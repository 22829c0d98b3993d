// The two files that follow a timeline's recording: that of --record, and the run kept for
// resuming.
#ifndef TP8_REPLAY_RECORDING_OUTPUTS_H
#define TP8_REPLAY_RECORDING_OUTPUTS_H

#include "replay/resume_writer.h"
#include "replay/timeline.h"

// All zeroes is not open, and may be closed all the same.
struct recording_outputs {
    struct timeline *timeline;
    struct recording_file record_file;
    struct resume_writer resume_writer;
    bool record_failed;
};

// `record_path` may be NULL.
bool recording_outputs_open(struct recording_outputs *outputs, struct timeline *timeline,
                            const char *record_path, struct problem *problem);

// Brings the files up to the present.
void recording_outputs_update(struct recording_outputs *outputs);

// Call it after each frame. If the recording is full, the files end with the last frame that
// fitted.
void recording_outputs_end_if_full(struct recording_outputs *outputs);

// False if the file of --record is incomplete. It may rewind the timeline.
bool recording_outputs_close(struct recording_outputs *outputs);

#endif
