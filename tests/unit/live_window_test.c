// How the picture suits the window, the terminal and the link, through a pseudo-terminal.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <signal.h>
#include <sys/ioctl.h>

#include "support/stage.h"

#define CTRL_E "\5"
#define SHIFT_LEFT "\33[1;2D"

enum { BLACK = 0, RED = 8, GREEN = 11, BLUE = 12 };

static const char blue[] = "function _draw() cls(12) end";
static const char noise[] = "function _draw() for a=0x6000,0x7fff,4 do poke4(a,rnd(-1)) end end";

static struct stage *start(const char *code, const char *const *options)
{
    return stage_start((struct scene){code, options, .columns = 80, .rows = 24});
}

static bool has_colour(const struct stage *stage, int32_t column, int32_t row, uint8_t colour)
{
    return screen_colour_at(&stage->screen, column, row, 0, 0) == picture_palette[colour];
}

// As a terminal that has more to say than libvterm.
static void also_answer(struct stage *stage, const char *answers)
{
    stage_await_text(stage, &stage->sent, "\33[6n");
    STAGE_AWAIT(stage, stage_shows_text(stage, "this is 80x24"));
    stage_type(stage, answers);
}

static void the_surround_is_black_and_the_hint_gives_its_row_back(void **state)
{
    (void)state;
    struct stage *stage = start(blue, NULL);
    STAGE_AWAIT(stage, stage_shows_text(stage, "this is 80x24. Ctrl-E zooms in."));
    assert_true(has_colour(stage, 0, 23, BLACK) && has_colour(stage, 40, 22, BLUE));
    STAGE_AWAIT(stage, has_colour(stage, 40, 23, BLUE));
    assert_true(has_colour(stage, 15, 0, BLACK) && has_colour(stage, 16, 0, BLUE));
    assert_true(has_colour(stage, 64, 23, BLACK) && has_colour(stage, 63, 23, BLUE));
    stage_finish(stage);
}

static void no_margins_outlast_the_first_size(void **state)
{
    (void)state;
    struct stage *stage =
        start("function _draw() cls(12) for y=0,127,2 do line(0,y,63,y,8+y%3) end end", NULL);
    STAGE_AWAIT(stage, has_colour(stage, 60, 10, BLUE));
    stage_resize(stage, 200, 50);
    STAGE_AWAIT(stage, stage_shows_text(stage, "this is 200x50"));
    for (int32_t row = 0; row < 49; row++)
        assert_true(has_colour(stage, 140, row, BLUE) && has_colour(stage, 10, row, BLACK));
    stage_finish(stage);
}

static long peak_memory_kib(pid_t pid)
{
    char path[32], line[128];
    snprintf(path, sizeof path, "/proc/%d/status", (int)pid);
    FILE *status = fopen(path, "r");
    assert_non_null(status);
    while (fgets(line, sizeof line, status) && strncmp(line, "VmHWM:", 6) != 0)
        continue;
    fclose(status);
    return strtol(line + 6, NULL, 10);
}

static void a_vast_window_takes_little_memory(void **state)
{
    (void)state;
    struct stage *stage = start(blue, NULL);
    STAGE_AWAIT(stage, has_colour(stage, 40, 10, BLUE));
    const long before = peak_memory_kib(stage->job);
    stage->sent.seen = stage->sent.length;
    assert_int_equal(ioctl(stage->master, TIOCSWINSZ, &(struct winsize){65535, 65535, 0, 0}), 0);
    stage_await_text(stage, &stage->sent, "\33[511b");
    stage_type(stage, "\33OP"); // the help, which curses draws
    stage_await_text(stage, &stage->sent, "Player 1");
    assert_in_range(peak_memory_kib(stage->job) - before, 0, 100 << 10);
    stage_type(stage, "\3");
    assert_int_equal(stage_await_status(stage), 0);
    stage_finish(stage);
}

static bool shows_colour(const struct stage *stage, uint8_t colour)
{
    bool found = false;
    for (int32_t at = 0; at < 80 * 23; at++)
        found |= has_colour(stage, at % 80, at / 80, colour);
    return found;
}

static void zooming_shows_exact_pixels_at_the_action(void **state)
{
    (void)state;
    struct stage *stage = start("n=0 function _draw() n+=1 cls() rectfill(0,100,1,127,11)\n"
                                " rectfill(100,110,107,117,n%2+1) pset(120,120,8) pset(120,121,8)\n"
                                " if (n==5) printh('moving')\n"
                                " if (btn(0)) printh('left')\nend",
                                NULL);
    stage_await_text(stage, &stage->printed, "moving");
    STAGE_AWAIT(stage, stage_shows_text(stage, "Ctrl-E"));
    assert_false(shows_colour(stage, RED));
    stage_type(stage, CTRL_E);
    STAGE_AWAIT(stage, stage_shows_text(stage, "Zoomed in") && shows_colour(stage, RED));
    assert_false(shows_colour(stage, GREEN));
    stage_type(stage, SHIFT_LEFT SHIFT_LEFT SHIFT_LEFT);
    STAGE_AWAIT(stage, shows_colour(stage, GREEN) && !shows_colour(stage, RED));
    assert_null(strstr(stage->printed.text, "left"));
    stage_finish(stage);
}

static void the_mouse_points_at_the_zoomed_pixel(void **state)
{
    (void)state;
    struct stage *stage = start("poke(0x5f2d,1) function _draw() printh(stat(32)..'!') end", NULL);
    stage_await_text(stage, &stage->sent, "\33[?1006h");
    stage_type(stage, CTRL_E);
    STAGE_AWAIT(stage, stage_shows_text(stage, "Zoomed in"));
    stage_type(stage, "\33[<35;11;5M"); // the window shows columns 24 to 103
    stage_await_text(stage, &stage->printed, "\n34!");
    stage_finish(stage);
}

static void frames_are_synchronised_where_the_terminal_can(void **state)
{
    (void)state;
    struct stage *stage = start(noise, NULL);
    also_answer(stage, "\33[?2026;2$y");
    for (int32_t frame = 0; frame < 3; frame++) {
        stage_await_text(stage, &stage->sent, "\33[?2026h");
        stage_await_text(stage, &stage->sent, "\33[?2026l\33[6n");
    }
    stage_finish(stage);
}

static void the_palette_is_put_back_on_any_exit(void **state)
{
    (void)state;
    for (int32_t crashes = 0; crashes < 2; crashes++) {
        struct stage *stage = start(blue, NULL);
        also_answer(stage, "\33]4;64;rgb:1d1d/2b2b/5353\33\\");
        stage_await_text(stage, &stage->sent, "48;5;76m");
        STAGE_AWAIT(stage, has_colour(stage, 40, 10, BLUE));
        kill(stage->job, crashes ? SIGSEGV : SIGTERM);
        stage_await_status(stage);
        for (size_t entry = 0; entry < 256; entry++)
            assert_int_equal(stage->screen.palette[entry], 0);
        stage_finish(stage);
    }
}

static void images_give_way_to_text_on_a_slow_link(void **state)
{
    (void)state;
    struct stage *stage = start("function _draw() for a=0x6000,0x67ff,4 do poke4(a,rnd(-1)) end\n"
                                "if (btn(5) or go) go=1 print('hello',20,90,7) else cls()\nend",
                                (const char *[]){"--bandwidth", "300", NULL});
    also_answer(stage, "\33_Gi=31;OK\33\\\33[6;20;10t");
    stage_await_text(stage, &stage->sent, "\33_Ga=T");
    stage_type(stage, "x");
    stage_await_text(stage, &stage->sent, "The link is slow");
    STAGE_AWAIT(stage, stage_shows_text(stage, "HELLO"));
    stage_finish(stage);
}

static void a_terminal_with_no_clipboard_is_not_said_to_have_copied(void **state)
{
    (void)state;
    struct stage *stage = start("function _draw() if (btnp(5)) printh('text','@clip')\nend", NULL);
    also_answer(stage, "\33P>|VTE(7600)\33\\x");
    STAGE_AWAIT(stage, stage_shows_text(stage, "lets nothing set the clipboard"));
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_surround_is_black_and_the_hint_gives_its_row_back),
        cmocka_unit_test(no_margins_outlast_the_first_size),
        cmocka_unit_test(a_vast_window_takes_little_memory),
        cmocka_unit_test(zooming_shows_exact_pixels_at_the_action),
        cmocka_unit_test(the_mouse_points_at_the_zoomed_pixel),
        cmocka_unit_test(frames_are_synchronised_where_the_terminal_can),
        cmocka_unit_test(the_palette_is_put_back_on_any_exit),
        cmocka_unit_test(images_give_way_to_text_on_a_slow_link),
        cmocka_unit_test(a_terminal_with_no_clipboard_is_not_said_to_have_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
