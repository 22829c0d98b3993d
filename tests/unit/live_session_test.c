// What a pseudo-terminal shows while tp8 plays, and how it is left afterwards.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <signal.h>
#include <sys/wait.h>

#include "support/stage.h"

#define PATTERN(shift) "for y=0,127 do for x=0,127 do pset(x,y,x+y*3+" shift ") end end"

static const char still[] = "poke(0x5f2d,1) " PATTERN("0") " function _draw() end";
static const char restless[] = "poke(0x5f2d,1) n=0\n"
                               "function _update60() n+=1 printh('frame '..n) end\n"
                               "function _draw() for a=0x6000,0x7fff,4 do poke4(a,rnd(-1)) end end";

static bool shows_pattern(const struct stage *stage, int32_t column, int32_t row, int32_t shift)
{
    struct picture picture;
    screen_read_picture(&stage->screen, column, row, &picture);
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            if (picture.pixels[y][x] != (x + y * 3 + shift) % 16)
                return false;
    return true;
}

static struct stage *start_still(struct scene scene)
{
    scene.code = scene.code ? scene.code : still;
    struct stage *stage = stage_start(scene);
    STAGE_AWAIT(stage, shows_pattern(stage, 0, 0, 0));
    return stage;
}

static void quit_and_check(struct stage *stage, const char *key)
{
    stage_type(stage, key);
    assert_int_equal(stage_await_status(stage), 0);
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void the_picture_is_exact_and_either_key_quits(void **state)
{
    (void)state;
    quit_and_check(start_still((struct scene){0}), "\3");
    quit_and_check(start_still((struct scene){.stdout_on_terminal = true}), "\21");
}

static void an_unknown_terminal_or_a_bare_locale_still_gets_it(void **state)
{
    (void)state;
    struct stage *stage = start_still((struct scene){.type = "terminal-of-tomorrow"});
    // tp8's own entry is used, and so no database: any xterm entry there sets the keypad's mode.
    assert_null(strstr(stage->sent.text, "\33="));
    quit_and_check(stage, "\3");
    quit_and_check(start_still((struct scene){.locale = "C"}), "\3");
}

static void a_mute_terminal_works(void **state)
{
    (void)state;
    quit_and_check(start_still((struct scene){.mute = true}), "\3");
    struct stage *stage = stage_start((struct scene){still, .locale = "C", .mute = true});
    STAGE_AWAIT(stage, stage_shows_text(stage, "LANG=C.UTF-8"));
    quit_and_check(stage, "\3");
}

static void a_cart_that_stops_or_never_flips_keeps_its_picture(void **state)
{
    (void)state;
    quit_and_check(start_still((struct scene){.code = PATTERN("0")}), "\3");
    quit_and_check(start_still((struct scene){.code = PATTERN("0") " ::again:: goto again"}), "\3");
}

static void the_last_frame_of_a_counted_run_is_shown(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        "n=0 function _draw() n+=1 " PATTERN("n") " end",
        .options = (const char *[]){"--frames", "9", "--input", "/dev/null", NULL},
    });
    assert_int_equal(stage_await_status(stage), 0);
    stage_assert_restored(stage);
    const char *goodbye = strstr(stage->sent.text, "\33[?2004l");
    assert_non_null(goodbye);
    screen_write(&stage->screen, stage->sent.text, (size_t)(goodbye - stage->sent.text));
    assert_true(shows_pattern(stage, 0, 0, 9));
    stage_finish(stage);
}

static void a_still_picture_sends_nothing(void **state)
{
    (void)state;
    struct stage *stage = start_still((struct scene){
        .code = PATTERN(
            "0") " n=0 function _update60() if (btn(4) or n>0) n+=1 printh('frame '..n)\nend",
    });
    stage_type(stage, "z");
    stage_await_text(stage, &stage->printed, "frame 10\n");
    size_t sent = stage->sent.length;
    stage_await_text(stage, &stage->printed, "frame 30\n");
    assert_int_equal(stage->sent.length, sent);
    stage_finish(stage);
}

static void resizing_lays_the_picture_out_again(void **state)
{
    (void)state;
    struct stage *stage = start_still((struct scene){0});
    stage_resize(stage, 80, 24);
    STAGE_AWAIT(stage, stage_shows_text(stage, "needs 128x64; this is 80x24"));
    stage_resize(stage, 140, 70);
    STAGE_AWAIT(stage, shows_pattern(stage, 6, 3, 0));
    assert_false(stage_shows_text(stage, "128x64"));
    quit_and_check(stage, "\3");
}

static void ctrl_l_repairs_the_screen(void **state)
{
    (void)state;
    struct stage *stage = start_still((struct scene){0});
    screen_write(&stage->screen, "\33[9HBroadcast message", strlen("\33[9HBroadcast message"));
    stage_type(stage, "\14");
    STAGE_AWAIT(stage, shows_pattern(stage, 0, 0, 0));
    stage_finish(stage);
}

static void suspending_gives_the_terminal_back_and_resuming_repaints(void **state)
{
    (void)state;
    struct stage *stage = start_still((struct scene){0});
    for (int32_t by_key = 0; by_key < 2; by_key++) {
        if (by_key)
            stage_type(stage, "\32");
        else
            kill(stage->job, SIGTSTP);
        assert_true(WIFSTOPPED(stage_await_status(stage)));
        stage_assert_restored(stage);
        assert_false(shows_pattern(stage, 0, 0, 0));
        stage->sent.seen = stage->sent.length;
        kill(stage->job, SIGCONT);
        stage_await_text(stage, &stage->sent, "\33[?1006h");
        STAGE_AWAIT(stage, shows_pattern(stage, 0, 0, 0));
    }
    quit_and_check(stage, "\3");
}

static void a_suspended_job_can_be_killed_without_taking_the_screen_back(void **state)
{
    (void)state;
    struct stage *stage = start_still((struct scene){0});
    stage_type(stage, "\32");
    assert_true(WIFSTOPPED(stage_await_status(stage)));
    size_t sent = stage->sent.length;
    kill(stage->job, SIGTERM);
    kill(stage->job, SIGCONT);
    assert_int_equal(WTERMSIG(stage_await_status(stage)), SIGTERM);
    assert_int_equal(stage->sent.length, sent);
    stage_finish(stage);
}

static void no_window_is_too_small(void **state)
{
    (void)state;
    static const int32_t sizes[][2] = {{1, 1}, {2, 2}, {300, 1}, {1, 90}, {20, 5}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        struct stage *stage = stage_start((struct scene){
            restless,
            .options = (const char *[]){"--frames", "3", NULL},
            .columns = sizes[i][0],
            .rows = sizes[i][1],
        });
        stage_await_text(stage, &stage->sent, "8;2;");
        quit_and_check(stage, "");
    }
}

static void every_signal_restores_the_terminal(void **state)
{
    (void)state;
    static const int signals[] = {SIGTERM, SIGINT, SIGQUIT, SIGUSR1, SIGALRM, SIGSEGV, SIGABRT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct stage *stage = start_still((struct scene){0});
        kill(stage->job, signals[i]);
        // A crash waits for answers only briefly, which a loaded machine may miss.
        stage->mute = signals[i] == SIGSEGV || signals[i] == SIGABRT;
        int status = stage_await_status(stage);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), signals[i]);
        stage_assert_restored(stage);
        stage_finish(stage);
    }
}

static void a_dropped_connection_ends_the_run(void **state)
{
    (void)state;
    for (int32_t with_signal = 0; with_signal < 2; with_signal++) {
        struct stage *stage = stage_start((struct scene){.code = restless});
        stage_await_text(stage, &stage->printed, "frame 5\n");
        stage_hang_up(stage);
        if (with_signal)
            kill(stage->job, SIGHUP);
        assert_int_equal(stage_await_status(stage), 0);
        stage_finish(stage);
    }
}

static void a_stalled_terminal_neither_stops_the_game_nor_traps_the_user(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){restless, .mute = true});
    stage->stalled = true;
    stage_await_text(stage, &stage->printed, "frame 60\n");
    stage_type(stage, "\3");
    assert_int_equal(stage_await_status(stage), 0);
    stage->stalled = false;
    stage_await_text(stage, &stage->sent, "\33[?1049l");
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void late_answers_do_not_reach_the_shell(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){still, .mute = true});
    stage_await_text(stage, &stage->sent, "\33[?1006h");
    stage->mute = false;
    STAGE_AWAIT(stage, stage->answers.length == 0);
    stage->mute = true;
    stage_type(stage, "\3");
    stage_await_text(stage, &stage->sent, "\33[?2004l");
    stage_await_text(stage, &stage->sent, "\33[6n");
    assert_null(strstr(stage->sent.text, "\33[?1049l"));
    stage->mute = false;
    quit_and_check(stage, "");
}

static void printh_and_errors_come_after_the_picture(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        "printh('said so') cls(1) flip() flip()\nmissing()",
        .stdout_on_terminal = true,
    });
    assert_int_equal(WEXITSTATUS(stage_await_status(stage)), 1);
    stage_await_text(stage, &stage->sent, "\33[?1049l");
    stage_await_text(stage, &stage->sent, "said so\r\n");
    assert_true(stage_shows_text(stage, "cart.p8:5:"));
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void a_dumb_terminal_is_refused(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){still, .type = "dumb"});
    assert_int_equal(WEXITSTATUS(stage_await_status(stage)), 2);
    assert_true(stage_shows_text(stage, "set TERM"));
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void diagnose_says_what_would_help(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        .options = (const char *[]){"--diagnose", "--colours", "256", NULL},
        .columns = 80,
        .rows = 24,
    });
    assert_int_equal(stage_await_status(stage), 0);
    stage_await_text(stage, &stage->printed, "80x24 cells");
    stage_await_text(stage, &stage->printed, "Colours    256");
    stage_await_text(stage, &stage->printed, "make the window 128x64");
    stage_assert_restored(stage);
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_exact_and_either_key_quits),
        cmocka_unit_test(an_unknown_terminal_or_a_bare_locale_still_gets_it),
        cmocka_unit_test(a_mute_terminal_works),
        cmocka_unit_test(a_cart_that_stops_or_never_flips_keeps_its_picture),
        cmocka_unit_test(the_last_frame_of_a_counted_run_is_shown),
        cmocka_unit_test(a_still_picture_sends_nothing),
        cmocka_unit_test(resizing_lays_the_picture_out_again),
        cmocka_unit_test(ctrl_l_repairs_the_screen),
        cmocka_unit_test(suspending_gives_the_terminal_back_and_resuming_repaints),
        cmocka_unit_test(a_suspended_job_can_be_killed_without_taking_the_screen_back),
        cmocka_unit_test(no_window_is_too_small),
        cmocka_unit_test(every_signal_restores_the_terminal),
        cmocka_unit_test(a_dropped_connection_ends_the_run),
        cmocka_unit_test(a_stalled_terminal_neither_stops_the_game_nor_traps_the_user),
        cmocka_unit_test(late_answers_do_not_reach_the_shell),
        cmocka_unit_test(printh_and_errors_come_after_the_picture),
        cmocka_unit_test(a_dumb_terminal_is_refused),
        cmocka_unit_test(diagnose_says_what_would_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
