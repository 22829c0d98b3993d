// Several tp8 processes at one game, each in a terminal of its own.
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "host/files.h"
#include "support/desk.h"

// Shows how often each of three players has pressed X, and whether player 2 is holding Left.
static const char game[] =
    CART_HEADING "cartdata'duel' n={0,0,0}\n"
                 "function _update()\n"
                 " for p=1,3 do if (btnp(5,p-1)) n[p]+=1 dset(0,dget(0)+1)\nend\n"
                 "end\n"
                 "function _draw() cls() print('score '..n[1]..n[2]..n[3],20,30,7) print('saved "
                 "'..dget(0),20,50)\n"
                 " print(btn(0,1) and 'holding' or 'resting',20,70) end\n";

static int set_up(void **state)
{
    const int status = desk_enter(state);
    desk_write("game.p8", game);
    return status;
}

static struct stage *join(const char *option, const char *greeting)
{
    struct stage *guest = DESK_START(option, "duel", "--keyboard=kitty");
    desk_await_screen(guest, greeting);
    return guest;
}

static struct stage *host(const char *option)
{
    struct stage *stage = DESK_START("--share", "duel", "--home=home", "game.p8", option);
    desk_await_screen(stage, "SCORE 000");
    return stage;
}

static void assert_file_has(const char *path, const char *text)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read(path, &file, &problem));
    assert_non_null(memmem(file.bytes, file.size, text, strlen(text)));
    file_contents_free(&file);
}

static void guests_are_served_while_the_host_is_at_the_prompt(void **state)
{
    (void)state;
    struct stage *first = host(NULL);
    stage_type(first, "\33");
    desk_await_screen(first, "Press Esc to play on.");
    struct stage *second = join("--join", "You are player 2.");
    stage_type(first, "cls() print('hello guest',8,8,7)\r");
    STAGE_AWAIT(first, stage_shows_text(first, "hello guest"));
    desk_await_screen(second, "HELLO GUEST");
    stage_type(second, "\33[27u");
    desk_await_screen(second, "That key is the host's alone.");
    desk_quit(second, EXIT_SUCCESS);
    desk_quit(first, EXIT_SUCCESS);
}

static void guests_play_as_their_own_players_and_are_all_recorded(void **state)
{
    (void)state;
    struct stage *first = host("--record=run.txt");
    struct stage *second = join("--join", "You are player 2.");
    desk_await_screen(first, "Player 2 has joined.");
    struct stage *watcher = join("--spectate", "You are watching.");
    struct stage *third = join("--join", "You are player 3.");
    stage_type(watcher, "x\33[120;1:3u");
    stage_type(third, "x\33[120;1:3u");
    desk_await_screen(third, "SCORE 001");
    stage_type(second, "x\33[120;1:3u");
    desk_await_screen(watcher, "SCORE 011");
    stage_type(second, "\33[15~");
    desk_await_screen(second, "That key is the host's alone.");
    desk_quit(third, EXIT_SUCCESS);
    desk_await_screen(second, "Player 3 has left.");
    desk_quit(watcher, EXIT_SUCCESS);
    desk_await_screen(first, "SCORE 011");
    stage_type(first, KEY_QUIT);
    assert_int_equal(stage_await_status(first), 0);
    assert_int_equal(stage_await_status(second), 0);
    stage_await_text(second, &second->sent, "the host has ended the game");
    stage_finish(second);
    stage_finish(first);
    assert_file_has("run.txt", "held 1 x");
    assert_file_has("run.txt", "held 2 x");
}

static void a_seat_that_freezes_or_dies_lets_go_and_holds_nobody_up(void **state)
{
    (void)state;
    struct stage *first = host("--mute");
    struct stage *second = join("--join", "You are player 2.");
    stage_type(second, KEY_LEFT);
    desk_await_screen(first, "HOLDING");
    kill(second->job, SIGSTOP);
    desk_await_screen(first, "RESTING");
    stage_type(first, "x");
    desk_await_screen(first, "SCORE 100");
    kill(second->job, SIGCONT);
    desk_await_screen(second, "SCORE 100");
    desk_await_screen(second, "HOLDING");
    kill(second->job, SIGKILL);
    desk_await_screen(first, "RESTING");
    stage_finish(second);
    desk_quit(first, EXIT_SUCCESS);
}

static void a_guest_is_told_when_the_host_dies_and_the_name_is_free_again(void **state)
{
    (void)state;
    struct stage *first = host("--mute");
    struct stage *clash = DESK_START("--share", "duel", "game.p8");
    assert_int_equal(WEXITSTATUS(stage_await_status(clash)), 2);
    stage_await_text(clash, &clash->sent, "a game called duel is being played already");
    stage_finish(clash);
    struct stage *list = DESK_START("--join");
    desk_await_printed(list, "duel\n");
    stage_finish(list);
    struct stage *second = join("--join", "You are player 2.");
    kill(first->job, SIGKILL);
    assert_int_equal(WEXITSTATUS(stage_await_status(second)), 1);
    stage_await_text(second, &second->sent, "the host's tp8 has gone");
    stage_finish(second);
    stage_finish(first);
    desk_quit(host("--mute"), EXIT_SUCCESS);
}

static void guests_are_served_while_the_host_reads_the_help(void **state)
{
    (void)state;
    struct stage *first = host("--mute");
    struct stage *second = join("--join", "You are player 2.");
    stage_type(first, KEY_F1);
    desk_await_screen(first, "Esc goes back.");
    desk_await_screen(second, "The host has paused the game.");
    struct stage *third = join("--join", "You are player 3.");
    desk_await_screen(third, "SCORE 000");
    desk_quit(third, EXIT_SUCCESS);
    stage_type(first, KEY_F1);
    desk_await_screen(first, "SCORE 000");
    desk_await_screen(second, "The game goes on.");
    desk_quit(second, EXIT_SUCCESS);
    desk_quit(first, EXIT_SUCCESS);
}

// Starts a client whose "ssh" runs a server with these arguments.
static struct stage *start_client(const char *arguments, const char *address)
{
    desk_write("bin/ssh",
               path_format("#!/bin/sh\nexec '%s' --serve %s\n", getenv("TP8"), arguments).text);
    assert_int_equal(chmod("bin/ssh", 0700), 0);
    return stage_start(
        (struct scene){.options = (const char *[]){"--mute", "--home=client", address, NULL},
                       .variable = "PATH=bin",
                       .columns = 80,
                       .rows = 24});
}

static void the_owner_of_a_remote_game_can_pause_it_and_take_a_screenshot(void **state)
{
    (void)state;
    struct stage *owner = start_client("--kiosk game.p8", "ssh://server");
    desk_await_screen(owner, "SCORE 000");
    stage_type(owner, "\6");
    desk_await_screen(owner, "Other guests may now join");
    struct stage *guest = DESK_START("--join", "game");
    desk_await_screen(guest, "SCORE 000");
    stage_type(owner, "\33[17~");
    desk_await_screen(owner, "Paused. F6 plays on.");
    desk_await_screen(guest, "The host has paused the game.");
    struct stage *watcher = DESK_START("--spectate", "game");
    desk_await_screen(owner, "A spectator has joined.");
    desk_await_screen(owner, "Paused. F6 plays on.");
    stage_type(owner, "\33[17~");
    desk_await_screen(guest, "The game goes on.");
    stage_type(owner, "\33[13~");
    desk_await_screen(owner, "Saved ");
    assert_file_has("client/captures/server_0.png", "PNG");
    stage_type(owner, KEY_F1);
    desk_await_screen(owner, "Esc goes back.");
    desk_await_screen(guest, "The host has paused the game.");
    desk_quit(watcher, EXIT_SUCCESS);
    desk_quit(guest, EXIT_SUCCESS);
    desk_quit(owner, EXIT_SUCCESS);
}

static void a_server_lists_only_games_and_an_idle_client_stays_away(void **state)
{
    (void)state;
    desk_write("carts/a photo.png", "\x89PNG\r\n\x1a\n");
    desk_write("carts/a page.html", "<html></html>");
    desk_write("carts/short.p8", CART_HEADING "stop()\n");
    struct stage *guest = start_client("--kiosk --idle-limit=3 carts", "ssh://server");
    desk_await_row(guest, 2, "short.p8");
    stage_type(guest, "\r");
    desk_await_screen(guest, "The cart has ended.");
    assert_int_equal(WEXITSTATUS(stage_await_status(guest)), 1);
    stage_await_text(guest, &guest->sent, "you were idle for too long");
    assert_null(strstr(guest->sent.text, "reconnecting"));
    stage_finish(guest);
}

static void only_the_same_account_can_open_the_socket(void **state)
{
    (void)state;
    struct stage *first = host("--mute");
    struct stat status;
    assert_int_equal(stat(path_format("tp8-%d/duel", (int)geteuid()).text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    desk_quit(first, EXIT_SUCCESS);
    assert_int_equal(file_kind(path_format("tp8-%d/duel", (int)geteuid()).text), 0);
}

static void an_arcade_offers_the_games_that_their_players_open(void **state)
{
    (void)state;
    struct stage *first = DESK_START("--kiosk", "--keep-saves", "--home=home", "game.p8");
    desk_await_screen(first, "SCORE 000");
    stage_type(first, "\6");
    desk_await_screen(first, "Other guests may now join");
    struct stage *second = DESK_START("--kiosk", "game.p8");
    desk_await_screen(second, "game   (being played now)");
    stage_type(second, KEY_DOWN "\r");
    desk_await_screen(second, "You are player 2.");
    stage_type(second, "x");
    desk_await_screen(first, "SCORE 010");
    stage_type(first, "\6");
    desk_await_screen(first, "others may only watch");
    stage_type(second, KEY_QUIT);
    desk_await_screen(second, "The arcade");
    stage_type(second, KEY_DOWN "\r");
    desk_await_screen(second, "open only for watching");
    stage_type(first, KEY_QUIT);
    assert_int_equal(stage_await_status(first), 0);
    desk_await_screen(second, "The arcade  the host has ended the game");
    stage_finish(second);
    stage_finish(first);
    assert_file_has("home/cdata/duel.p8d.txt", "00010000");
    assert_int_equal(file_kind("home/resume"), 0);
}

static void an_idle_guest_is_let_go(void **state)
{
    (void)state;
    struct stage *guest = DESK_START("--kiosk", "--idle-limit=1", "game.p8");
    assert_int_equal(stage_await_status(guest), 0);
    stage_await_text(guest, &guest->sent, "you were idle for too long");
    stage_finish(guest);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, desk_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(guests_play_as_their_own_players_and_are_all_recorded),
        TEST(guests_are_served_while_the_host_is_at_the_prompt),
        TEST(a_seat_that_freezes_or_dies_lets_go_and_holds_nobody_up),
        TEST(a_guest_is_told_when_the_host_dies_and_the_name_is_free_again),
        TEST(guests_are_served_while_the_host_reads_the_help),
        TEST(the_owner_of_a_remote_game_can_pause_it_and_take_a_screenshot),
        TEST(a_server_lists_only_games_and_an_idle_client_stays_away),
        TEST(only_the_same_account_can_open_the_socket),
        TEST(an_arcade_offers_the_games_that_their_players_open),
        TEST(an_idle_guest_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
