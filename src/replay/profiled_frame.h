// Profiles a frame without changing the run: the frame is played as usual, then replayed under the
// profiler from a checkpoint, and the replay is thrown away.
#ifndef TP8_REPLAY_PROFILED_FRAME_H
#define TP8_REPLAY_PROFILED_FRAME_H

#include "replay/timeline.h"
#include "runtime/profile.h"

// As timeline_play(). The timeline must be recorded. A frame that fails is left out of the profile.
enum check_result profiled_frame_play(struct profile *profile, struct timeline *timeline,
                                      struct playback *source, const struct controls *controls,
                                      int16_t *samples);

#endif
