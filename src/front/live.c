// The real-time loop. The clock alone decides when a frame is played; the link only decides which
// frames are seen.
#include "front/live.h"

#include "front/transport.h"
#include "os/quit_check.h"

enum {
    MOST_CATCHING_UP = 500 * MILLISECOND, // any further behind, and the lost time is written off
    SETTLING_TIME = 2 * SECOND,           // for an idle cart's saves and sound
};

struct live {
    struct front *front;
    const struct options *options;
    struct player *player;
    struct terminal *terminal;
    struct transport transport;
    micros next_frame;
    micros spare_time; // what dividing a second into frames has left over
    micros rests_at;   // when an idle cart stops being played, until the user stirs
    bool stopped;
};

// No time passes for the cart while the front end carries out one of its own commands.
static void give_way(struct live *live, enum command command)
{
    player_save(live->player); // a stopped job may never be continued
    front_obey(live->front, command);
    live->next_frame = later(live->next_frame, clock_now());
}

// False if the user has quit meanwhile.
static bool await_frame(struct live *live)
{
    for (;;) {
        const micros hold = transport_hold(&live->transport);
        const bool resting = live->next_frame >= live->rests_at;
        const micros due = resting ? NEVER : live->next_frame;
        const enum command command = front_wait(live->front, hold ? hold : due);
        if (hold || resting) {
            live->rests_at = NEVER;
            live->next_frame = clock_now();
        }
        switch (command) {
        case COMMAND_QUIT: return false;
        case COMMAND_SUSPEND:
        case COMMAND_HELP:
        case COMMAND_STATUS:
        case COMMAND_LOG: give_way(live, command); break;
        case COMMAND_NONE:
            if (!hold)
                return true;
            break;
        default:
            if (transport_obey(&live->transport, command))
                return true;
            break;
        }
    }
}

static void schedule_next_frame(struct live *live)
{
    micros now = clock_now();
    if (now - live->next_frame > MOST_CATCHING_UP)
        live->next_frame = now;
    int32_t fps = player_fps(live->player);
    live->next_frame += (SECOND + live->spare_time) / fps;
    live->spare_time = (SECOND + live->spare_time) % fps;
}

static void note_status(struct live *live, enum player_status status)
{
    bool stopped = status == PLAYER_STOPPED;
    if (stopped != live->stopped)
        terminal_notify(
            live->terminal,
            front_hint(live->front, COMMAND_QUIT, "The cart has ended. ", " quits.").text,
            stopped ? NEVER : 0, false);
    live->stopped = stopped;

    if (player_is_idle(live->player) && live->options->frames == FRAMES_UNLIMITED)
        live->rests_at = earlier(live->rests_at, clock_now() + SETTLING_TIME);
    else
        live->rests_at = NEVER;
}

static enum player_status play_frame(struct live *live)
{
    const enum player_status status = transport_play(&live->transport);

    struct interest interest = buttons_interest(player_machine(live->player));
    terminal_observe(live->terminal, &interest);
    terminal_show(live->terminal, player_picture(live->player), player_printed(live->player));
    gauge_count_frame(&live->front->gauge, live->terminal, live->player);
    char *copied = player_take_clipboard(live->player);
    if (copied)
        terminal_offer_copy(live->terminal, copied);
    note_status(live, status);
    return status;
}

static void play(struct live *live)
{
    transport_offer_run(&live->transport);
    for (;;) {
        if (!await_frame(live))
            return;
        if (play_frame(live) == PLAYER_DONE)
            break;
        schedule_next_frame(live);
    }
    terminal_finish_showing(live->terminal);
    schedule_next_frame(live); // the last frame stays for as long as any other
    front_wait(live->front, live->next_frame);
}

static bool sees_quit(void *terminal)
{
    return terminal_foresees_quit(terminal);
}

void live_play(struct front *front, const struct options *options, struct player *player)
{
    quit_check_install(sees_quit, front->terminal);
    play(&(struct live){.front = front,
                        .options = options,
                        .player = player,
                        .terminal = front->terminal,
                        .transport = {.player = player, .terminal = front->terminal},
                        .next_frame = clock_now(),
                        .rests_at = NEVER});
}
