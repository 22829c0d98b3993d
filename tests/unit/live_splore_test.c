// Splore in the picker, through the real command, with the stand-in for the BBS.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "host/files.h"
#include "support/bbs_stand_in.h"
#include "support/desk.h"

#define START(...) DESK_START("--home", "home", "--bbs", bbs->url, __VA_ARGS__)

enum { CART_COUNT = 40, FIRST_ROW = 3 };

static struct stand_in *bbs;

static int start(void **state)
{
    const int failure = desk_enter(state);
    bbs = stand_in_start();
    for (int32_t i = 0; i < CART_COUNT; i++)
        stand_in_add(bbs, path_format("id%d-1", i).text, path_format("game %02d", i).text, "ann",
                     "printh('playing '..stat(101)) function _draw() cls(8) end");
    return failure;
}

static int stop(void **state)
{
    stand_in_stop(bbs);
    return desk_leave(state);
}

static void await_label(struct stage *stage, size_t colour)
{
    STAGE_AWAIT(stage, screen_colour_at(&stage->screen, 60, 10, 0, 0) == picture_palette[colour]);
}

static void nothing_is_fetched_until_splore_is_opened(void **state)
{
    (void)state;
    desk_write("home/favourite_carts.txt", "#id5-1 game 05\n");
    struct stage *stage = START("--mute");
    desk_await_row(stage, FIRST_ROW, "* game 05");
    stage_type(stage, "maze");
    desk_await_row(stage, FIRST_ROW, "torchlight maze");
    assert_int_equal(bbs->request_count, 0);
    stage_type(stage, "\25" KEY_END "\r");
    desk_await_row(stage, FIRST_ROW, "game 00");
    assert_int_equal(bbs->request_count, 1);
    desk_quit(stage, 0);
}

static void the_lists_have_labels_and_pages(void **state)
{
    (void)state;
    struct stage *stage = START("--colours=24-bit", "-splore");
    desk_await_row(stage, FIRST_ROW, "game 00");
    stage_type(stage, KEY_DOWN KEY_DOWN);
    await_label(stage, 2);
    stage_type(stage, KEY_RIGHT);
    desk_await_row(stage, FIRST_ROW, "game 32");
    desk_await_row(stage, 0, "1/8");
    stage_type(stage, KEY_RIGHT KEY_LEFT);
    desk_await_row(stage, FIRST_ROW, "game 00");
    stage_type(stage, "\t");
    desk_await_row(stage, FIRST_ROW, "game 39");
    await_label(stage, 39 % 16);

    stage_type(stage, "me 17");
    desk_await_screen(stage, "Search: me 17");
    assert_int_equal(stand_in_count(bbs, "search="), 0);
    stage_type(stage, "\r");
    desk_await_row(stage, FIRST_ROW, "game 17");
    assert_int_equal(bbs->request_count, 5);
    desk_quit(stage, 0);
}

static void a_cart_is_downloaded_once_and_joins_the_library(void **state)
{
    (void)state;
    struct stage *stage = START("-splore");
    desk_await_row(stage, FIRST_ROW, "game 00");
    stage_type(stage, KEY_DOWN KEY_FAVOURITE);
    desk_await_screen(stage, "* game 01");
    desk_play_and_leave(stage, "\r", "playing id1-1");
    desk_await_screen(stage, "#id1-1, downloaded");
    desk_play_and_leave(stage, "\r", "playing id1-1");
    desk_quit(stage, 0);

    stage = START("--mute");
    desk_await_screen(stage, "Favourites");
    desk_await_screen(stage, "Downloads/");
    desk_play_and_leave(stage, "game ann\r", "playing id1-1");
    desk_await_row(stage, 0, " 1/1");
    assert_int_equal(stand_in_count(bbs, "get_cart"), 1);
    desk_quit(stage, 0);
}

static void a_slow_list_does_not_block_the_keys(void **state)
{
    (void)state;
    stand_in_set_fault(bbs, "orderby=rating", FAULT_SLOW);
    struct stage *stage = START("-splore");
    STAGE_AWAIT(stage, bbs->request_count == 1);
    stage_type(stage, "\t");
    desk_await_row(stage, FIRST_ROW, "game 39");
    stage_type(stage, KEY_LEFT);
    desk_await_screen(stage, "torchlight maze");
    stage_type(stage, "\t");
    STAGE_AWAIT(stage, bbs->request_count == 3);
    desk_quit(stage, 0);
}

static void a_failed_list_says_so_and_can_be_tried_again(void **state)
{
    (void)state;
    strcpy(bbs->carts[0].title, "a\33]0;title\a");
    stand_in_set_fault(bbs, "", FAULT_WEB_PAGE);
    struct stage *stage = START("-splore");
    desk_await_screen(stage, "The list did not come");
    stand_in_set_fault(bbs, "", FAULT_NONE);
    stage_type(stage, "\r");
    desk_await_row(stage, FIRST_ROW, "]0;title");
    assert_null(strstr(stage->sent.text, "\33]0"));
    desk_quit(stage, 0);
}

static void the_favourites_of_pico8_are_listed_and_left_alone(void **state)
{
    (void)state;
    desk_write("home/favourites.txt", "|id7-1   |id7   |1794 |ann   |Seventh |0\n|../x|\n||\n");
    struct stage *stage = START("--mute");
    desk_await_row(stage, FIRST_ROW, "* Seventh");
    desk_await_row(stage, FIRST_ROW + 2, "tp8's carts");
    stage_type(stage, KEY_FAVOURITE);
    desk_await_screen(stage, "PICO-8 keeps this favourite");
    desk_play_and_leave(stage, "\r", "playing id7-1");
    desk_quit(stage, 0);
}

static void a_kiosk_has_no_splore(void **state)
{
    (void)state;
    struct stage *stage = START("--kiosk", "-splore");
    desk_await_screen(stage, "torchlight maze");
    stage_type(stage, "\t\33[<0;24;1Msplore");
    desk_await_screen(stage, "Nothing matches.");
    desk_quit(stage, 0);
    assert_int_equal(bbs->request_count, 0);
    assert_false(file_kind("home"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(nothing_is_fetched_until_splore_is_opened),
        TEST(the_lists_have_labels_and_pages),
        TEST(a_cart_is_downloaded_once_and_joins_the_library),
        TEST(a_slow_list_does_not_block_the_keys),
        TEST(a_failed_list_says_so_and_can_be_tried_again),
        TEST(the_favourites_of_pico8_are_listed_and_left_alone),
        TEST(a_kiosk_has_no_splore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
