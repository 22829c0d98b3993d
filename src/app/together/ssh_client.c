#include "app/together/ssh_client.h"

#include <stdlib.h>
#include <unistd.h>

#include "app/together/menu.h"
#include "app/together/seat_loop.h"
#include "app/together/served_game.h"
#include "remote/ssh.h"

enum { RETRY_SECONDS = 2 };

struct server_request {
    uint8_t kind; // PACKET_OPEN or PACKET_JOIN
    uint8_t flags;
    struct path text;
};

struct client {
    struct ui *ui;
    struct ssh_address address;
    struct ssh ssh;
    struct menu_rows rows;
    struct problem problem;
};

// ssh may have to prompt again, so the terminal is given back meanwhile.
static bool reconnect(struct client *client)
{
    const bool is_broken = client->ssh.link->state == LINK_BROKEN;
    ssh_close(&client->ssh);
    if (is_broken)
        return problem_set(&client->problem, "%s has sent something that is not tp8's protocol",
                           client->address.host);
    ui_release_terminal(client->ui);
    fprintf(stderr, "tp8: the link to %s has dropped; reconnecting (Ctrl-C gives up)\n",
            client->address.host);
    const micros deadline = clock_now() + RECONNECTING_TIME;
    for (bool may_retry; !ssh_connect(&client->ssh, &client->address, &may_retry, &client->problem);
         sleep(RETRY_SECONDS))
        if (!may_retry || clock_now() > deadline)
            return false;
    return true;
}

// Waits for the first packet of an answer. False if the link drops, or with `*quits` if the user
// does.
static bool await_answer(struct client *client, struct packet *packet, bool *quits)
{
    struct link *link = client->ssh.link;
    struct terminal *terminal = client->ui->terminal;
    while (!link_receive(link, packet)) {
        if (!link_is_up(link) || *quits)
            return false;
        link_flush(link);
        terminal_take_keystroke(terminal);
        terminal_wake_on(terminal, link->in);
        *quits = ui_wait(client->ui, NEVER) == COMMAND_QUIT;
        terminal_wake_on(terminal, -1);
    }
    return true;
}

// Makes a request, and plays the game that it leads to until that is over, through any drop of the
// link. Returns SEAT_DROPPED if the server is out of reach for good. A list is left in `rows`.
static struct seat_outcome pursue(struct client *client, struct server_request request,
                                  bool *is_list)
{
    for (*is_list = false;;) {
        if (!ui_take_terminal(client->ui))
            return (struct seat_outcome){SEAT_DROPPED, .has_failed = true};
        link_send_text(client->ssh.link, request.kind, request.flags, request.text.text);
        struct packet packet = {0};
        bool quits = false;
        const bool is_joining = request.kind == PACKET_JOIN && request.text.text[0];
        if (!is_joining && await_answer(client, &packet, &quits)) {
            *is_list = packet.kind == PACKET_LIST;
            if (*is_list) {
                client->rows.length = packet.size;
                memcpy(client->rows.text, packet.bytes, packet.size);
                return (struct seat_outcome){.end = SEAT_ENDED};
            }
            packet_take_number(&packet, 1);
            if (packet.kind != PACKET_TOKEN)
                return (struct seat_outcome){SEAT_ENDED, true, .why = packet_take_line(&packet)};
            request = (struct server_request){PACKET_JOIN, false,
                                              path_format("%s", packet_take_line(&packet).text)};
        }
        if (quits)
            return (struct seat_outcome){.end = SEAT_DROPPED};
        struct seat_outcome outcome = seat_loop(client->ui, client->ssh.link);
        if (outcome.end == SEAT_ENDED && outcome.has_failed && is_joining &&
            request.text.text[0] == '.' && strstr(outcome.why.text, request.text.text))
            outcome.why = message_format(
                "the game ended while the link was down; --resume goes on from there");
        if (outcome.end != SEAT_DROPPED)
            return outcome;
        if (outcome.player < PLAYER_COUNT)
            request.flags = (uint8_t)(outcome.player << JOIN_PLAYER_SHIFT);
        if (!reconnect(client))
            return (struct seat_outcome){SEAT_DROPPED, true, .why = problem_text(&client->problem)};
    }
}

static int report(struct client *client, const struct seat_outcome *outcome)
{
    if (outcome->why.text[0])
        log_note(&client->ui->log, "%s", outcome->why.text);
    return outcome->has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

// To reconnect after being let go would defeat the server's idle limit.
static bool has_lost_server(const struct seat_outcome *outcome)
{
    return outcome->end == SEAT_DROPPED || outcome->end == SEAT_LEFT_UNHEARD ||
           strcmp(outcome->why.text, IDLE_MESSAGE) == 0;
}

static int browse(struct client *client, const struct server_request *top)
{
    struct message failure = {""};
    for (struct server_request place = *top;;) {
        bool is_list;
        struct seat_outcome outcome = pursue(client, place, &is_list);
        if (!is_list)
            return report(client, &outcome);
        const struct path title =
            path_format("%s:%s  %s", client->address.host, place.text.text, failure.text);
        const struct menu_choice choice = menu_choose(client->ui, title.text, &client->rows);
        const struct path inside =
            path_format("%s/%s", place.text.text[0] ? place.text.text : "/~", choice.name.text);
        failure.text[0] = '\0';
        if (choice.action == MENU_QUIT)
            return EXIT_SUCCESS;
        if (choice.action == MENU_BACK) {
            if (strlen(place.text.text) > strlen(top->text.text))
                *strrchr(place.text.text, '/') = '\0';
            if (strcmp(place.text.text, "/~") == 0)
                place = *top;
        } else if (choice.mark == LIST_FOLDER) {
            place.text = inside;
        } else {
            outcome = pursue(
                client,
                choice.mark == LIST_GAME
                    ? (struct server_request){PACKET_JOIN,
                                              choice.only_watches || client->ui->options->spectate,
                                              choice.name}
                    : (struct server_request){PACKET_OPEN, top->flags, inside},
                &is_list);
            if (has_lost_server(&outcome) || terminal_is_ending(client->ui->terminal))
                return report(client, &outcome);
            failure = outcome.why;
        }
    }
}

// With no path, a server that is not a kiosk shows the home folder.
int ssh_client_run(struct ui *ui)
{
    const struct options *options = ui->options;
    struct client *client = calloc(1, sizeof *client);
    if (!client)
        return EXIT_FAILURE;
    client->ui = ui;
    bool may_retry;
    int status = EXIT_USAGE;
    if (ssh_parse_address(&client->address, options->host.cart_path, &client->problem) &&
        ssh_connect(&client->ssh, &client->address, &may_retry, &client->problem)) {
        char *path = client->address.path.text;
        for (size_t length = strlen(path); length > 0 && path[length - 1] == '/';)
            path[--length] = '\0';
        status = browse(client,
                        options->join
                            ? &(struct server_request){PACKET_JOIN, options->spectate,
                                                       path_format("%s", path + (path[0] == '/'))}
                            : &(struct server_request){PACKET_OPEN, options->replay.resume,
                                                       client->address.path});
    } else {
        log_problem(&ui->log, &client->problem);
    }
    ssh_close(&client->ssh);
    free(client);
    return status;
}
