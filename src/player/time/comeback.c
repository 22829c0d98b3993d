#include "player/time/comeback.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "player/time/attic.h"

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

// The recording that could not be resumed is worth keeping: the cart's old version may come back.
static void set_aside(const struct comeback *comeback, const struct timeline *timeline)
{
    const struct path *path = &comeback->path;
    const int stem = (int)(strlen(path->text) - strlen(ATTIC_ENDING));
    const struct path aside = path_format("%.*s.old" ATTIC_ENDING, stem, path->text);
    if (attic_is_open(&timeline->world->sandbox) && rename(path->text, aside.text) == 0)
        journal_say(timeline->world->journal, "the last run is kept as %s", aside.text);
}

static void give_up(struct comeback *comeback, struct timeline *timeline, const char *cause)
{
    struct problem *outcome = &comeback->outcome;
    const bool is_resuming = !comeback->fallback.moment;
    timeline->relay.cart_changed = false;
    comeback->has_failed = true;
    if (!is_resuming) {
        timeline_return(timeline, &comeback->fallback);
        problem_set(outcome, "Cannot load the quick save: %s.", cause);
    } else if (comeback->last_verified > 0 && timeline->can_rewind) {
        timeline_rewind(timeline, comeback->last_verified);
        problem_set(outcome, "Resumed only as far as %s: %s.",
                    clock_face(timeline->console.now).text, cause);
    } else {
        timeline_restart(timeline, NULL);
        problem_set(outcome, "Cannot resume, so starting afresh: %s.", cause);
    }
    journal_notice(timeline->world->journal, outcome);
    if (is_resuming)
        set_aside(comeback, timeline);
    finish(comeback);
}

static void begin(struct comeback *comeback, struct timeline *timeline)
{
    struct problem problem;
    comeback->has_jumped = comeback->has_replayed = true;
    if (!script_read(&comeback->script, comeback->path.text, &problem)) {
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
    *comeback = (struct comeback){.path = attic_resume_path(&timeline->world->sandbox)};
    if (access(comeback->path.text, F_OK) == 0) {
        begin(comeback, timeline);
        return;
    }
    comeback->has_failed = true;
    problem_set(&comeback->outcome, "There is no earlier run of this cart to resume.");
    journal_notice(timeline->world->journal, &comeback->outcome);
}

void comeback_quick_load(struct comeback *comeback, struct timeline *timeline)
{
    const struct sandbox *sandbox = &timeline->world->sandbox;
    *comeback = (struct comeback){.path = attic_quick_save_path(sandbox)};
    if (timeline->quick_save.moment) {
        timeline_return(timeline, &timeline->quick_save);
        comeback->has_jumped = true;
        problem_set(&comeback->outcome, "Loaded the quick save, at %s.",
                    clock_face(timeline->console.now).text);
    } else if (!attic_is_open(sandbox) || access(comeback->path.text, F_OK) != 0) {
        comeback->has_failed = true;
        problem_set(&comeback->outcome, "There is no quick save to load.");
    } else if (timeline_mark(timeline, &comeback->fallback)) {
        comeback->fallback.shared_until = 0; // the replay makes a past of its own
        begin(comeback, timeline);
    } else {
        comeback->has_failed = true;
        problem_set(&comeback->outcome, "Cannot load the quick save: out of memory.");
    }
}

static void succeed(struct comeback *comeback, struct timeline *timeline)
{
    const bool is_resuming = !comeback->fallback.moment;
    problem_set(&comeback->outcome,
                is_resuming ? "Resumed at %s." : "Loaded the quick save, at %s.",
                clock_face(timeline->console.now).text);
    finish(comeback);
    if (!is_resuming)
        timeline_mark(timeline, &timeline->quick_save);
}

static void replay_frame(struct comeback *comeback, struct timeline *timeline)
{
    struct console *console = &timeline->console;
    const enum verdict verdict = timeline_replay(timeline, &comeback->playback);
    if (relay_has_given_up(&timeline->relay))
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
    while (comeback->under_way && !relay_has_given_up(&timeline->relay) && clock_now() < deadline)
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
