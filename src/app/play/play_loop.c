// The clock alone decides when a frame is played; the link only decides which
// frames are seen.
#include "app/play/play_loop.h"

#include "app/play/part_downloads.h"
#include "app/play/time_keys.h"
#include "os/quit_check.h"

enum {
    MOST_CATCHING_UP = 500 * MILLISECOND, // any further behind, and the lost time is written off
    SETTLING_TIME = 2 * SECOND,           // for an idle cart's saves and sound
};

struct loop {
    struct ui *ui;
    struct run *run;
    struct terminal *terminal;
    struct time_keys keys;
    struct part_downloads downloads;
    micros next_frame;
    micros spare_time; // what dividing a second into frames has left over
    micros rests_at;   // when an idle cart stops being played, until the user does something
    bool stopped;
};

// No time passes for the cart while the interface carries out one of its own commands.
static void run_ui_command(struct loop *loop, enum command command)
{
    game_flush(loop->run->game); // a stopped job may never be continued
    ui_run_command(loop->ui, command);
    loop->next_frame = later(loop->next_frame, clock_now());
}

// False if the user has quit meanwhile.
static bool await_frame(struct loop *loop)
{
    for (;;) {
        const micros hold = time_keys_hold(&loop->keys);
        const bool resting = loop->next_frame >= loop->rests_at;
        const micros due = resting ? NEVER : loop->next_frame;
        const enum command command = ui_wait(loop->ui, hold ? hold : due);
        if (hold || resting) {
            loop->rests_at = NEVER;
            loop->next_frame = clock_now();
        }
        switch (command) {
        case COMMAND_QUIT: return false;
        case COMMAND_SUSPEND:
        case COMMAND_HELP:
        case COMMAND_STATUS:
        case COMMAND_LOG: run_ui_command(loop, command); break;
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
    micros now = clock_now();
    if (now - loop->next_frame > MOST_CATCHING_UP)
        loop->next_frame = now;
    loop->next_frame = later(loop->next_frame, loop->downloads.ended_at);
    int32_t fps = game_status(loop->run->game).fps;
    loop->next_frame += (SECOND + loop->spare_time) / fps;
    loop->spare_time = (SECOND + loop->spare_time) % fps;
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

    if (status.is_idle && loop->run->options->frames == FRAMES_UNLIMITED)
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
    time_keys_offer_run(&loop->keys);
    for (;;) {
        if (!await_frame(loop))
            return;
        if (!play_frame(loop))
            break;
        schedule_next_frame(loop);
    }
    terminal_finish_showing(loop->terminal);
    schedule_next_frame(loop); // the last frame stays for as long as any other
    ui_wait(loop->ui, loop->next_frame);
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
                        .next_frame = clock_now(),
                        .rests_at = NEVER});
}
