#include "replay/profiled_frame.h"

static void replay(struct profile *profile, struct timeline *timeline,
                   const struct checkpoint *before)
{
    struct console *console = &timeline->console;
    struct recording_host *recorder = &timeline->recorder;
    struct playback playback = {.recording = &timeline->recording, .next = before->position};
    checkpoint_restore(before, console);
    if (console->frame == 0)
        playback_advance(&playback, 0);
    timeline_connect_recorder(timeline, &playback, true);
    profile_run_frame(profile, console->runtime,
                      recording_host_begin_frame(recorder, console->frame, NULL), console->frame);
    timeline_connect_recorder(timeline, NULL, false);
}

enum check_result profiled_frame_play(struct profile *profile, struct timeline *timeline,
                                      struct playback *source, const struct controls *controls,
                                      int16_t *samples)
{
    struct console *console = &timeline->console;
    struct checkpoint *before = checkpoint_take(console, &timeline->recording.end);
    const enum check_result result = timeline_play(timeline, source, controls, samples);
    const bool can_replay = before && console->prompt_frames == before->console.prompt_frames &&
                            console->status != RUNTIME_FAILED && !timeline->recording.full;
    struct checkpoint *after =
        can_replay ? checkpoint_take(console, &timeline->recording.end) : NULL;
    if (after) {
        const bool cart_changed = timeline->recorder.cart_changed;
        replay(profile, timeline, before);
        checkpoint_restore(after, console);
        timeline->recorder.cart_changed = cart_changed;
    }
    checkpoint_free(before);
    checkpoint_free(after);
    return result;
}
