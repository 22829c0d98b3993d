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

#define KEY_SORT "\23"
#define WHEEL_DOWN "\33[<65;5;5M"
#define WHEEL_UP "\33[<64;5;5M"

enum { FIRST_ROW = 3, CAPTION_ROW = 22 };

// The rows of the list, from `row` on.
#define AWAIT_ROWS(stage, row, ...) await_rows(stage, row, (const char *[]){__VA_ARGS__, NULL})

static void await_rows(struct stage *stage, int32_t row, const char *const *texts)
{
    for (; *texts; texts++)
        desk_await_row(stage, row++, *texts);
}

static struct path click(int32_t column, int32_t row)
{
    return path_format("\33[<0;%d;%dM\33[<0;%d;%dm", column + 1, row + 1, column + 1, row + 1);
}

static struct path whole_path(const char *name)
{
    struct path path;
    assert_non_null(realpath(name, path.text));
    return path;
}

static void a_newcomer_starts_on_the_maze(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){.columns = 80, .rows = 24});
    AWAIT_ROWS(stage, 2, "tp8's carts", "torchlight maze", "cube");
    desk_await_row(stage, CAPTION_ROW, "maze.p8");
    desk_await_screen(stage, "Splore: browse");
    desk_quit(stage, 0);
}

static void the_first_screen_has_the_users_games(void **state)
{
    (void)state;
    write_games();
    write_game("Other/d.p8", "date", "dan");
    write_game("home/downloads/1234abcd/e.p8", "elder", "eve");
    desk_write("home/recent.txt",
               path_format("/gone.p8\n%s\n", whole_path("games/b.p8").text).text);
    desk_write("config.ini", path_format("library = %s\nlibrary = %s\nlibrary = /gone\n",
                                         whole_path("games").text, whole_path("Other").text)
                                 .text);
    struct stage *stage = DESK_START("--home", "home", "--config", "config.ini");
    AWAIT_ROWS(stage, 2, "Recent", "banana", "", "Folders", "games/", "Other/", "(unreadable)",
               "Downloads/", "", "tp8's carts", "torchlight maze");
    stage_type(stage, KEY_DOWN KEY_DOWN KEY_DOWN "\r");
    desk_await_screen(stage, "/gone: there is no such folder");
    stage_type(stage, KEY_DOWN "\r");
    AWAIT_ROWS(stage, 2, "< Downloads", "elder");
    stage_type(stage, KEY_LEFT "ban");
    desk_await_row(stage, 0, " 1/1"); // though it is both recent and in a folder
    desk_play_and_leave(stage, "\25cat\r", "playing games/more/c.p8");
    desk_quit(stage, 0);
}

static void a_game_is_continued_where_it_was_left(void **state)
{
    (void)state;
    desk_write("a.p8",
               CART_HEADING "-- apple\nn=0 function _update() n+=1 printh('frame '..n) end\n");
    struct stage *stage = DESK_START("--home", "home", "a.p8");
    desk_await_printed(stage, "frame 40\n");
    desk_quit(stage, 0);
    stage = DESK_START("--home", "home");
    AWAIT_ROWS(stage, 2, "Continue", "apple");
    desk_await_screen(stage, "Enter continues");
    stage_type(stage, "\r");
    desk_await_screen(stage, "Resumed at");
    stage_finish(stage);
}

static void one_key_makes_a_favourite_that_lasts(void **state)
{
    (void)state;
    write_games();
    struct stage *stage = DESK_START("--home", "home", "games");
    desk_await_screen(stage, "banana");
    stage_type(stage, KEY_DOWN KEY_FAVOURITE KEY_DOWN KEY_FAVOURITE);
    AWAIT_ROWS(stage, FIRST_ROW, "more/", "* apple", "* banana");
    desk_quit(stage, 0);

    stage = DESK_START("--home", "home");
    AWAIT_ROWS(stage, 2, "Favourites", "* banana", "* apple");
    stage_type(stage, KEY_FAVOURITE);
    AWAIT_ROWS(stage, 2, "Favourites", "* apple", "", "tp8's carts");
    desk_quit(stage, 0);
}

static void it_sorts_by_title_or_by_last_played(void **state)
{
    (void)state;
    write_games();
    write_game("games/0.p8", "Zest", "zoe");
    struct stage *stage = DESK_START("--home", "home", "games/");
    AWAIT_ROWS(stage, 2, "by title", "more/", "apple", "banana", "Zest");
    desk_play_and_leave(stage, KEY_DOWN KEY_DOWN "\r", "playing games/b.p8");
    desk_play_and_leave(stage, KEY_DOWN "\r", "playing games/0.p8");
    stage_type(stage, KEY_SORT);
    AWAIT_ROWS(stage, 2, "by last played", "Zest", "banana", "more/", "apple");
    desk_quit(stage, 0);
    stage = DESK_START("--home", "home", "games");
    desk_await_row(stage, CAPTION_ROW, "0.p8");
    desk_quit(stage, 0);
}

static void a_search_covers_every_subfolder_once(void **state)
{
    (void)state;
    write_games();
    write_game("games/more/still/deep.p8", "date", "dan");
    assert_int_equal(symlink("..", "games/more/loop"), 0);
    struct stage *stage = DESK_START("games");
    desk_await_screen(stage, "banana");
    static const char *const searches[] = {"DAx\177te", "dan", "deep", "dan date"};
    for (size_t i = 0; i < sizeof searches / sizeof *searches; i++) {
        stage_type(stage, searches[i]);
        desk_await_row(stage, CAPTION_ROW, " more/still/deep.p8");
        desk_await_row(stage, 0, " 1/1");
        stage_type(stage, "\25");
        desk_await_screen(stage, "banana");
    }
    stage_type(stage, "quince");
    desk_await_screen(stage, "Nothing matches.");
    desk_quit(stage, 0);
}

static void clicks_and_the_wheel_work(void **state)
{
    (void)state;
    write_games();
    struct stage *stage = DESK_START("games");
    stage_await_text(stage, &stage->sent, "\33[?1006h");
    stage_type(stage, WHEEL_DOWN WHEEL_DOWN);
    desk_await_row(stage, CAPTION_ROW, "b.p8");
    stage_type(stage, WHEEL_UP);
    desk_await_row(stage, CAPTION_ROW, "a.p8");
    stage_type(stage, click(5, FIRST_ROW).text);
    desk_await_row(stage, CAPTION_ROW, "more");
    stage_type(stage, click(5, FIRST_ROW).text);
    AWAIT_ROWS(stage, 2, "< games/more", "cherry");
    desk_play_and_leave(stage, click(60, 10).text, "playing games/more/c.p8");
    stage_type(stage, click(1, 2).text);
    desk_await_screen(stage, "banana");
    stage_type(stage, click(35, 2).text);
    desk_await_screen(stage, "by last played");
    desk_quit(stage, 0);
}

static void the_parts_of_a_game_take_one_row(void **state)
{
    (void)state;
    desk_write("games/saga_main.p8",
               CART_HEADING "-- saga\nload('level'..n) load'#end' load'#quest'\n");
    desk_write("games/level1.p8", CART_HEADING "-- one\nload('saga_main.p8')\n");
    desk_write("games/level2.p8", CART_HEADING "-- two\nload('level1')\n");
    desk_write("games/end-3.p8", CART_HEADING "-- fin\n");
    desk_write("games/data.p8", CART_HEADING "__gfx__\n11\n");
    desk_write("games/ending.p8", CART_HEADING "-- other\nload('ending') print('saga_main')\n");
    desk_write("games/quest.p8", CART_HEADING "-- quest\n__label__\n11\n");
    struct stage *stage = DESK_START("games");
    AWAIT_ROWS(stage, FIRST_ROW, "other", "quest", "saga", "Show 4 parts of games");
    stage_type(stage, KEY_END "\r");
    AWAIT_ROWS(stage, FIRST_ROW, "other", "quest", "saga", "data", "fin", "one", "two");
    desk_quit(stage, 0);
}

#ifdef HAVE_ZIP_H
static void zip(const char *archive, const char *folder)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(execlp("zip", "zip", "-qjr", archive, folder, (char *)NULL));
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void a_zip_is_a_game_or_a_folder_or_left_out(void **state)
{
    (void)state;
    write_games();
    desk_write("notes/a.txt", "words");
    desk_write("zips/page.html", "<html></html>");
    zip("zips/notes.zip", "notes");
    zip("zips/one.zip", "games/more");
    zip("zips/all.zip", "games");
    struct stage *stage = DESK_START("--home", "home", "zips");
    AWAIT_ROWS(stage, FIRST_ROW, "all.zip/", "cherry");
    desk_play_and_leave(stage, KEY_DOWN "\r", "playing games/more/c.p8");
    stage_type(stage, KEY_SORT);
    AWAIT_ROWS(stage, FIRST_ROW, "cherry", "all.zip/");
    desk_await_row(stage, 0, " 1/2");
    desk_play_and_leave(stage, "bob\r", "playing games/b.p8");
    desk_quit(stage, 0);
}
#endif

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
    write_game("games/0.p8", "acorn", "bob");
    struct stage *stage = DESK_START("games");
    desk_await_screen(stage, "1/91");
    desk_await_row(stage, FIRST_ROW, "acorn");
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
    desk_await_row(stage, 0, "1/2");
    stage_type(stage, KEY_DOWN "\r");
    desk_await_screen(stage, ">    5 | assert(false");
    assert_true(stage_shows_text(stage, "games/b.p8:5: it went wrong"));
    stage_type(stage, "\r");
    desk_await_screen(stage, "Enter plays");
    desk_quit(stage, 0);
}

static void titles_and_names_stay_text(void **state)
{
    (void)state;
    write_game("games/a.p8", "a\33]0;one\a",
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
    struct stage *stage =
        DESK_START("--kiosk", "-splore", "--library", ".", "--home", "home", "games");
    desk_await_screen(stage, "banana");
    desk_await_row(stage, 0, "1/3");
    assert_false(stage_shows_text(stage, "Splore"));
    stage_type(stage, "secret");
    desk_await_screen(stage, "Nothing matches.");
    desk_play_and_leave(stage, "\25\t" KEY_LEFT "\177\32" KEY_DOWN KEY_FAVOURITE "\r",
                        "playing games/a.p8");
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
    desk_await_row(stage, FIRST_ROW, "ned");
    desk_play_and_leave(stage, "\r", "playing games/last.p8");
    desk_await_screen(stage, "Search: needle");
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
        DESK_TEST(a_newcomer_starts_on_the_maze),
        DESK_TEST(the_first_screen_has_the_users_games),
        DESK_TEST(a_game_is_continued_where_it_was_left),
        DESK_TEST(one_key_makes_a_favourite_that_lasts),
        DESK_TEST(it_sorts_by_title_or_by_last_played),
        DESK_TEST(a_search_covers_every_subfolder_once),
        DESK_TEST(clicks_and_the_wheel_work),
        DESK_TEST(the_parts_of_a_game_take_one_row),
#ifdef HAVE_ZIP_H
        DESK_TEST(a_zip_is_a_game_or_a_folder_or_left_out),
#endif
        DESK_TEST(the_label_is_exact_where_it_fits_and_the_list_leaves_it_alone),
        DESK_TEST(broken_files_and_failing_carts_do_not_stop_it),
        DESK_TEST(titles_and_names_stay_text),
        DESK_TEST(a_guest_stays_in_the_folder_and_leaves_no_trace),
        DESK_TEST(titles_are_found_far_down_a_long_list),
        DESK_TEST(it_can_be_ended_while_the_terminal_is_not_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
