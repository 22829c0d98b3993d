// Keys, the mouse and the clipboard, from a pseudo-terminal to a cart and back.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "support/stage.h"

// Prints each change in what it can read.
static const char reporter[] = "poke(0x5f2d,1) last={}\n"
                               "function report(name,value)\n"
                               " if (last[name]~=value) printh(name..' '..value)\n"
                               " last[name]=value\n"
                               "end\n"
                               "function _update60()\n"
                               " report('btn',btn())\n"
                               " report('mouse',stat(32)..','..stat(33)..' '..stat(34))\n"
                               " report('wheel',stat(36))\n"
                               " report('space',tostr(stat(28,44)))\n"
                               " while (stat(30)) printh('typed '..ord(stat(31)))\n"
                               " report('clip',stat(4))\n"
                               "end\n"
                               "function _draw() end";

static struct stage *start_reporter(struct scene scene)
{
    scene.code = reporter;
    struct stage *stage = stage_start(scene);
    stage_await_text(stage, &stage->sent, "\33[?1006h");
    stage_await_text(stage, &stage->printed, "clip \n");
    return stage;
}

static void expect(struct stage *stage, const char *typed, const char *printed)
{
    stage_type(stage, typed);
    stage_await_text(stage, &stage->printed, printed);
}

// A place means nothing until the picture has been laid out, so it is reported until it is seen.
static void expect_pointer(struct stage *stage, const char *typed, const char *printed)
{
    const int64_t limit = stage_time_limit();
    while (!strstr(stage->printed.text + stage->printed.seen, printed)) {
        stage_type(stage, typed);
        stage_run(stage, limit, printed);
    }
}

static void plain_keys_go_down_and_come_up_by_themselves(void **state)
{
    (void)state;
    static const char *const keys[][2] = {
        {"\33OD", "btn 1\n"}, {"\33[C", "btn 2\n"}, {"z", "btn 16\n"},
        {"X", "btn 32\n"},    {"e", "btn 1024\n"},  {"\t", "btn 4096\n"},
    };
    struct stage *stage = start_reporter((struct scene){0});
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        expect(stage, keys[i][0], keys[i][1]);
        stage_await_text(stage, &stage->printed, "btn 0\n");
    }
    stage_finish(stage);
}

static void kitty_keys_are_held_together_until_released(void **state)
{
    (void)state;
    struct stage *stage = start_reporter((struct scene){0});
    expect(stage, "\33[?31u\33[D\33[C", "btn 3\n");
    expect(stage, "\33[1;1:3D", "btn 2\n");
    expect(stage, "\33[32u", "space true\n");
    expect(stage, "\33[O", "btn 0\n");
    stage_type(stage, "\33[99;5u");
    assert_int_equal(stage_await_status(stage), 0);
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void win32_keys_are_held_together_until_released(void **state)
{
    (void)state;
    struct stage *stage = start_reporter((struct scene){0});
    expect(stage, "\33[37;75;0;1;0;1_\33[39;77;0;1;0;1_", "btn 3\n");
    expect(stage, "\33[39;77;0;0;0;1_", "btn 1\n");
    stage_finish(stage);
}

static void a_plain_keyboard_can_be_insisted_on(void **state)
{
    (void)state;
    struct stage *stage =
        start_reporter((struct scene){.options = (const char *[]){"--keyboard", "plain", NULL}});
    assert_null(strstr(stage->sent.text, "\33[>31u"));
    assert_null(strstr(stage->sent.text, "\33[?9001h"));
    stage_finish(stage);
}

static void the_mouse_is_in_the_carts_pixels(void **state)
{
    (void)state;
    struct stage *stage = start_reporter((struct scene){.columns = 148, .rows = 70});
    expect_pointer(stage, "\33[<0;31;14M", "mouse 20,20 1\n");
    expect(stage, "\33[<0;148;1m", "mouse 127,0 0\n");
    expect(stage, "\33[<65;1;1M", "wheel -1\n");
    stage_await_text(stage, &stage->printed, "wheel 0\n");

    stage_resize(stage, 64, 33);
    STAGE_AWAIT(stage, stage_shows_text(stage, "64x33"));
    expect_pointer(stage, "\33[<2;33;17M", "mouse 64,65 2\n");
    stage_finish(stage);
}

static void the_mouse_is_finer_where_the_terminal_reports_pixels(void **state)
{
    (void)state;
    struct stage *stage = start_reporter((struct scene){0});
    stage_type(stage, "\33[6;16;8t\33[?1016;2$y");
    stage_await_text(stage, &stage->sent, "\33[?1016h");
    expect_pointer(stage, "\33[<35;85;91M", "mouse 10,11 0\n");
    stage_finish(stage);
}

static void a_cart_that_does_not_ask_gets_no_reports_of_movement(void **state)
{
    (void)state;
    struct stage *stage =
        stage_start((struct scene){"cls(1)", .options = (const char *[]){"--frames", "3", NULL}});
    assert_int_equal(stage_await_status(stage), 0);
    assert_null(strstr(stage->sent.text, "\33[?1003h"));
    stage_finish(stage);
}

static void a_paste_is_text_and_not_keys(void **state)
{
    (void)state;
    struct stage *stage = start_reporter((struct scene){0});
    expect(stage, "\33[200~zx\342\231\245\33[201~", "typed 213\nclip zx\342\231\245\n");
    assert_null(strstr(stage->printed.text, "btn 16"));
    expect(stage, "k", "typed 107\n");
    stage_finish(stage);
}

static void a_copy_waits_for_the_users_key(void **state)
{
    (void)state;
    struct stage *stage =
        stage_start((struct scene){.code = "printh('hello','@clip') function _draw() end"});
    STAGE_AWAIT(stage, stage_shows_text(stage, "Ctrl-Y"));
    assert_null(strstr(stage->sent.text, "\33]52"));
    stage_type(stage, "\31");
    stage_await_text(stage, &stage->sent, "\33]52;c;aGVsbG8=\33\\");
    STAGE_AWAIT(stage, !stage_shows_text(stage, "Ctrl-Y"));
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys_go_down_and_come_up_by_themselves),
        cmocka_unit_test(kitty_keys_are_held_together_until_released),
        cmocka_unit_test(win32_keys_are_held_together_until_released),
        cmocka_unit_test(a_plain_keyboard_can_be_insisted_on),
        cmocka_unit_test(the_mouse_is_in_the_carts_pixels),
        cmocka_unit_test(the_mouse_is_finer_where_the_terminal_reports_pixels),
        cmocka_unit_test(a_cart_that_does_not_ask_gets_no_reports_of_movement),
        cmocka_unit_test(a_paste_is_text_and_not_keys),
        cmocka_unit_test(a_copy_waits_for_the_users_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
