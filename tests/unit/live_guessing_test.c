// What a user sees where key releases are guessed, and what is remembered for the next run.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "app/play/guessing_files.h"
#include "host/files.h"
#include "support/desk.h"

#define KEY_STYLE "\13"
#define LEFT_BUTTON_DOWN "\33[<0;1;1M"
#define LEFT_BUTTON_UP "\33[<0;1;1m"
#define RIGHT_BUTTON_DOWN "\33[<2;1;1M"
#define CLICKS_ON "\33[?1000h"
#define EXPLANATION "Key releases are guessed. Space stops you. Ctrl-K changes the style. F1 helps."

#define REPORTER "function _update() if last~=btn() then last=btn() printh('btn '..last) end end\n"

static struct stage *start(const char *cart)
{
    desk_write(cart, CART_HEADING REPORTER);
    struct stage *stage = DESK_START("--home", "home", cart);
    desk_await_printed(stage, "btn 0\n");
    return stage;
}

static void expect(struct stage *stage, const char *typed, const char *printed)
{
    stage_type(stage, typed);
    stage_await_text(stage, &stage->printed, printed);
}

static void change_style(struct stage *stage, const char *notice)
{
    stage_type(stage, KEY_STYLE);
    desk_await_screen(stage, notice);
}

static void each_cart_keeps_its_style(void **state)
{
    (void)state;
    static const char *const runs[][2] = {
        {"a.p8", "is stepping"}, {"b.p8", "is stepping"}, {"a.p8", "is shooting"},
        {"a.p8", "is running"},  {"a.p8", "is stepping"},
    };
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        struct stage *stage = start(runs[i][0]);
        change_style(stage, runs[i][1]);
        desk_quit(stage, 0);
    }
}

static void guessing_is_explained_only_the_first_time(void **state)
{
    (void)state;
    static const char *const carts[] = {"a.p8", "b.p8"};
    for (size_t i = 0; i < 2; i++) {
        struct stage *stage = start(carts[i]);
        stage_type(stage, KEY_LEFT);
        stage_await_text(stage, &stage->sent, "←");
        stage_await_text(stage, &stage->printed, "btn 0\n");
        STAGE_AWAIT(stage, !stage_shows_text(stage, "←"));
        assert_int_equal(strstr(stage->sent.text, EXPLANATION) != NULL, i == 0);
        desk_quit(stage, 0);
    }
}

static void the_keyboards_delay_is_kept_except_in_a_kiosk_or_a_script(void **state)
{
    (void)state;
    const struct guessing learnt = {STYLE_SHOOTING, 250 * MILLISECOND, true};
    const struct host_settings usual = {"a.p8", .home = "home"};
    const struct host_settings others[] = {{"a.p8", .home = "home", .kiosk = true},
                                           {"a.p8", .home = "home", .scripted = true}};
    for (size_t i = 0; i < 2; i++)
        guessing_write(&others[i], (struct guessing){0}, learnt);
    assert_int_equal(file_kind("home"), 0);

    guessing_write(&usual, (struct guessing){0}, learnt);
    assert_int_equal(guessing_read(&usual).repeat_delay, learnt.repeat_delay);
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(guessing_read(&others[i]).repeat_delay, 0);
    desk_write("home/keyboard.txt", "repeat-delay-ms 99999999999999999999999");
    assert_int_equal(guessing_read(&usual).repeat_delay, 0);
}

static void the_mouses_buttons_are_o_and_x_until_releases_are_true(void **state)
{
    (void)state;
    struct stage *stage = start("a.p8");
    stage_await_text(stage, &stage->sent, CLICKS_ON);
    expect(stage, LEFT_BUTTON_DOWN, "btn 16\n");
    expect(stage, RIGHT_BUTTON_DOWN, "btn 48\n");
    desk_await_screen(stage, "OX");
    expect(stage, LEFT_BUTTON_UP, "btn 32\n");
    expect(stage, "\33[?31u", "btn 0\n");
    stage_await_text(stage, &stage->sent, "\33[?1000l");
    change_style(stage, "Key releases are exact");
    desk_quit(stage, 0);
}

static void the_buttons_stay_in_place_beside_a_picture_that_scrolls(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        "n=0 function _draw() n+=2 for y=0,127 do srand(y-n) "
        "for x=0,47 do pset(x,y,rnd(16)) end end end",
        .columns = 150, .rows = 64, .options = (const char *[]){"--bandwidth", "unlimited", NULL}});
    stage_await_text(stage, &stage->sent, CLICKS_ON);
    stage_type(stage, LEFT_BUTTON_DOWN RIGHT_BUTTON_DOWN);
    for (int32_t i = 0; i < 3; i++) // each scroll paints them again
        stage_await_text(stage, &stage->sent, "OX");
    stage_type(stage, LEFT_BUTTON_UP);
    stage_await_text(stage, &stage->sent, "     X");
    assert_false(stage_shows_text(stage, "OX"));
    stage_finish(stage);
}

static void a_window_that_just_fits_keeps_every_cell(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){.code = REPORTER});
    expect(stage, KEY_LEFT, "btn 1\n");
    stage_await_text(stage, &stage->printed, "btn 0\n");
    assert_null(strstr(stage->sent.text, "←"));
    assert_null(strstr(stage->sent.text, "guessed"));
    stage_finish(stage);
}

static void a_scripted_run_leaves_the_mouse_alone(void **state)
{
    (void)state;
    desk_write("a.p8", CART_HEADING REPORTER);
    desk_write("none.input", "");
    struct stage *stage = DESK_START("--input", "none.input", "--frames", "5", "a.p8");
    assert_int_equal(stage_await_status(stage), 0);
    assert_null(strstr(stage->sent.text, CLICKS_ON));
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(each_cart_keeps_its_style),
        DESK_TEST(guessing_is_explained_only_the_first_time),
        DESK_TEST(the_keyboards_delay_is_kept_except_in_a_kiosk_or_a_script),
        DESK_TEST(the_mouses_buttons_are_o_and_x_until_releases_are_true),
        DESK_TEST(the_buttons_stay_in_place_beside_a_picture_that_scrolls),
        DESK_TEST(a_window_that_just_fits_keeps_every_cell),
        DESK_TEST(a_scripted_run_leaves_the_mouse_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
