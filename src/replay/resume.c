#include "replay/resume.h"

#include <unistd.h>

#include "os/quit_check.h"
#include "replay/resume_choice.h"
#include "replay/resume_files.h"

static struct system_host *system_of(const struct resume *resume)
{
    return resume->outputs->timeline->recorder.system;
}

static void finish(struct resume *resume)
{
    resume->under_way = false;
    script_free(&resume->script);
    saved_state_free(&resume->fallback);
}

// A run that cannot be resumed in full stays on the disk: the cart's old version may come back.
static void give_up(struct resume *resume, const char *cause)
{
    struct timeline *timeline = resume->outputs->timeline;
    struct load_outcome *outcome = &resume->outcome;
    timeline->recorder.cart_changed = false;
    outcome->has_failed = true;
    if (outcome->is_resuming && resume->last_verified > 0 && timeline->can_rewind) {
        timeline_rewind(timeline, resume->last_verified);
        resume_writer_continue(&resume->outputs->resume_writer, &resume->run, false);
        outcome->message = message_format("Resumed only as far as %s: %s.",
                                          game_time_text(timeline->console.now).text, cause);
    } else if (resume->fallback.checkpoint) {
        timeline_restore(timeline, &resume->fallback, 0);
        outcome->message = message_format(
            "Cannot %s: %s.", outcome->is_resuming ? "resume" : "load the quick save", cause);
    } else {
        timeline_restart(timeline, NULL);
        outcome->message = message_format("Cannot resume, so starting afresh: %s.", cause);
    }
    log_note(system_of(resume)->log, "%s", outcome->message.text);
    finish(resume);
}

static void begin(struct resume *resume, const char *path)
{
    struct timeline *timeline = resume->outputs->timeline;
    struct problem problem;
    resume->outcome.has_jumped = resume->outcome.has_replayed = true;
    if (!script_salvage(&resume->script, path, &problem)) {
        log_problem(system_of(resume)->log, &problem);
        give_up(resume, "its recording cannot be read");
        return;
    }
    resume->playback = (struct playback){.recording = &resume->script.recording};
    resume->under_way = true;
    timeline_restart(timeline, &resume->playback);
    if (timeline->recorder.cart_changed)
        give_up(resume, "the cart has changed");
    else if (!resume->script.is_recording || resume->script.end_frame == 0)
        give_up(resume, "its recording is empty");
}

void resume_last_run(struct resume *resume, struct recording_outputs *outputs)
{
    const bool is_playing = outputs->timeline->console.frame > 0;
    const struct run_choice choice = resume_choose(outputs);
    *resume = (struct resume){outputs, .run = choice.run, .outcome.is_resuming = true};
    if (is_playing)
        recording_outputs_update(outputs);
    if (choice.is_found && (!is_playing || timeline_save(outputs->timeline, &resume->fallback))) {
        const struct path folder = resume_folder(&system_of(resume)->sandbox);
        begin(resume, path_format("%s/%s", folder.text, choice.run.name).text);
        return;
    }
    const char *cause = choice.is_found ? "out of memory" : choice.obstacle;
    resume->outcome.has_failed = true;
    resume->outcome.message =
        cause ? message_format("Cannot resume%s: %s.", is_playing ? "" : ", so starting afresh",
                               cause)
              : message_format("There is no earlier run of this cart to resume.");
    if (!is_playing)
        log_note(system_of(resume)->log, "%s", resume->outcome.message.text);
}

void resume_quick_save(struct resume *resume, struct recording_outputs *outputs)
{
    *resume = (struct resume){.outputs = outputs};
    const struct sandbox *sandbox = &system_of(resume)->sandbox;
    const struct path path = quick_save_path(sandbox);
    if (!may_keep_runs(sandbox) || access(path.text, F_OK) != 0)
        resume->outcome =
            (struct load_outcome){{"There is no quick save to load."}, .has_failed = true};
    else if (!timeline_save(outputs->timeline, &resume->fallback))
        resume->outcome = (struct load_outcome){{"Cannot load the quick save: out of memory."},
                                                .has_failed = true};
    else
        begin(resume, path.text);
}

static void succeed(struct resume *resume)
{
    struct load_outcome *outcome = &resume->outcome;
    const bool is_whole = resume->script.has_end;
    outcome->message =
        message_format("%s at %s%s.", outcome->is_resuming ? "Resumed" : "Loaded the quick save,",
                       game_time_text(resume->outputs->timeline->console.now).text,
                       is_whole ? "" : ", where its recording breaks off");
    if (!is_whole)
        log_note(system_of(resume)->log, "%s", outcome->message.text);
    finish(resume);
    if (outcome->is_resuming)
        resume_writer_continue(&resume->outputs->resume_writer, &resume->run, is_whole);
}

static void replay_frame(struct resume *resume)
{
    struct timeline *timeline = resume->outputs->timeline;
    struct console *console = &timeline->console;
    const enum check_result result = timeline_replay(timeline, &resume->playback);
    if (quit_check_has_fired())
        return;
    recording_outputs_end_if_full(resume->outputs);
    const int64_t frames_left = resume->script.end_frame - console->frame;
    if (frames_left < RENDERED_FRAMES)
        console_picture(console);
    if (timeline->recorder.cart_changed)
        give_up(resume, "a cart that the game reads has changed");
    else if (result == CHECK_FAILED || console->status == RUNTIME_FAILED)
        give_up(resume, "the replay went astray");
    else if (frames_left == 0)
        succeed(resume);
    else if (result == CHECK_PASSED)
        resume->last_verified = console->now;
}

int32_t resume_proceed(struct resume *resume, micros deadline)
{
    while (resume->under_way && !quit_check_has_fired() && clock_now() < deadline)
        replay_frame(resume);
    if (!resume->under_way)
        return 100;
    return (int32_t)(100 * resume->outputs->timeline->console.frame / resume->script.end_frame);
}

void resume_abandon(struct resume *resume)
{
    if (resume->fallback.checkpoint)
        timeline_restore(resume->outputs->timeline, &resume->fallback, 0);
    else if (resume->under_way)
        timeline_restart(resume->outputs->timeline, NULL); // a run of no frames leaves no file
    finish(resume);
}
