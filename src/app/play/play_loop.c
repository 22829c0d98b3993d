// The clock alone decides when a frame is played; the link only decides which
// frames are seen.
#include "app/play/play_loop.h"

#include "app/play/part_downloads.h"
#include "app/play/prompt/prompt.h"
#include "app/play/seats.h"
#include "app/play/time_keys.h"
#include "app/play/watch_warnings.h"
#include "app/run/frame_clock.h"
#include "app/run/sharing.h"
#include "game/game_prompt.h"
#include "os/quit_check.h"

enum {
    SETTLING_TIME = 2 * SECOND, // for an idle cart's saves and sound
    NEWS_TIME = 4 * SECOND,
};

struct loop {
    struct ui *ui;
    struct run *run;
    struct terminal *terminal;
    struct time_keys keys;
    struct part_downloads downloads;
    struct frame_clock clock;
    micros rests_at; // when an idle cart stops being played, until the user does something
    bool stopped;
};

// No time passes for the cart while the interface carries out one of its own commands.
static void run_ui_command(struct loop *loop, enum command command)
{
    game_flush(loop->run->game); // a stopped job may never be continued
    seats_serve_during(loop->run, loop->ui, command);
    loop->clock.next_frame = later(loop->clock.next_frame, clock_now());
}

// The game then runs on at its usual speed, even if it was paused. False if the run is over.
static bool call_prompt(struct loop *loop, bool (*action)(struct ui *ui, struct run *run))
{
    const bool goes_on = action(loop->ui, loop->run);
    time_keys_play_on(&loop->keys);
    loop->clock.next_frame = clock_now();
    loop->rests_at = NEVER;
    loop->stopped = false;
    return goes_on;
}

static bool may_call_prompt(const struct loop *loop)
{
    return prompt_is_offered(loop->run->options) && game_prompt_status(loop->run->game).is_possible;
}

// False if the user has quit meanwhile.
static bool await_frame(struct loop *loop)
{
    for (;;) {
        const micros hold = seats_serve(loop->run, loop->terminal, time_keys_hold(&loop->keys));
        const bool resting = loop->clock.next_frame >= loop->rests_at;
        const micros due = resting ? NEVER : loop->clock.next_frame;
        const enum command command = ui_wait(loop->ui, hold ? hold : due);
        if (hold || resting) {
            loop->rests_at = NEVER;
            loop->clock.next_frame = clock_now();
        }
        switch (command) {
        case COMMAND_QUIT: return false;
        case COMMAND_SUSPEND:
        case COMMAND_HELP:
        case COMMAND_STATUS:
        case COMMAND_LOG: run_ui_command(loop, command); break;
        case COMMAND_PROMPT:
        case COMMAND_RESTART:
            if (may_call_prompt(loop) &&
                !call_prompt(loop, command == COMMAND_PROMPT ? prompt_show : prompt_restart_cart))
                return false;
            break;
        case COMMAND_SHARE:
            terminal_notify(loop->terminal, sharing_cycle(loop->run).text, 2 * NEWS_TIME, true);
            break;
        case COMMAND_NONE:
            if (!hold)
                return true;
            break;
        default:
            if (time_keys_run_command(&loop->keys, command))
                return true;
            break;
        }
    }
}

static void schedule_next_frame(struct loop *loop)
{
    loop->clock.next_frame = later(loop->clock.next_frame, loop->downloads.ended_at);
    frame_clock_advance(&loop->clock, game_status(loop->run->game).fps);
}

static void note_status(struct loop *loop)
{
    const struct game_status status = game_status(loop->run->game);
    bool stopped = status.cart == RUNTIME_STOPPED;
    if (stopped != loop->stopped)
        terminal_notify(loop->terminal,
                        ui_hint(loop->ui, COMMAND_QUIT, "The cart has ended. ", " quits.").text,
                        stopped ? NEVER : 0, false);
    loop->stopped = stopped;

    if (status.is_idle && !loop->run->server && loop->run->options->frames == FRAMES_UNLIMITED)
        loop->rests_at = earlier(loop->rests_at, clock_now() + SETTLING_TIME);
    else
        loop->rests_at = NEVER;
}

// False once the run is over.
static bool play_frame(struct loop *loop)
{
    struct game *game = loop->run->game;
    const bool goes_on = time_keys_play(&loop->keys);

    const struct interest interest = game_interest(game);
    terminal_adapt_to_cart(loop->terminal, &interest);
    terminal_show(loop->terminal, game_picture(game), game_printed(game));
    status_line_count_frame(&loop->ui->status, loop->terminal, game);
    watch_warn_of_cpu(loop->ui, game);
    char *copied = game_take_clipboard(game);
    if (copied)
        terminal_offer_copy(loop->terminal, copied);
    if (goes_on)
        note_status(loop);
    return goes_on;
}

static void play(struct loop *loop)
{
    game_set_downloader(loop->run->game, (struct downloader){part_download, &loop->downloads});
    if (loop->ui->watch && loop->ui->starts_editable)
        game_start_editable(loop->run->game);
    time_keys_offer_run(&loop->keys);
    for (;;) {
        if (!await_frame(loop))
            return;
        const bool goes_on = play_frame(loop);
        if (prompt_is_due(loop->ui, loop->run)) {
            if (!call_prompt(loop, prompt_show))
                return;
        } else if (goes_on) {
            schedule_next_frame(loop);
        } else {
            break;
        }
    }
    terminal_finish_showing(loop->terminal);
    schedule_next_frame(loop); // the last frame stays for as long as any other
    ui_wait(loop->ui, loop->clock.next_frame);
}

static bool wants_quit(void *terminal)
{
    return terminal_quit_is_pending(terminal);
}

void play_loop(struct ui *ui, struct run *run)
{
    quit_check_install(wants_quit, ui->terminal);
    play(&(struct loop){.ui = ui,
                        .run = run,
                        .terminal = ui->terminal,
                        .keys = {.run = run, .terminal = ui->terminal},
                        .downloads = {.ui = ui},
                        .clock.next_frame = clock_now(),
                        .rests_at = NEVER});
}
