#include "replay/timeline.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "host/cstore_overlay.h"
#include "os/quit_check.h"

// A frame that is cut short shows the picture before it, so a replay renders its last frames.
enum { RENDERED_BEFORE_ARRIVAL = 2 * GAME_SECOND };

// A long rewind leaves a checkpoint this far before its end, since a held key will rewind further.
enum { EXTRA_CHECKPOINT_DISTANCE = 5 * GAME_SECOND };

static struct save_cache *saves_of(const struct timeline *timeline)
{
    return &timeline->recorder.system->saves;
}

bool timeline_open(struct timeline *timeline, struct system_host *system, bool real_cpu,
                   bool must_record, struct problem *problem)
{
    timeline->can_rewind = !system->sandbox.settings->headless;
    recording_host_open(&timeline->recorder, system, real_cpu);
    timeline->console.runtime = runtime_new(&timeline->recorder.host, CPU_SCRIPTED, problem);
    if (!timeline->console.runtime)
        return false;
    runtime_machine(timeline->console.runtime)->print_log.is_kept = timeline->can_rewind;
    if (!timeline->can_rewind && !must_record)
        return true;
    timeline->blank = snapshot_take(timeline->console.runtime);
    return (timeline->blank && recording_open(&timeline->recording)) ||
           problem_set(problem, "out of memory");
}

void timeline_close(struct timeline *timeline)
{
    checkpoints_drop_after(&timeline->checkpoints, 0);
    snapshot_free(timeline->blank);
    runtime_free(timeline->console.runtime);
    cart_free(timeline->first_cart);
    recording_close(&timeline->recording);
    recording_host_close(&timeline->recorder);
}

// A rewind replays the timeline's own recording, and so writes nothing to it.
void timeline_connect_recorder(struct timeline *timeline, struct playback *source,
                               bool suppresses_effects)
{
    const bool is_rewinding = source && source->recording == &timeline->recording;
    struct recording_host *recorder = &timeline->recorder;
    recorder->source = source;
    recorder->sink = timeline->recording.text && !is_rewinding ? &timeline->recording : NULL;
    recorder->suppresses_effects = suppresses_effects;
}

// Notes that the run has gone back, and that only so much of its past is as it was.
static void note_return(struct timeline *timeline, size_t length, game_time time)
{
    timeline->unchanged_length = MIN(timeline->unchanged_length, length);
    timeline->unchanged_until = MIN(timeline->unchanged_until, time);
    timeline->last_played = MIN(timeline->last_played, time);
    timeline->is_changed_after_failure = false;
}

static void start_run(struct timeline *timeline, struct playback *source)
{
    struct runtime *runtime = timeline->console.runtime;
    timeline->recording_is_whole = true;
    struct cart *cart = timeline->first_cart;
    memcpy(cart->rom, timeline->first_rom, CART_ROM_SIZE);
    overlay_apply(saves_of(timeline), cart->path, cart->rom);
    timeline_connect_recorder(timeline, source, false);
    const struct run_settings settings = recording_host_start(&timeline->recorder, cart);
    runtime_configure(runtime, settings.cpu_mode, settings.version_1_rules);
    if (settings.editable)
        prompt_make_editable(runtime);
    timeline->recording.is_version_1 = settings.version_1_rules;
    runtime_insert_cart(runtime, cart_share(cart));
    timeline->console = (struct console){.runtime = runtime, .is_real_time = settings.is_real_time};
}

void timeline_insert(struct timeline *timeline, struct cart *cart, struct playback *source)
{
    timeline->first_cart = cart;
    memcpy(timeline->first_rom, cart->rom, CART_ROM_SIZE);
    overlay_remove(saves_of(timeline), cart->path, timeline->first_rom);
    start_run(timeline, source);
}

void timeline_restart(struct timeline *timeline, struct playback *source)
{
    save_cache_note_rewind(saves_of(timeline));
    note_return(timeline, 0, 0);
    snapshot_restore(timeline->blank, timeline->console.runtime);
    checkpoints_drop_after(&timeline->checkpoints, 0);
    timeline->recording = (struct recording){.text = timeline->recording.text};
    start_run(timeline, source);
}

static bool is_cut_short(const struct timeline *timeline)
{
    return timeline->console.status == RUNTIME_FAILED && quit_check_has_fired();
}

bool timeline_has_failed(const struct timeline *timeline)
{
    return timeline->console.status == RUNTIME_FAILED && !is_cut_short(timeline);
}

struct recording_end timeline_recording_end(const struct timeline *timeline)
{
    const struct console *console = &timeline->console;
    if (is_cut_short(timeline) || timeline->recording.full)
        return timeline->before_frame;
    return (struct recording_end){
        .offset = timeline->recording.end.offset,
        .frames = console->frame,
        // At each interval the recording has a check already.
        .is_checked = console->frame % CHECK_INTERVAL != 0 && !timeline->is_changed_after_failure,
        .check =
            recording_host_checksum_entry(console->frame - 1, runtime_machine(console->runtime)),
    };
}

void timeline_clear_recording(struct timeline *timeline)
{
    checkpoints_drop_after(&timeline->checkpoints, 0);
    timeline->unchanged_until = 0;
    timeline->recording.end.offset = 0;
    timeline->recording.full = timeline->recording_is_whole = false;
    if (timeline->can_rewind)
        checkpoints_add_if_due(&timeline->checkpoints, &timeline->console,
                               &timeline->recording.end);
}

static enum check_result run_frame(struct timeline *timeline, const struct controls *controls,
                                   const char *typed, int16_t *samples)
{
    struct console *console = &timeline->console;
    struct recording_host *recorder = &timeline->recorder;
    const struct recording_position *position =
        recorder->source && !recorder->sink ? &recorder->source->next : &timeline->recording.end;
    timeline->before_frame = (struct recording_end){position->offset, .frames = console->frame};
    const uint32_t age = runtime_age_ticks(console->runtime);
    controls = recording_host_begin_frame(recorder, console->frame, controls);
    char line[PROMPT_LINE_LIMIT + 1];
    if (recording_host_prompt_line(recorder, typed, line))
        console_run_line(console, line, &timeline->reply, samples);
    else
        console_play(console, controls, samples);
    if (is_cut_short(timeline)) {
        timeline->unchanged_length = MIN(timeline->unchanged_length, timeline->before_frame.offset);
        return CHECK_NONE;
    }
    const enum check_result result =
        recording_host_end_frame(recorder, runtime_machine(console->runtime));
    if (runtime_age_ticks(console->runtime) != age && console->status != RUNTIME_FAILED)
        timeline->last_played = console->now;
    if (timeline->can_rewind)
        checkpoints_add_if_due(&timeline->checkpoints, console, position);
    return result;
}

enum check_result timeline_play(struct timeline *timeline, struct playback *source,
                                const struct controls *controls, int16_t *samples)
{
    timeline_connect_recorder(timeline, source, false);
    return run_frame(timeline, controls, NULL, samples);
}

void timeline_run_line(struct timeline *timeline, const char *line)
{
    struct console *console = &timeline->console;
    timeline_connect_recorder(timeline, NULL, false);
    if (console->status != RUNTIME_FAILED) {
        run_frame(timeline, &(struct controls){0}, line, NULL);
        return;
    }
    timeline->recorder.sink = NULL;
    prompt_run_line(console->runtime, line, &timeline->reply);
    console->picture_is_current = false;
    timeline->is_changed_after_failure = true;
}

enum check_result timeline_replay(struct timeline *timeline, struct playback *source)
{
    timeline_connect_recorder(timeline, source, true);
    return run_frame(timeline, NULL, NULL, NULL);
}

void timeline_rewind(struct timeline *timeline, game_time time)
{
    struct console *console = &timeline->console;
    struct recording_host *recorder = &timeline->recorder;
    const struct checkpoint *checkpoint =
        time < console->now ? checkpoints_go_back(&timeline->checkpoints, time) : NULL;
    if (!checkpoint)
        return;
    checkpoint_restore(checkpoint, console);
    struct playback playback = {.recording = &timeline->recording, .next = checkpoint->position};
    bool has_diverged = false;
    bool wants_checkpoint = time - console->now > 2 * EXTRA_CHECKPOINT_DISTANCE;
    while (console->now < time && !is_cut_short(timeline)) {
        if (wants_checkpoint && time - console->now <= EXTRA_CHECKPOINT_DISTANCE) {
            checkpoints_add(&timeline->checkpoints, console, &playback.next);
            wants_checkpoint = false;
        }
        has_diverged |= timeline_replay(timeline, &playback) == CHECK_FAILED;
        if (time - console->now < RENDERED_BEFORE_ARRIVAL)
            console_picture(console);
    }
    timeline_connect_recorder(timeline, NULL, false);
    if (has_diverged || recorder->cart_changed)
        log_warn(recorder->system->log, "a rewind did not repeat what was played%s",
                 recorder->cart_changed ? ": a cart's file has changed" : "");
    recorder->cart_changed = false;
    timeline->recording.end = playback.next;
    save_cache_note_rewind(saves_of(timeline));
    note_return(timeline, playback.next.offset, console->now);
}

void timeline_roll_back(struct timeline *timeline, const struct checkpoint *checkpoint,
                        int64_t frame, int16_t *samples)
{
    struct console *console = &timeline->console;
    checkpoint_restore(checkpoint, console);
    struct playback playback = {.recording = &timeline->recording, .next = checkpoint->position};
    timeline_connect_recorder(timeline, &playback, true);
    while (console->frame < frame && !is_cut_short(timeline)) {
        run_frame(timeline, NULL, NULL, samples);
        console_picture(console);
    }
    timeline_connect_recorder(timeline, NULL, false);
    timeline->recording.end = playback.next;
    const struct checkpoints *kept = &timeline->checkpoints;
    if (kept->count > 0 && kept->list[kept->count - 1]->console.now > console->now)
        checkpoints_drop_after(&timeline->checkpoints, console->now);
    note_return(timeline, playback.next.offset, console->now);
}

bool timeline_save(const struct timeline *timeline, struct saved_state *state)
{
    const struct recording *recording = &timeline->recording;
    struct saved_state made = {
        .checkpoint = checkpoint_take(&timeline->console, &recording->end),
        .text = malloc(recording->end.offset + 1),
        .recording_is_whole = timeline->recording_is_whole,
        .settings = timeline->recorder.run_settings,
    };
    const bool complete = made.checkpoint && made.text;
    saved_state_free(complete ? state : &made);
    if (complete) {
        memcpy(made.text, recording->text, recording->end.offset);
        *state = made;
    }
    return complete;
}

void saved_state_free(struct saved_state *state)
{
    checkpoint_free(state->checkpoint);
    free(state->text);
    *state = (struct saved_state){0};
}

void timeline_restore(struct timeline *timeline, const struct saved_state *state,
                      game_time shared_until)
{
    const struct checkpoint *checkpoint = state->checkpoint;
    checkpoint_restore(checkpoint, &timeline->console);
    recording_host_restore_settings(&timeline->recorder, state->settings);
    memcpy(timeline->recording.text, state->text, checkpoint->position.offset);
    timeline->recording.end = checkpoint->position;
    timeline->recording.is_version_1 = state->settings.version_1_rules;
    timeline->recording_is_whole = state->recording_is_whole;
    checkpoints_drop_after(&timeline->checkpoints, shared_until);
    checkpoints_add(&timeline->checkpoints, &timeline->console, &checkpoint->position);
    save_cache_note_rewind(saves_of(timeline));
    note_return(timeline, 0, shared_until);
    timeline->last_played = timeline->console.now;
}
