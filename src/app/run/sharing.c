#include "app/run/sharing.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

bool sharing_prepare(struct run *run)
{
    if (!run->server)
        run->server = calloc(1, sizeof *run->server);
    return run->server != NULL;
}

static bool listen_as(struct run *run, const char *name, struct problem *problem)
{
    if (!sharing_prepare(run))
        return problem_set(problem, "out of memory");
    run->server->admits_players = true;
    return listener_open(&run->server->for_guests, name, run->options->guests, problem);
}

bool sharing_open(struct run *run, struct problem *problem)
{
    return !run->options->share_name || listen_as(run, run->options->share_name, problem);
}

// The cart's name, with the first number that makes it the only one.
static bool listen_by_cart_name(struct run *run, struct problem *problem)
{
    struct path stem =
        path_format("%.30s", cart_output_game_name(run->options->host.cart_path).text);
    for (char *at = stem.text; *at; at++)
        *at = isascii(*at) && isalnum((uint8_t)*at) ? *at : '_';
    bool is_open = listen_as(run, stem.text, problem);
    for (int32_t number = 2; !is_open && errno == EADDRINUSE; number++)
        is_open = listen_as(run, path_format("%s-%d", stem.text, number).text, problem);
    return is_open;
}

struct message sharing_cycle(struct run *run)
{
    struct server *server = run->server;
    struct problem problem;
    if (server && server->for_guests.path.text[0] && server->admits_players) {
        server->admits_players = false;
        return message_format("From now on, others may only watch.");
    }
    if (server && server->for_guests.path.text[0]) {
        listener_close(&server->for_guests);
        return message_format("Nobody more may join or watch.");
    }
    if (!(run->options->share_name ? sharing_open(run, &problem)
                                   : listen_by_cart_name(run, &problem)))
        return message_format("Not shared: %s", problem_text(&problem).text);
    const char *name = path_name(run->server->for_guests.path.text);
    return run->options->host.kiosk
               ? message_format("Other guests may now join or watch, as %s.", name)
               : message_format("Others may now join with: tp8 --join %s", name);
}

static void broadcast(struct run *run, enum play_state play_state, const int16_t *samples,
                      size_t sample_count)
{
    const struct game_status status = game_status(run->game);
    server_broadcast(
        run->server,
        &(struct broadcast){.fps = status.fps,
                            .play_state = status.cart == RUNTIME_STOPPED ? PLAY_ENDED : play_state,
                            .picture = game_picture(run->game),
                            .printed = game_printed(run->game),
                            .interest = game_interest(run->game),
                            .samples = samples,
                            .sample_count = sample_count,
                            .volume_percent = (uint8_t)status.volume_percent});
}

void sharing_broadcast(struct run *run, const int16_t *samples, size_t sample_count)
{
    broadcast(run, PLAY_GOES_ON, samples, sample_count);
}

// The seats' links are measured in frames, so these keep the game's pace.
micros sharing_hold(struct run *run)
{
    server_poll(run->server);
    server_take_controls(run->server, &(struct controls){0}, &(struct players_lateness){0}, false);
    broadcast(run, PLAY_HELD, NULL, 0);
    return clock_now() + SECOND / game_status(run->game).fps;
}
