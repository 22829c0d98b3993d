// A game's rewind, quick save, quick load and resume.
#include "game/game_private.h"
#include "replay/resume_choice.h"
#include "replay/resume_files.h"

void game_rewind(struct game *game, game_time duration)
{
    rollback_settle(&game->rollback);
    timeline_rewind(&game->timeline, game->timeline.console.now - duration);
}

// From now on, the timeline's `unchanged_until` says how much of its past the quick save shares.
static bool keep_quick_save(struct game *game)
{
    if (!timeline_save(&game->timeline, &game->quick_save))
        return false;
    game->timeline.unchanged_until = game->timeline.console.now;
    return true;
}

enum quick_save_result game_quick_save(struct game *game, struct problem *problem)
{
    const struct timeline *timeline = &game->timeline;
    const struct sandbox *sandbox = &game->system.sandbox;
    rollback_settle(&game->rollback);
    if (!keep_quick_save(game)) {
        problem_set(problem, "out of memory");
        return QUICK_SAVE_FAILED;
    }
    const struct recording_end end = timeline_recording_end(timeline);
    const bool is_done =
        !may_keep_runs(sandbox) ||
        (timeline->recording_is_whole ? recording_file_replace(quick_save_path(sandbox).text,
                                                               &timeline->recording, &end, problem)
                                      : problem_set(problem, "this run is too long to record"));
    return is_done ? QUICK_SAVE_DONE : QUICK_SAVE_IN_MEMORY;
}

void game_quick_load(struct game *game)
{
    struct timeline *timeline = &game->timeline;
    rollback_settle(&game->rollback);
    if (!game->quick_save.checkpoint) {
        resume_quick_save(&game->resume, &game->outputs);
        return;
    }
    timeline_restore(timeline, &game->quick_save, timeline->unchanged_until);
    timeline->unchanged_until = timeline->console.now;
    game->resume.outcome = (struct load_outcome){
        message_format("Loaded the quick save, at %s.", game_time_text(timeline->console.now).text),
        .has_jumped = true};
}

enum earlier_run game_find_earlier_run(const struct game *game)
{
    const struct run_choice choice = resume_choose(&game->outputs);
    if (!choice.is_found)
        return EARLIER_RUN_NONE;
    return kept_run_is_short(&choice.run) ? EARLIER_RUN_SHORT : EARLIER_RUN_LONG;
}

void game_resume(struct game *game)
{
    rollback_settle(&game->rollback);
    resume_last_run(&game->resume, &game->outputs);
}

// A quick save that has been replayed is kept in memory, so that loading it again is quick.
int32_t game_continue_replay(struct game *game, micros deadline)
{
    const struct resume *resume = &game->resume;
    const bool was_loading = resume->under_way && !resume->outcome.is_resuming;
    const int32_t percent = resume_proceed(&game->resume, deadline);
    if (was_loading && !resume->under_way && !resume->outcome.has_failed)
        keep_quick_save(game);
    return percent;
}

struct load_outcome game_take_outcome(struct game *game)
{
    const struct load_outcome outcome = game->resume.outcome;
    game->resume.outcome.message.text[0] = '\0';
    return outcome;
}
