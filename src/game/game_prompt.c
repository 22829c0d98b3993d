#include "game/game_prompt.h"

#include <stdlib.h>

#include "game/game_private.h"

struct prompt_status game_prompt_status(const struct game *game)
{
    const struct console *console = &game->timeline.console;
    return (struct prompt_status){
        .is_possible = prompt_is_possible(console->runtime) && !game->resume.under_way,
        .is_at_stop = prompt_is_at_stop(console->runtime),
        .is_editable = prompt_is_editable(console->runtime),
        .is_replaying = game->editing.under_way,
        .frames = console->frame - console->prompt_frames,
        .cart = runtime_cart(console->runtime),
        .error = runtime_error(console->runtime),
    };
}

void game_make_editable(struct game *game)
{
    game_flush(game);
    editable_replay_begin(&game->editing, &game->timeline);
}

int32_t game_continue_making_editable(struct game *game, micros deadline)
{
    return editable_replay_proceed(&game->editing, deadline);
}

void game_abandon_making_editable(struct game *game)
{
    editable_replay_abandon(&game->editing);
}

void game_start_editable(struct game *game)
{
    struct timeline *timeline = &game->timeline;
    if (game->resume.under_way || timeline->recorder.run_settings.editable)
        return;
    timeline->recorder.run_settings.editable = true;
    recording_write(&timeline->recording,
                    &(struct entry){.kind = ENTRY_EDITABLE, .values = {true}});
    prompt_make_editable(timeline->console.runtime);
}

const struct reply *game_run_line(struct game *game, const char *line)
{
    rollback_settle(&game->rollback);
    timeline_run_line(&game->timeline, line);
    recording_outputs_end_if_full(&game->outputs);
    resume_writer_watch_saves(&game->outputs.resume_writer);
    game_flush(game);
    return &game->timeline.reply;
}

const struct reply *game_write_stack(struct game *game)
{
    prompt_write_stack(game->timeline.console.runtime, &game->timeline.reply);
    return &game->timeline.reply;
}

const struct reply *game_list_names(struct game *game, const char *path)
{
    prompt_list_names(game->timeline.console.runtime, path, &game->timeline.reply);
    return &game->timeline.reply;
}

// A rewind only shortens the recording, so `before` still has the text of the frames up to `end`.
static void keep_controls(struct game *game, const struct recording *before, int64_t end,
                          size_t count)
{
    struct controls *undone = realloc(game->undone, (game->undone_count + count) * sizeof *undone);
    if (!undone)
        return;
    game->undone = undone;
    size_t slot = game->undone_count += count;
    struct playback playback = {.recording = before, .next = game->timeline.recording.end};
    for (int64_t frame = game->timeline.console.frame; frame < end; frame++) {
        playback_advance(&playback, frame);
        if (!playback_answer(&playback, &(struct entry){.kind = ENTRY_PROMPT}))
            undone[--slot] = playback.next.current.controls;
    }
}

bool game_undo(struct game *game, game_time duration)
{
    const struct console *console = &game->timeline.console;
    rollback_settle(&game->rollback);
    const struct recording before = game->timeline.recording;
    const int64_t end = console->frame, cart_frames = game_prompt_status(game).frames;
    for (int64_t last = end + 1; console->frame < last;) {
        last = console->frame;
        game_rewind(game, later(duration, GAME_SECOND / console_fps(console) + 1));
        const int64_t count = cart_frames - game_prompt_status(game).frames;
        if (count > 0) {
            keep_controls(game, &before, end, (size_t)count);
            return true;
        }
    }
    return false;
}

struct controls game_take_undone(struct game *game)
{
    return game->undone_count > 0 ? game->undone[--game->undone_count] : (struct controls){0};
}

void game_leave_prompt(struct game *game)
{
    editable_replay_abandon(&game->editing);
    free(game->undone);
    game->undone = NULL;
    game->undone_count = 0;
}
