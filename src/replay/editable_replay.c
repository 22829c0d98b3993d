#include "replay/editable_replay.h"

#include <zlib.h>

#include "os/quit_check.h"

static uint32_t checksum_of(const struct console *console)
{
    const struct machine *machine = runtime_machine(console->runtime);
    const uLong seed = (uLong)runtime_error(console->runtime)->place.line << 2 | console->status;
    return (uint32_t)crc32_z(seed, machine->ram, sizeof machine->ram);
}

void editable_replay_begin(struct editable_replay *replay, struct timeline *timeline)
{
    *replay = (struct editable_replay){timeline, .last_played = timeline->last_played,
                                       .unchanged_until = timeline->unchanged_until,
                                       .checksum = checksum_of(&timeline->console)};
    if (!timeline->recording_is_whole || timeline->is_changed_after_failure ||
        !timeline_save(timeline, &replay->original))
        return;
    replay->under_way = true;
    replay->recording = timeline->recording;
    replay->recording.text = replay->original.text;
    replay->playback.recording = &replay->recording;
    replay->checkpoints = timeline->checkpoints;
    timeline->checkpoints = (struct checkpoints){0};
    timeline->recorder.starts_editable = true;
    timeline_restart(timeline, &replay->playback);
    timeline->recorder.starts_editable = false;
}

static void finish(struct editable_replay *replay)
{
    replay->under_way = false;
    replay->timeline->recorder.source = NULL;
    replay->timeline->recorder.cart_changed = false;
    saved_state_free(&replay->original);
}

void editable_replay_abandon(struct editable_replay *replay)
{
    struct timeline *timeline = replay->timeline;
    if (!replay->under_way)
        return;
    timeline_restore(timeline, &replay->original, 0);
    checkpoints_drop_after(&timeline->checkpoints, 0);
    timeline->checkpoints = replay->checkpoints;
    timeline->last_played = replay->last_played;
    timeline->unchanged_until = replay->unchanged_until;
    finish(replay);
}

static void replay_frame(struct editable_replay *replay, int64_t frames)
{
    struct timeline *timeline = replay->timeline;
    struct console *console = &timeline->console;
    const enum check_result result = timeline_replay(timeline, &replay->playback);
    if (frames - console->frame < RENDERED_FRAMES)
        console_picture(console);
    const bool is_astray = console->frame < frames ? console->status == RUNTIME_FAILED
                                                   : checksum_of(console) != replay->checksum;
    if (is_astray || result == CHECK_FAILED || timeline->recorder.cart_changed ||
        timeline->recording.full || quit_check_has_fired()) {
        editable_replay_abandon(replay);
    } else if (console->frame == frames) {
        checkpoints_drop_after(&replay->checkpoints, 0);
        finish(replay);
    }
}

int32_t editable_replay_proceed(struct editable_replay *replay, micros deadline)
{
    const int64_t frames = replay->under_way ? replay->original.checkpoint->console.frame : 0;
    while (replay->under_way && clock_now() < deadline)
        replay_frame(replay, frames);
    return replay->under_way ? (int32_t)(100 * replay->timeline->console.frame / frames) : 100;
}
