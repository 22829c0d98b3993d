#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "game/game_private.h"
#include "game/game_prompt.h"
#include "game/moved_game.h"
#include "host/cart_loader.h"
#include "replay/profiled_frame.h"

static bool has_enough_stack(struct problem *problem)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= RUNTIME_STACK_SIZE ||
           problem_set(problem, "tp8 needs %d KiB of stack; see 'ulimit -s'",
                       RUNTIME_STACK_SIZE >> 10);
}

// Keeping frames means rendering each, which a headless game does only for a cart that saves
// videos.
static bool keeps_frames(const struct host_settings *host, const struct cart *cart)
{
    static const char command[] = "video";
    return !host->kiosk &&
           (!host->headless || memmem(cart->code, cart->code_length, command, strlen(command)));
}

// After the game has gone back in time, a fresh playback finds its place by itself.
static struct playback *input_playback(struct game *game)
{
    if (!game->input.playback.recording || game->input.next_frame != game->timeline.console.frame)
        game->input.playback = (struct playback){.recording = &game->input.script.recording};
    if (!game->input.script.is_recording) // a recording counts the prompt's frames itself
        game->input.playback.delay = game->timeline.console.prompt_frames;
    return game->input.path ? &game->input.playback : NULL;
}

static bool prepare(struct game *game, const struct host_settings *host,
                    const struct replay_settings *replay, struct log *log, bool *is_bad_setting,
                    struct problem *problem)
{
    if (!host->piped_cart && !host->archive && access(host->cart_path, R_OK) != 0)
        return file_fail(host->cart_path, problem);
    if (!has_enough_stack(problem))
        return false;
    game->input.path = replay->input_path;
    game->input.may_diverge = replay->is_watched;
    game->is_profiled = game->is_always_profiled = replay->profile_path != NULL;
    *is_bad_setting =
        !system_host_open(&game->system, host, log, problem) ||
        (game->input.path && !script_read(&game->input.script, game->input.path, problem));
    if (*is_bad_setting)
        return false;
    moved_game_follow(&game->system);
    if (!timeline_open(&game->timeline, &game->system, replay->real_cpu,
                       replay->record_path || replay->resume || game->is_profiled, problem))
        return false;
    struct cart *cart = cart_loader_open(&game->system.saves, host->cart_path, problem);
    if (!cart)
        return false;
    timeline_insert(&game->timeline, cart, input_playback(game));
    if (keeps_frames(host, cart) && !frame_ring_open(&game->system.frames))
        return problem_set(problem, "out of memory");
    *is_bad_setting =
        !recording_outputs_open(&game->outputs, &game->timeline, replay->record_path, problem);
    if (!*is_bad_setting && replay->resume)
        game_resume(game);
    return !*is_bad_setting;
}

struct game *game_open(const struct host_settings *host, const struct replay_settings *replay,
                       struct log *log, bool *is_bad_setting)
{
    struct game *game = calloc(1, sizeof *game);
    struct problem problem = {.cause = {"out of memory"}};
    *is_bad_setting = false;
    if (game)
        game->rollback.timeline = &game->timeline;
    if (game && prepare(game, host, replay, log, is_bad_setting, &problem))
        return game;
    if (game)
        game_close(game);
    log_set_failure(log, &problem);
    return NULL;
}

bool game_close(struct game *game)
{
    rollback_settle(&game->rollback);
    resume_abandon(&game->resume);
    game_leave_prompt(game);
    bool complete = !timeline_has_failed(&game->timeline);
    if (!complete)
        log_set_runtime_error(game->system.log, runtime_error(game->timeline.console.runtime));
    complete &= recording_outputs_close(&game->outputs) && !game->input.has_diverged;
    saved_state_free(&game->quick_save);
    profile_free(&game->profile);
    timeline_close(&game->timeline);
    script_free(&game->input.script);
    complete &= system_host_close(&game->system);
    free(game);
    return complete;
}

static void check_input(struct game *game, enum check_result result)
{
    const char *path = game->input.path;
    game->input.next_frame = game->timeline.console.frame;
    if (game->timeline.recorder.cart_changed && path && !game->input.may_diverge)
        log_warn(game->system.log, "%s: the cart has changed since this was recorded", path);
    game->timeline.recorder.cart_changed = false;
    if (game->input.may_diverge)
        return;
    if (result == CHECK_FAILED && !game->input.has_diverged)
        log_warn(game->system.log, "%s: by frame %" PRId64 " the replay has gone astray", path,
                 game->timeline.console.frame - 1);
    game->input.has_diverged |= result == CHECK_FAILED;
}

size_t game_step(struct game *game, const struct controls *controls, int16_t *samples)
{
    struct timeline *timeline = &game->timeline;
    const game_time start = timeline->console.now;
    size_t count;
    if (game->rollback.reach > 0) {
        count = rollback_step(&game->rollback, controls, samples);
    } else {
        struct playback *source = input_playback(game);
        check_input(game, game->is_profiled ? profiled_frame_play(&game->profile, timeline, source,
                                                                  controls, samples)
                                            : timeline_play(timeline, source, controls, samples));
        count = (size_t)(timeline->console.now - start);
    }
    recording_outputs_end_if_full(&game->outputs);
    resume_writer_watch_saves(&game->outputs.resume_writer);
    if (timeline->recording.text && timeline->console.frame % CHECK_INTERVAL == 0)
        recording_outputs_update(&game->outputs);
    log_flush(game->system.log);
    save_cache_tick(&game->system.saves);
    if (game->system.frames.ring && timeline->console.status != RUNTIME_FAILED)
        frame_ring_add(&game->system.frames, game_picture(game),
                       (size_t)later(timeline->console.now - start, 1));
    return count;
}

void game_backdate(struct game *game, struct controls *controls, uint8_t players,
                   struct lateness lateness)
{
    if (game->input.path || game->is_profiled || !game->timeline.can_rewind)
        return;
    rollback_allow_for(&game->rollback, lateness.round_trip);
    rollback_backdate(&game->rollback, controls, players, lateness.frames);
}

const struct picture *game_picture(struct game *game)
{
    return console_picture(&game->timeline.console);
}

const struct printed_text *game_printed(struct game *game)
{
    game_picture(game);
    return &game->timeline.console.printed;
}

struct game_status game_status(const struct game *game)
{
    const struct console *console = &game->timeline.console;
    const struct script *script = &game->input.script;
    return (struct game_status){
        .cart = console->status,
        .frames = console->frame,
        .time = console->now,
        .fps = console_fps(console),
        .volume_percent = game->system.muted ? 0 : game->system.volume_percent,
        .is_idle =
            !script->has_end && (console->status == RUNTIME_STOPPED ||
                                 (console_is_paused_in_silence(console) && !game->input.path)),
        .is_in_menu = runtime_is_paused(console->runtime),
        .is_quitting = game->system.quitting,
        .is_replaying = game->resume.under_way,
        .script_frames = script->has_end ? script->end_frame : -1,
    };
}

struct interest game_interest(const struct game *game)
{
    return buttons_interest(runtime_machine(game->timeline.console.runtime));
}

struct usage game_usage(const struct game *game)
{
    const struct runtime *runtime = game->timeline.console.runtime;
    return (struct usage){runtime_cpu_load(runtime), fixed_to_double(runtime_memory_kib(runtime))};
}

// A provisional frame may be played again, so there are none while the game is profiled.
void game_set_profiling(struct game *game, bool is_wanted)
{
    game->is_profiled = is_wanted || game->is_always_profiled;
    if (game->is_profiled)
        rollback_allow_for(&game->rollback, 0);
}

struct profile *game_profile(struct game *game)
{
    return &game->profile;
}

char *game_take_clipboard(struct game *game)
{
    char *text = game->system.clipboard;
    game->system.clipboard = NULL;
    return text;
}

void *game_encode_gif(const struct game *game, int32_t seconds, size_t *size)
{
    const struct frame_ring *frames = &game->system.frames;
    return frame_ring_encode(frames, frames->count - (int64_t)seconds * GIF_FPS,
                             game->system.sandbox.settings->capture.gif_scale, size);
}

void game_set_downloader(struct game *game, struct downloader downloader)
{
    if (settings_keep_progress(game->system.sandbox.settings))
        game->system.downloader = downloader;
}

void game_set_no_sound_reason(struct game *game, const char *reason)
{
    runtime_set_no_sound_reason(game->timeline.console.runtime, reason);
}

void game_flush(struct game *game)
{
    rollback_settle(&game->rollback);
    log_flush(game->system.log);
    save_cache_flush(&game->system.saves);
    if (!game->resume.under_way && !game->editing.under_way)
        recording_outputs_update(&game->outputs);
}
