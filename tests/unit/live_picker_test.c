// The picker, in a pseudo-terminal.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/files.h"
#include "support/desk.h"

static void write_game(const char *path, const char *title, const char *author)
{
    desk_write(path, path_format(CART_HEADING "-- %s\n-- by %s\nprinth'playing %s' cls(8)\n"
                                              "function _draw() end\n",
                                 title, author, path)
                         .text);
}

static void write_games(void)
{
    write_game("games/a.p8", "apple", "ann");
    write_game("games/b.p8", "banana", "bob");
    write_game("games/more/c.p8", "cherry", "cat");
}

static bool row_has(const struct stage *stage, int32_t row, const char *text)
{
    char shown[1024] = "";
    vterm_screen_get_text(stage->screen.cells, shown, sizeof shown - 1,
                          (VTermRect){row, row + 1, 0, 80});
    return strstr(shown, text);
}

static void play_and_leave(struct stage *stage, const char *keys, const char *printed)
{
    stage_type(stage, keys);
    desk_await_printed(stage, printed);
    STAGE_AWAIT(stage, !stage_shows_text(stage, "Enter opens"));
    stage_type(stage, KEY_QUIT);
    desk_await_screen(stage, "Enter opens");
}

static void alone_it_lists_our_own_carts(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){.columns = 80, .rows = 24});
    desk_await_screen(stage, "torchlight maze");
    desk_quit(stage, 0);
}

static void it_filters_plays_and_remembers(void **state)
{
    (void)state;
    write_games();
    struct stage *stage = DESK_START("--home", "home", "games/");
    STAGE_AWAIT(stage, row_has(stage, 2, "more/") && row_has(stage, 3, "apple") &&
                           row_has(stage, 4, "bob"));
    stage_type(stage, "BOx\177b");
    STAGE_AWAIT(stage, row_has(stage, 2, "banana") && !stage_shows_text(stage, "apple"));
    play_and_leave(stage, "\r", "playing games/b.p8");
    STAGE_AWAIT(stage, row_has(stage, 2, "* banana") && row_has(stage, 3, "more/"));

    stage_type(stage, KEY_DOWN "\r");
    desk_await_screen(stage, "cherry");
    play_and_leave(stage, "\r", "playing games/more/c.p8");
    stage_type(stage, KEY_LEFT);
    desk_await_screen(stage, "apple");
    desk_quit(stage, 0);

    stage = DESK_START("--home", "home", "games");
    STAGE_AWAIT(stage, row_has(stage, 2, "* cherry") && row_has(stage, 3, "* banana"));
    desk_quit(stage, 0);
}

static bool shows_label(const struct stage *stage, int32_t column, int32_t row)
{
    struct picture picture;
    screen_read_picture(&stage->screen, column, row, &picture);
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            if (picture.pixels[y][x] != (x + 3 * y) % 16)
                return false;
    return true;
}

static void the_label_is_exact_where_it_fits_and_the_list_leaves_it_alone(void **state)
{
    (void)state;
    char text[sizeof(struct picture) + 256] = CART_HEADING "-- apple\n__label__\n";
    char *end = strchr(text, '\0');
    for (int32_t y = 0; y < PICTURE_SIZE; y++, *end++ = '\n')
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            *end++ = "0123456789abcdef"[(x + 3 * y) % 16];
    desk_write("games/a.p8", text);
    for (int32_t i = 10; i < 99; i++) {
        text[strlen(CART_HEADING "-- app")] = (char)('0' + i / 10);
        text[strlen(CART_HEADING "-- appl")] = (char)('0' + i % 10);
        desk_write(path_format("games/a%d.p8", i).text, text);
    }
    write_game("games/0.p8", "banana", "bob");
    struct stage *stage = DESK_START("games");
    desk_await_screen(stage, "banana");
    stage_resize(stage, 180, 69);
    stage_type(stage, KEY_DOWN);
    STAGE_AWAIT(stage, shows_label(stage, 50, 2));
    stage_type(stage, "\33[6~"); // a page down, which scrolls the list by two rows
    desk_await_screen(stage, "a73.p8");
    assert_true(shows_label(stage, 50, 2));
    stage_type(stage, "app");
    desk_await_screen(stage, "1/90");
    assert_true(shows_label(stage, 50, 2));

    stage_type(stage, KEY_F1);
    desk_await_screen(stage, "Player 1");
    assert_int_not_equal(screen_colour_at(&stage->screen, 170, 3, 0, 0), picture_palette[14]);
    stage_type(stage, KEY_F1);
    STAGE_AWAIT(stage, shows_label(stage, 50, 2));
    stage_resize(stage, 3, 2);
    stage_type(stage, KEY_DOWN);
    desk_quit(stage, 0);
}

static void broken_files_and_failing_carts_do_not_stop_it(void **state)
{
    (void)state;
    desk_write("games/a.p8", "junk");
    desk_write("games/b.p8", CART_HEADING "-- boom\nassert(false, 'it went wrong')\n");
    assert_int_equal(mkfifo("games/c.p8", S_IRWXU) | symlink("nowhere", "games/d.p8"), 0);
    struct stage *stage = DESK_START("games");
    desk_await_screen(stage, "a.p8: not a PICO-8 cart");
    assert_true(row_has(stage, 0, "1/2"));
    stage_type(stage, KEY_DOWN "\r");
    desk_await_screen(stage, ">    5 | assert(false");
    assert_true(stage_shows_text(stage, "games/b.p8:5: it went wrong"));
    stage_type(stage, "\r");
    desk_await_screen(stage, "Enter opens");
    desk_quit(stage, 0);
}

static void titles_and_names_stay_text(void **state)
{
    (void)state;
    write_game("games/a.p8", "\33]0;one\a",
               "\xc2\x9b"
               "2Jtwo");
    desk_write("games/b\33]0;3\a\xc2\x9d.p8", "junk");
    struct stage *stage = DESK_START("games");
    desk_await_screen(stage, "]0;one");
    stage_type(stage, KEY_DOWN "\r");
    desk_await_screen(stage, "games/b?]0;3?");
    assert_null(strstr(stage->sent.text, "\33]0"));
    assert_null(strstr(stage->sent.text, "\xc2\x9b"));
    assert_null(strstr(stage->sent.text, "\xc2\x9d"));
    kill(stage->job, SIGTERM);
    assert_int_equal(stage_await_status(stage), W_EXITCODE(0, SIGTERM));
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void a_guest_stays_in_the_folder_and_leaves_no_trace(void **state)
{
    (void)state;
    write_games();
    write_game("secret.p8", "secret", "sam");
    assert_int_equal(symlink("../secret.p8", "games/link.p8") | symlink("..", "games/out"), 0);
    struct stage *stage = DESK_START("--kiosk", "--home", "home", "games");
    desk_await_screen(stage, "banana");
    assert_true(row_has(stage, 0, "1/3"));
    play_and_leave(stage, KEY_LEFT "\177\32" KEY_DOWN "\r", "playing games/a.p8");
    stage_type(stage, "\r");
    desk_await_printed(stage, "playing games/a.p8");
    stage_hang_up(stage);
    assert_int_equal(stage_await_status(stage), 0);
    assert_int_not_equal(access("home", F_OK), 0);
    stage_finish(stage);
}

static void titles_are_found_far_down_a_long_list(void **state)
{
    (void)state;
    write_game("games/last.p8", "needle", "ned");
    write_game("games/0.p8", "hay", "hal");
    for (int32_t i = 1; i < 2000; i++)
        assert_int_equal(link("games/0.p8", path_format("games/%d.p8", i).text), 0);
    struct stage *stage = DESK_START("games");
    desk_await_screen(stage, "1/2001");
    stage_type(stage, "needle");
    STAGE_AWAIT(stage, row_has(stage, 2, "ned"));
    play_and_leave(stage, "\r", "playing games/last.p8");
    desk_await_screen(stage, "Filter: needle");
    desk_quit(stage, 0);
}

static bool has_room(int fd)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, 0) > 0;
}

static bool has_unread_keys(const struct stage *stage)
{
    return poll(&(struct pollfd){.fd = stage->slave, .events = POLLIN}, 1, 0) > 0;
}

// timeout(1) and systemd send SIGCONT along with SIGTERM.
static void it_can_be_ended_while_the_terminal_is_not_reading(void **state)
{
    (void)state;
    write_games();
    struct stage *stage = stage_start(
        (struct scene){.options = (const char *[]){"--bandwidth", "unlimited", "games", NULL},
                       .columns = 80,
                       .rows = 24,
                       .mute = true});
    desk_await_screen(stage, "banana");
    stage->stalled = true;
    // Ctrl-L has the whole page drawn again.
    for (const int64_t limit = stage_time_limit(); has_room(stage->slave);) {
        stage_type(stage, "\14");
        stage_run(stage, limit, "the terminal to fill");
    }
    for (int32_t i = 0; i < 10; i++) {
        stage_type(stage, "\14");
        STAGE_AWAIT(stage, !has_unread_keys(stage));
    }
    kill(stage->job, SIGTERM);
    kill(stage->job, SIGCONT);
    STAGE_AWAIT(stage, stage->has_status);
    stage->stalled = false;
    assert_int_equal(WTERMSIG(stage_await_status(stage)), SIGTERM);
    stage_assert_restored(stage);
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(alone_it_lists_our_own_carts),
        DESK_TEST(it_filters_plays_and_remembers),
        DESK_TEST(the_label_is_exact_where_it_fits_and_the_list_leaves_it_alone),
        DESK_TEST(broken_files_and_failing_carts_do_not_stop_it),
        DESK_TEST(titles_and_names_stay_text),
        DESK_TEST(a_guest_stays_in_the_folder_and_leaves_no_trace),
        DESK_TEST(titles_are_found_far_down_a_long_list),
        DESK_TEST(it_can_be_ended_while_the_terminal_is_not_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
