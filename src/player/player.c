#include "player/player.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "player/capture/camera.h"
#include "player/moved_game.h"
#include "player/outputs.h"
#include "player/shelf.h"
#include "player/speaker.h"
#include "player/time/comeback.h"
#include "player/wav.h"
#include "player/world.h"
#include "runtime/runtime.h"

struct player {
    const struct options *options;
    struct world world;
    struct timeline timeline;
    struct comeback comeback;
    int64_t frames_played; // by this tp8, wherever in the timeline they were

    struct camera camera;
    FILE *dump;
    struct wav *wav;
    struct speaker *speaker;
};

static const struct console *console_of(const struct player *player)
{
    return &player->timeline.console;
}

static bool open_outputs(struct player *player, struct problem *problem)
{
    const struct options *options = player->options;
    if (!file_open(options->dump_path, "wbe", &player->dump, problem))
        return false;
    if (!options->wav_path)
        return true;
    player->wav = wav_open(options->wav_path);
    return player->wav || file_fail(options->wav_path, problem);
}

static bool has_enough_stack(struct problem *problem)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= RUNTIME_STACK_SIZE ||
           problem_set(problem, "tp8 needs %d KiB of stack; see 'ulimit -s'",
                       RUNTIME_STACK_SIZE >> 10);
}

// Returns an exit status.
static int prepare(struct player *player, struct journal *journal, struct problem *problem)
{
    const struct options *options = player->options;
    if (!options->piped_cart && access(options->cart_path, R_OK) != 0) {
        file_fail(options->cart_path, problem);
        return EXIT_FAILURE;
    }
    if (!has_enough_stack(problem))
        return EXIT_FAILURE;
    if (!outputs_are_safe(options, problem) ||
        !world_open(&player->world, options, journal, problem))
        return EXIT_USAGE;
    moved_game_follow(&player->world);
    const int status = timeline_open(&player->timeline, &player->world, problem);
    if (status != EXIT_SUCCESS)
        return status;
    struct cart *cart = shelf_open(&player->world.store, options->cart_path, problem);
    if (!cart)
        return EXIT_FAILURE;
    if (!timeline_insert(&player->timeline, cart, problem) || !open_outputs(player, problem) ||
        !camera_open(&player->camera, &player->world, cart, problem))
        return EXIT_USAGE;
    if (options->resume)
        comeback_resume(&player->comeback, &player->timeline);
    return EXIT_SUCCESS;
}

struct player *player_open(const struct options *options, struct journal *journal, int *exit_status)
{
    struct player *player = calloc(1, sizeof *player);
    struct problem problem = {.cause = {"out of memory"}};
    *exit_status = EXIT_FAILURE;
    if (player) {
        player->options = options;
        *exit_status = prepare(player, journal, &problem);
    }
    if (*exit_status == EXIT_SUCCESS)
        return player;
    if (player)
        player_close(player);
    journal_set_failure(journal, &problem);
    return NULL;
}

const struct picture *player_picture(struct player *player)
{
    return console_picture(&player->timeline.console);
}

const struct printed_text *player_printed(struct player *player)
{
    player_picture(player);
    return &console_of(player)->printed;
}

// The second sixteen colours go by PICO-8's numbers for them, 128-143.
static void dump_picture(struct player *player)
{
    struct picture numbered = *player_picture(player);
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            if (numbered.pixels[y][x] >= 16)
                numbered.pixels[y][x] += 128 - 16;
    fwrite(&numbered, sizeof numbered, 1, player->dump);
}

// The device is not touched until there is something to hear from it.
static struct speaker *audible_speaker(struct player *player)
{
    const struct world *world = &player->world;
    if (player->options->headless || player->options->kiosk || world->muted)
        return NULL;
    if (!player->speaker && speaker_is_near_user())
        player->speaker = speaker_open(world->volume_percent);
    speaker_set_volume(player->speaker, world->volume_percent);
    return speaker_is_audible(player->speaker) ? player->speaker : NULL;
}

bool player_is_idle(const struct player *player)
{
    const struct console *console = console_of(player);
    return !player->timeline.input.has_end &&
           (console->status == RUNTIME_STOPPED ||
            (console_is_paused_in_silence(console) && !player->options->input_path));
}

static bool is_done(const struct player *player)
{
    const struct options *options = player->options;
    const enum runtime_status status = console_of(player)->status;
    if (status == RUNTIME_FAILED || player->frames_played == options->frames ||
        (player->dump && ferror(player->dump)) ||
        (player->world.quitting && !options_scripted(options)))
        return true;
    // Whoever asked to have a number of frames written gets them all.
    if (options->frames != FRAMES_UNLIMITED && (player->dump || player->wav || options->gif_path))
        return false;
    if (options->frames == FRAMES_UNLIMITED && player->timeline.input.has_end)
        return console_of(player)->frame >= player->timeline.input.last_frame;
    return player->world.quitting || (options->headless && status == RUNTIME_STOPPED);
}

static void play_frame(struct player *player, const struct controls *controls, bool is_heard)
{
    int16_t samples[MOST_FRAME_SAMPLES];
    struct speaker *speaker = is_heard ? audible_speaker(player) : NULL;
    runtime_explain_silence(console_of(player)->runtime,
                            speaker_silence(player->speaker, player->options));
    const size_t count =
        timeline_play(&player->timeline, controls, player->wav || speaker ? samples : NULL);
    journal_flush(player->world.journal);
    store_tick(&player->world.store);
    if (console_of(player)->status == RUNTIME_FAILED)
        return;
    if (player->dump)
        dump_picture(player);
    if (player->world.film.ring)
        film_add(&player->world.film, player_picture(player), count);
    if (player->wav)
        wav_write(player->wav, samples, count);
    speaker_play(speaker, samples, count);
    player->frames_played++;
}

static enum player_status step(struct player *player, const struct controls *controls,
                               bool is_heard)
{
    comeback_proceed(&player->comeback, &player->timeline, NEVER);
    if (!is_done(player))
        play_frame(player, controls, is_heard);
    if (is_done(player))
        return PLAYER_DONE;
    return console_of(player)->status == RUNTIME_STOPPED ? PLAYER_STOPPED : PLAYER_RUNNING;
}

enum player_status player_step(struct player *player, const struct controls *controls)
{
    return step(player, controls, true);
}

enum player_status player_step_unheard(struct player *player, const struct controls *controls)
{
    return step(player, controls, false);
}

struct timeline *player_timeline(struct player *player)
{
    return &player->timeline;
}

const struct camera *player_camera(const struct player *player)
{
    return &player->camera;
}

struct comeback *player_comeback(struct player *player)
{
    return &player->comeback;
}

int32_t player_fps(const struct player *player)
{
    return console_fps(console_of(player));
}

const struct machine *player_machine(const struct player *player)
{
    return runtime_machine(console_of(player)->runtime);
}

struct usage player_usage(const struct player *player)
{
    return (struct usage){fixed_to_double(runtime_load(console_of(player)->runtime)),
                          fixed_to_double(runtime_memory(console_of(player)->runtime))};
}

char *player_take_clipboard(struct player *player)
{
    char *text = player->world.clipboard;
    player->world.clipboard = NULL;
    return text;
}

void player_save(struct player *player)
{
    store_flush(&player->world.store);
    if (!player->comeback.under_way)
        timeline_write(&player->timeline);
}

static bool close_outputs(struct player *player)
{
    const struct options *options = player->options;
    struct problem problem;
    bool complete = file_close(options->dump_path, player->dump, &problem);
    if (player->wav && !wav_close(player->wav))
        complete = file_fail(options->wav_path, &problem);
    if (!complete)
        journal_notice(player->world.journal, &problem);
    return complete;
}

int player_close(struct player *player)
{
    speaker_close(player->speaker);
    comeback_abandon(&player->comeback, &player->timeline);
    const bool failed = timeline_has_failed(&player->timeline);
    if (failed)
        journal_set_runtime_error(player->world.journal,
                                  runtime_error(console_of(player)->runtime));
    bool complete = close_outputs(player);
    const bool has_picture = player->options->screenshot_path && console_of(player)->frame > 0;
    complete &= camera_close(&player->camera, has_picture ? player_picture(player) : NULL);
    complete &= timeline_close(&player->timeline);
    complete &= world_close(&player->world);
    free(player);
    return complete && !failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
