#include "app/together/join.h"

#include <stdlib.h>

#include "app/together/menu.h"
#include "app/together/seat_loop.h"
#include "remote/sockets.h"

static void print_game(void *count, const char *name)
{
    ++*(int32_t *)count;
    puts(message_format("%s", name).text);
}

int join_list_games(void)
{
    int32_t count = 0;
    games_on_offer(print_game, &count);
    if (count == 0)
        fputs("tp8: no game is on offer; start one with: tp8 --share NAME CART\n", stderr);
    return EXIT_SUCCESS;
}

// Returns an exit status, and gives what to tell the user in `why`.
static int join(struct ui *ui, const char *name, bool only_watches, struct message *why)
{
    struct problem problem = {.cause = {"out of memory"}};
    const int socket = game_connect(name, &problem);
    struct link *link = socket >= 0 ? link_open(socket, socket, PACKET_LIMIT) : NULL;
    if (!link) {
        *why = problem.cause;
        return EXIT_FAILURE;
    }
    if (!ui_take_terminal(ui)) {
        link_close(link);
        return EXIT_USAGE;
    }
    link_send_text(link, PACKET_JOIN, only_watches, "");
    struct seat_outcome outcome = seat_loop(ui, link);
    if (outcome.end == SEAT_DROPPED)
        outcome = (struct seat_outcome){
            SEAT_ENDED, true,
            .why = message_format("%s", link->state == LINK_OTHER_VERSION
                                            ? "the host runs another release of tp8; use the same"
                                            : "the host's tp8 has gone")};
    *why = outcome.why;
    link_close(link);
    return outcome.has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int join_named_game(struct ui *ui)
{
    struct message why = {""};
    const int status = join(ui, ui->options->host.cart_path, ui->options->spectate, &why);
    if (why.text[0])
        log_note(&ui->log, "%s", why.text);
    return status;
}

bool join_offer_games(struct ui *ui)
{
    struct message why = {""}; // the last game has ended
    while (ui->options->host.kiosk && !ui->options->host.scripted && !ui->options->share_name) {
        struct menu_rows rows = {0};
        menu_add(&rows, LIST_CART, "Play a game of your own");
        const size_t without_games = rows.length;
        menu_add_games(&rows, true);
        if ((rows.length == without_games && !why.text[0]) || !ui_take_terminal(ui))
            return true;
        const struct menu_choice choice =
            menu_choose(ui, message_format("The arcade  %s", why.text).text, &rows);
        if (choice.action == MENU_QUIT || choice.mark == LIST_CART)
            return choice.action != MENU_QUIT;
        if (choice.action == MENU_CHOSEN)
            join(ui, choice.name.text, choice.only_watches, &why);
    }
    return true;
}
