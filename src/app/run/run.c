#include "app/run/run.h"

#include <stdlib.h>

#include "app/options/overwrite_check.h"
#include "app/run/sharing.h"

int run_open(struct run *run, const struct options *options, struct log *log)
{
    *run = (struct run){.options = options, .log = log};
    struct problem problem;
    if (overwrite_check(options, &problem)) {
        bool is_bad_setting;
        run->game = game_open(&options->host, &options->replay, log, &is_bad_setting);
        if (!run->game)
            return is_bad_setting ? EXIT_USAGE : EXIT_FAILURE;
        if (output_files_open(&run->files, options, &problem) && sharing_open(run, &problem))
            return EXIT_SUCCESS;
        run_close(run);
    }
    log_set_failure(log, &problem);
    return EXIT_USAGE;
}

int run_close(struct run *run)
{
    speaker_close(run->speaker);
    const bool is_written = output_files_close(&run->files, run->options, run->game, run->log);
    const bool is_whole = game_close(run->game) && is_written;
    if (run->server)
        server_close(run->server, !is_whole,
                     run->log->has_failure ? problem_text(&run->log->failure).text : "");
    free(run->server);
    return is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}

// The device is not touched until there is something to hear from it.
static struct speaker *audible_speaker(struct run *run, int32_t volume_percent)
{
    if (run->options->host.headless || run->options->host.kiosk || run->options->serve ||
        volume_percent == 0)
        return NULL;
    if (!run->speaker && speaker_is_near_user())
        run->speaker = speaker_open();
    return speaker_is_gone(run->speaker) ? NULL : run->speaker;
}

// Why a run that is not muted is silent, in a word or two for the pause menu. NULL if it is not
// silent, and in a scripted run, whose pictures must be the same everywhere.
static const char *reason_for_silence(const struct run *run)
{
    if (run->options->host.scripted || run->options->serve)
        return NULL;
    if (run->options->host.kiosk)
        return "no (kiosk)";
    if (!speaker_is_near_user())
        return "no (ssh)";
    return run->speaker && speaker_is_gone(run->speaker) ? "no device" : NULL;
}

const char *run_diagnose_sound(const struct options *options)
{
    if (options->host.kiosk)
        return "none under --kiosk";
    if (!speaker_is_near_user())
        return "none over SSH, unless PULSE_SERVER says where to play";
    if (options->host.mute || options->host.volume_percent == 0)
        return "muted, by an option or by config.ini";
    return speaker_diagnose();
}

static bool is_over(const struct run *run)
{
    const struct options *options = run->options;
    const struct output_files *files = &run->files;
    const struct game_status status = game_status(run->game);
    if (status.cart == RUNTIME_FAILED || run->frames_played == options->frames ||
        (files->dump && ferror(files->dump)) || (status.is_quitting && !options->host.scripted))
        return true;
    // Whoever asked to have a number of frames written gets them all.
    if (options->frames != FRAMES_UNLIMITED && (files->dump || files->wav || files->gif))
        return false;
    if (options->frames == FRAMES_UNLIMITED && status.script_frames >= 0 &&
        !options->replay.is_watched)
        return status.frames >= status.script_frames;
    return status.is_quitting || (options->host.headless && status.cart == RUNTIME_STOPPED);
}

void run_gather_controls(struct run *run, struct controls *controls, struct lateness lateness)
{
    struct players_lateness all = {.round_trip = lateness.round_trip};
    for (size_t player = 0; player < PLAYER_COUNT; player++)
        all.frames[player] = lateness.frames;
    if (run->server) {
        server_poll(run->server);
        server_take_controls(run->server, controls, &all, !game_status(run->game).is_in_menu);
    }
    // A file that gets every frame cannot take one back.
    if (run->options->no_rollback || run->files.dump || run->files.wav || run->files.gif)
        return;
    for (size_t player = 0; player < PLAYER_COUNT; player++)
        game_backdate(run->game, controls, (uint8_t)(1 << player),
                      (struct lateness){all.frames[player], all.round_trip});
}

bool run_step(struct run *run, const struct controls *controls, bool is_heard)
{
    game_continue_replay(run->game, NEVER);
    if (is_over(run))
        return false;
    int16_t samples[MOST_FRAME_SAMPLES];
    const int32_t volume_percent = game_status(run->game).volume_percent;
    struct speaker *speaker = is_heard ? audible_speaker(run, volume_percent) : NULL;
    game_set_no_sound_reason(run->game, reason_for_silence(run));
    const bool is_sent = is_heard && run->server && server_wants_sound(run->server);
    const size_t count =
        game_step(run->game, controls, run->files.wav || speaker || is_sent ? samples : NULL);
    if (game_status(run->game).cart == RUNTIME_FAILED)
        return false;
    output_files_add(&run->files, run->game, samples, count);
    speaker_play(speaker, samples, count, volume_percent);
    if (run->server)
        sharing_broadcast(run, samples, is_sent ? count : 0);
    run->frames_played++;
    return !is_over(run);
}
