#include "player/time/timeline.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/quit_check.h"
#include "player/overlay.h"

// A frame that is cut short shows the picture before it, so a replay renders its last frames.
enum { RENDERED_BEFORE_ARRIVAL = 2 * GAME_SECOND };

// A long replay leaves a moment this far before its end, since a key that is held comes back for
// more.
enum { FOOTHOLD_DISTANCE = 5 * GAME_SECOND };

static struct journal *journal_of(const struct timeline *timeline)
{
    return timeline->world->journal;
}

// A run that is neither recorded nor goes back has no need of these.
static bool prepare_past(struct timeline *timeline, const struct options *options)
{
    if (!timeline->can_rewind && !options->record_path && !options->resume)
        return true;
    timeline->blank = snapshot_take(timeline->console.runtime);
    return timeline->blank && tape_open(&timeline->tape);
}

int timeline_open(struct timeline *timeline, struct world *world, struct problem *problem)
{
    const struct options *options = world->options;
    timeline->world = world;
    timeline->can_rewind = !options->headless;
    timeline->run_file.world = world;
    relay_open(&timeline->relay, world);
    if (options->input_path && !script_read(&timeline->input, options->input_path, problem))
        return EXIT_USAGE;

    struct runtime *runtime = timeline->console.runtime =
        runtime_new(&timeline->relay.host, CPU_SCRIPTED, problem);
    if (!runtime)
        return EXIT_FAILURE;
    runtime_machine(runtime)->print_log.is_kept = !options->headless;
    if (prepare_past(timeline, options))
        return EXIT_SUCCESS;
    problem_set(problem, "out of memory");
    return EXIT_FAILURE;
}

static struct playback *input_playback(struct timeline *timeline)
{
    return timeline->input.tape.text ? &timeline->input_playback : NULL;
}

// Call it whenever the run goes back. The playback finds its place again by itself.
static void rewind_input(struct timeline *timeline)
{
    timeline->input_playback = (struct playback){.tape = &timeline->input.tape};
}

static void doubt_files(struct timeline *timeline, size_t offset)
{
    tape_file_doubt(&timeline->record_file, offset);
    tape_file_doubt(&timeline->run_file.file, offset);
}

static void connect_relay(struct timeline *timeline, struct playback *source, bool quiet)
{
    struct relay *relay = &timeline->relay;
    relay->source = source;
    relay->sink = timeline->tape.text && !(source && source->tape == &timeline->tape)
                      ? &timeline->tape
                      : NULL;
    relay->quiet = quiet;
}

static void start_run(struct timeline *timeline, struct playback *source)
{
    struct runtime *runtime = timeline->console.runtime;
    timeline->tape_is_whole = true;
    struct cart *cart = timeline->first_cart;
    memcpy(cart->rom, timeline->first_rom, CART_ROM_SIZE);
    overlay_apply(&timeline->world->store, cart->path, cart->rom);
    connect_relay(timeline, source, false);
    const struct premises premises = relay_start(&timeline->relay, cart);
    runtime_configure(runtime, premises.cpu_mode);
    runtime_insert(runtime, cart_share(cart));
    timeline->console = (struct console){.runtime = runtime, .has_clock = premises.has_clock};
}

void timeline_restart(struct timeline *timeline, struct playback *source)
{
    store_go_back(&timeline->world->store);
    snapshot_restore(timeline->blank, timeline->console.runtime);
    history_forget(&timeline->history, 0);
    timeline->tape = (struct tape){.text = timeline->tape.text};
    timeline->last_played = timeline->quick_save.shared_until = 0;
    doubt_files(timeline, 0);
    start_run(timeline, source);
}

bool timeline_insert(struct timeline *timeline, struct cart *cart, struct problem *problem)
{
    timeline->first_cart = cart;
    memcpy(timeline->first_rom, cart->rom, CART_ROM_SIZE);
    overlay_lift(&timeline->world->store, cart->path, timeline->first_rom);
    rewind_input(timeline);
    start_run(timeline, input_playback(timeline));
    const char *path = timeline->world->options->record_path;
    return !path || tape_file_open(&timeline->record_file, path, problem);
}

// The files

static bool is_cut_short(const struct timeline *timeline)
{
    return timeline->console.status == RUNTIME_FAILED && quit_check_has_fired();
}

bool timeline_has_failed(const struct timeline *timeline)
{
    return timeline->console.status == RUNTIME_FAILED && !is_cut_short(timeline);
}

static struct ending present_ending(const struct timeline *timeline)
{
    const struct console *console = &timeline->console;
    if (is_cut_short(timeline))
        return timeline->before_frame;
    return (struct ending){
        .offset = timeline->tape.end.offset,
        .frames = console->frame,
        .is_checked = console->frame % CHECK_INTERVAL != 0, // or the tape has a check already
        .check = relay_check(console->frame - 1, runtime_machine(console->runtime)),
    };
}

void timeline_write(struct timeline *timeline)
{
    const struct ending ending = present_ending(timeline);
    tape_file_update(&timeline->record_file, &timeline->tape, &ending);
    if (!timeline_has_failed(timeline))
        run_file_update(&timeline->run_file, &timeline->tape, &ending);
}

static void close_record_file(struct timeline *timeline, const struct ending *ending)
{
    struct problem problem;
    if (tape_file_close(&timeline->record_file, &timeline->tape, ending, &problem))
        return;
    journal_notice(journal_of(timeline), &problem);
    timeline->record_failed = true;
}

// The files end with the last frame that fitted, and the tape starts again, for rewinding alone.
static void turn_tape_over(struct timeline *timeline)
{
    const struct ending ending = timeline->before_frame;
    if (timeline->record_file.stream || run_file_is_wanted(&timeline->run_file))
        journal_say(journal_of(timeline),
                    "a recording holds %d MiB, so this run was recorded only up to frame %" PRId64,
                    TAPE_LIMIT >> 20, ending.frames);
    timeline->record_failed |= timeline->record_file.stream != NULL;
    close_record_file(timeline, &ending);
    run_file_end(&timeline->run_file, &timeline->tape, &ending);
    history_forget(&timeline->history, 0);
    timeline->quick_save.shared_until = 0;
    timeline->tape.end.offset = 0;
    timeline->tape.full = timeline->tape_is_whole = false;
}

bool timeline_export(const struct timeline *timeline, const char *path, struct problem *problem)
{
    if (!timeline->tape_is_whole)
        return problem_set(problem, "this run is too long to record");
    const struct ending ending = present_ending(timeline);
    return tape_file_replace(path, &timeline->tape, &ending, problem);
}

// Playing

static enum verdict run_frame(struct timeline *timeline, const struct controls *controls,
                              int16_t *samples)
{
    struct console *console = &timeline->console;
    struct relay *relay = &timeline->relay;
    const struct mark *mark = relay->source && relay->source->tape == &timeline->tape
                                  ? &relay->source->next
                                  : &timeline->tape.end;
    timeline->before_frame = (struct ending){.offset = mark->offset, .frames = console->frame};
    const uint32_t age = runtime_age(console->runtime);
    console_play(console, relay_begin_frame(relay, console->frame, controls), samples);
    if (is_cut_short(timeline)) {
        doubt_files(timeline, timeline->before_frame.offset);
        return VERDICT_NONE;
    }
    const enum verdict verdict = relay_end_frame(relay, runtime_machine(console->runtime));

    if (runtime_age(console->runtime) != age && console->status != RUNTIME_FAILED)
        timeline->last_played = console->now;
    if (timeline->tape.full)
        turn_tape_over(timeline);
    if (timeline->can_rewind)
        history_offer(&timeline->history, console, mark);
    return verdict;
}

static void judge_input(struct timeline *timeline, enum verdict verdict)
{
    const char *path = timeline->world->options->input_path;
    if (timeline->relay.cart_changed && path)
        journal_say(journal_of(timeline), "%s: the cart has changed since this was recorded", path);
    timeline->relay.cart_changed = false;
    if (verdict == VERDICT_ASTRAY && !timeline->input_astray)
        journal_say(journal_of(timeline), "%s: by frame %" PRId64 " the replay has gone astray",
                    path, timeline->console.frame - 1);
    timeline->input_astray |= verdict == VERDICT_ASTRAY;
}

size_t timeline_play(struct timeline *timeline, const struct controls *controls, int16_t *samples)
{
    const game_time start = timeline->console.now;
    connect_relay(timeline, input_playback(timeline), false);
    judge_input(timeline, run_frame(timeline, controls, samples));
    run_file_watch_saves(&timeline->run_file);
    if (timeline->tape.text && timeline->console.frame % CHECK_INTERVAL == 0)
        timeline_write(timeline);
    return (size_t)(timeline->console.now - start);
}

enum verdict timeline_replay(struct timeline *timeline, struct playback *source)
{
    connect_relay(timeline, source, true);
    return run_frame(timeline, NULL, NULL);
}

// Going back

static void arrive(struct timeline *timeline)
{
    store_go_back(&timeline->world->store);
    rewind_input(timeline);
    if (timeline->last_played > timeline->console.now)
        timeline->last_played = timeline->console.now;
    if (timeline->quick_save.shared_until > timeline->console.now)
        timeline->quick_save.shared_until = timeline->console.now;
}

void timeline_rewind(struct timeline *timeline, game_time time)
{
    struct console *console = &timeline->console;
    const struct moment *moment =
        time < console->now ? history_go_back(&timeline->history, time) : NULL;
    if (!moment)
        return;
    moment_restore(moment, console);
    struct playback playback = {.tape = &timeline->tape, .next = moment->mark};
    bool astray = false, wants_foothold = time - console->now > 2 * FOOTHOLD_DISTANCE;
    while (console->now < time && !is_cut_short(timeline)) {
        if (wants_foothold && time - console->now <= FOOTHOLD_DISTANCE) {
            history_keep(&timeline->history, console, &playback.next);
            wants_foothold = false;
        }
        astray |= timeline_replay(timeline, &playback) == VERDICT_ASTRAY;
        if (time - console->now < RENDERED_BEFORE_ARRIVAL)
            console_picture(console);
    }
    connect_relay(timeline, NULL, false);
    if (astray || timeline->relay.cart_changed)
        journal_say(journal_of(timeline), "a rewind did not repeat what was played%s",
                    timeline->relay.cart_changed ? ": a cart's file has changed" : "");
    timeline->relay.cart_changed = false;
    timeline->tape.end = playback.next;
    doubt_files(timeline, playback.next.offset);
    arrive(timeline);
}

bool timeline_mark(struct timeline *timeline, struct bookmark *bookmark)
{
    const struct tape *tape = &timeline->tape;
    struct bookmark made = {
        .moment = moment_take(&timeline->console, &tape->end),
        .text = malloc(tape->end.offset + 1),
        .tape_is_whole = timeline->tape_is_whole,
        .premises = timeline->relay.premises,
        .shared_until = timeline->console.now,
    };
    const bool complete = made.moment && made.text;
    bookmark_free(complete ? bookmark : &made);
    if (complete) {
        memcpy(made.text, tape->text, tape->end.offset);
        *bookmark = made;
    }
    return complete;
}

void timeline_return(struct timeline *timeline, struct bookmark *bookmark)
{
    const struct moment *moment = bookmark->moment;
    moment_restore(moment, &timeline->console);
    relay_assume(&timeline->relay, bookmark->premises);
    memcpy(timeline->tape.text, bookmark->text, moment->mark.offset);
    timeline->tape.end = moment->mark;
    timeline->tape_is_whole = bookmark->tape_is_whole;
    doubt_files(timeline, 0);
    history_forget(&timeline->history, bookmark->shared_until);
    history_keep(&timeline->history, &timeline->console, &moment->mark);
    timeline->last_played = bookmark->shared_until = timeline->console.now;
    arrive(timeline);
}

void bookmark_free(struct bookmark *bookmark)
{
    moment_free(bookmark->moment);
    free(bookmark->text);
    *bookmark = (struct bookmark){0};
}

// A run that ended by failing, or by "quit" in the pause menu, is resumed from just before that.
static void close_files(struct timeline *timeline)
{
    struct ending ending = present_ending(timeline);
    close_record_file(timeline, &ending);
    if (run_file_is_wanted(&timeline->run_file) &&
        (timeline_has_failed(timeline) || timeline->world->quitting))
        timeline_rewind(timeline, timeline->last_played);
    ending = present_ending(timeline);
    if (timeline->run_file.file.stream || !timeline_has_failed(timeline))
        run_file_update(&timeline->run_file, &timeline->tape, &ending);
    run_file_close(&timeline->run_file);
}

bool timeline_close(struct timeline *timeline)
{
    if (timeline->first_cart)
        close_files(timeline);
    history_forget(&timeline->history, 0);
    bookmark_free(&timeline->quick_save);
    snapshot_free(timeline->blank);
    runtime_free(timeline->console.runtime);
    cart_free(timeline->first_cart);
    tape_close(&timeline->tape);
    script_free(&timeline->input);
    relay_close(&timeline->relay);
    return !timeline->record_failed && !timeline->input_astray;
}
