#include "player/time/comeback.h"

#include <inttypes.h>
#include <unistd.h>

#include "os/quit_check.h"
#include "player/time/attic.h"
#include "player/time/run_choice.h"

// A frame that is cut short shows the picture before it, so a replay renders its last frames.
enum { RENDERED_FRAMES = 120 };

struct clock_face clock_face(game_time time)
{
    struct clock_face face;
    const int64_t seconds = time / GAME_SECOND;
    snprintf(face.text, sizeof face.text, "%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
    return face;
}

static void finish(struct comeback *comeback)
{
    comeback->under_way = false;
    script_free(&comeback->script);
    bookmark_free(&comeback->fallback);
}

// A run that cannot be resumed in full stays on the disk: the cart's old version may come back.
static void give_up(struct comeback *comeback, struct timeline *timeline, const char *cause)
{
    struct message *outcome = &comeback->outcome;
    timeline->relay.cart_changed = false;
    comeback->has_failed = true;
    if (comeback->is_resuming && comeback->last_verified > 0 && timeline->can_rewind) {
        timeline_rewind(timeline, comeback->last_verified);
        run_file_continue(&timeline->run_file, &comeback->run, false);
        *outcome = message_format("Resumed only as far as %s: %s.",
                                  clock_face(timeline->console.now).text, cause);
    } else if (comeback->fallback.moment) {
        timeline_return(timeline, &comeback->fallback);
        *outcome = message_format("Cannot %s: %s.",
                                  comeback->is_resuming ? "resume" : "load the quick save", cause);
    } else {
        timeline_restart(timeline, NULL);
        *outcome = message_format("Cannot resume, so starting afresh: %s.", cause);
    }
    journal_mention(timeline->world->journal, "%s", outcome->text);
    finish(comeback);
}

// Keeps the game that is being played, to return to if the replay fails.
static bool keep_fallback(struct comeback *comeback, struct timeline *timeline)
{
    if (!timeline_mark(timeline, &comeback->fallback))
        return false;
    comeback->fallback.shared_until = 0; // the replay makes a past of its own
    return true;
}

static void begin(struct comeback *comeback, struct timeline *timeline)
{
    struct problem problem;
    comeback->has_jumped = comeback->has_replayed = true;
    if (!script_salvage(&comeback->script, comeback->path.text, &problem)) {
        journal_notice(timeline->world->journal, &problem);
        give_up(comeback, timeline, "its recording cannot be read");
        return;
    }
    const struct script *script = &comeback->script;
    comeback->playback = (struct playback){.tape = &script->tape};
    comeback->under_way = true;
    timeline_restart(timeline, &comeback->playback);
    if (timeline->relay.cart_changed)
        give_up(comeback, timeline, "the cart has changed");
    else if (!script->is_recording || script->last_frame == 0)
        give_up(comeback, timeline, "its recording is empty");
}

void comeback_resume(struct comeback *comeback, struct timeline *timeline)
{
    const bool is_playing = timeline->console.frame > 0;
    const struct run_choice choice = run_choose(timeline);
    const struct path folder = attic_runs_folder(&timeline->world->sandbox);
    *comeback = (struct comeback){.path = path_format("%s/%s", folder.text, choice.run.name),
                                  .is_resuming = true,
                                  .run = choice.run};
    if (is_playing)
        timeline_write(timeline);
    if (choice.is_found && (!is_playing || keep_fallback(comeback, timeline))) {
        begin(comeback, timeline);
        return;
    }
    const char *cause = choice.is_found ? "out of memory" : choice.obstacle;
    comeback->has_failed = true;
    if (cause)
        comeback->outcome =
            message_format("Cannot resume%s: %s.", is_playing ? "" : ", so starting afresh", cause);
    else
        comeback->outcome = message_format("There is no earlier run of this cart to resume.");
    if (!is_playing)
        journal_mention(timeline->world->journal, "%s", comeback->outcome.text);
}

void comeback_quick_load(struct comeback *comeback, struct timeline *timeline)
{
    const struct sandbox *sandbox = &timeline->world->sandbox;
    *comeback = (struct comeback){.path = attic_quick_save_path(sandbox)};
    if (timeline->quick_save.moment) {
        timeline_return(timeline, &timeline->quick_save);
        comeback->has_jumped = true;
        comeback->outcome =
            message_format("Loaded the quick save, at %s.", clock_face(timeline->console.now).text);
    } else if (!attic_is_open(sandbox) || access(comeback->path.text, F_OK) != 0) {
        comeback->has_failed = true;
        comeback->outcome = message_format("There is no quick save to load.");
    } else if (keep_fallback(comeback, timeline)) {
        begin(comeback, timeline);
    } else {
        comeback->has_failed = true;
        comeback->outcome = message_format("Cannot load the quick save: out of memory.");
    }
}

static void succeed(struct comeback *comeback, struct timeline *timeline)
{
    const bool is_whole = comeback->script.has_end;
    comeback->outcome = message_format(
        "%s at %s%s.", comeback->is_resuming ? "Resumed" : "Loaded the quick save,",
        clock_face(timeline->console.now).text, is_whole ? "" : ", where its recording breaks off");
    if (!is_whole)
        journal_mention(timeline->world->journal, "%s", comeback->outcome.text);
    finish(comeback);
    if (comeback->is_resuming)
        run_file_continue(&timeline->run_file, &comeback->run, is_whole);
    else
        timeline_mark(timeline, &timeline->quick_save);
}

static void replay_frame(struct comeback *comeback, struct timeline *timeline)
{
    struct console *console = &timeline->console;
    const enum verdict verdict = timeline_replay(timeline, &comeback->playback);
    if (quit_check_has_fired())
        return;
    const int64_t frames_left = comeback->script.last_frame - console->frame;
    if (frames_left < RENDERED_FRAMES)
        console_picture(console);

    if (timeline->relay.cart_changed)
        give_up(comeback, timeline, "a cart that the game reads has changed");
    else if (verdict == VERDICT_ASTRAY || console->status == RUNTIME_FAILED)
        give_up(comeback, timeline, "the replay went astray");
    else if (frames_left == 0)
        succeed(comeback, timeline);
    else if (verdict == VERDICT_SAME)
        comeback->last_verified = console->now;
}

int32_t comeback_proceed(struct comeback *comeback, struct timeline *timeline, micros deadline)
{
    while (comeback->under_way && !quit_check_has_fired() && clock_now() < deadline)
        replay_frame(comeback, timeline);
    if (!comeback->under_way)
        return 100;
    return (int32_t)(100 * timeline->console.frame / comeback->script.last_frame);
}

void comeback_abandon(struct comeback *comeback, struct timeline *timeline)
{
    if (comeback->fallback.moment)
        timeline_return(timeline, &comeback->fallback);
    else if (comeback->under_way)
        timeline_restart(timeline, NULL); // a run of no frames leaves no file
    finish(comeback);
}
