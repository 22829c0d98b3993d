// The prompt, through a pseudo-terminal.
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "host/path.h"
#include "support/desk.h"

#define ESC "\33"
#define UP "\33[A"
#define REWIND "\33[15~"
#define PAUSE "\33[17~"
#define RESTART "\22"
#define STOPPED "Press Esc to play on."

// The optimiser takes `speed` to be whole and `gravity` to be a constant.
#define WALKER                                                                \
    CART_HEADING                                                              \
    "speed=2 hp=3 n=0 player={pos={x=5},name='ann',10,20} player.me=player\n" \
    "local gravity=4\n"                                                       \
    "printh('began')\n"                                                       \
    "function _update()\n"                                                    \
    " n+=1\n"                                                                 \
    " printh('<'..n..'>')\n"                                                  \
    " printh('is '..flr(speed*3)..' '..gravity*2 ..' '..hp)\n"                \
    "end\n"                                                                   \
    "function _draw() cls() print(hp*speed) end\n"

static void press(struct stage *stage, const char *keys, const char *shown)
{
    stage_type(stage, keys);
    desk_await_screen(stage, shown);
}

static void await_printed(struct stage *stage, const char *text)
{
    stage_await_text(stage, &stage->printed, text);
}

static struct stage *stop_walker(struct stage *stage, const char *printed)
{
    await_printed(stage, printed);
    press(stage, ESC, STOPPED);
    return stage;
}

static struct stage *start_walker(void)
{
    desk_write("game.p8", WALKER);
    return stop_walker(DESK_START("--home", "data", "--record", "run.txt", "game.p8"), "<3>");
}

static void assert_replays(const char *last_printed, int status)
{
    struct stage *stage = DESK_START("--headless", "--input", "run.txt", "game.p8");
    await_printed(stage, last_printed);
    assert_int_equal(stage_await_status(stage), status << 8);
    assert_false(stage_shows_text(stage, "astray"));
    stage_finish(stage);
}

static void a_change_reaches_optimised_code_and_is_replayed(void **state)
{
    (void)state;
    struct stage *stage = start_walker();
    press(stage, "?'hp is '..hp\r", "hp is 3");
    stage_type(stage, "speed=0.5 gravity+=1 hp=7\rresume\r");
    await_printed(stage, "is 1 10 7");
    press(stage, ESC, STOPPED);
    press(stage, "hp=8 rectfill(0,0,9,9,8) printh('drawn')\r?pget(1,1)*111\r", "888");
    desk_quit(stage, 0);
    assert_replays("drawn", 0);

    stage = DESK_START("--home", "data", "--resume", "game.p8");
    desk_await_screen(stage, "Resumed at");
    stage_type(stage, "z");
    await_printed(stage, "is 1 10 8");
    desk_quit(stage, 0);
}

static void values_and_errors_are_shown(void **state)
{
    (void)state;
    struct stage *stage = start_walker();
    press(stage, "player\r", "{10, 20, ");
    press(stage, "?player.pos\r", "{x=5}");
    press(stage, "?{'a\\n',[true]=0x7fff+2}\r", "{\"a\\n\", [true]=-32767}");
    press(stage, "?'\\27[2J'\r", "[2J");
    press(stage, "hp=\r", "syntax error");
    press(stage, "?nobody+1\r", "error: attempt to perform arithmetic");
    press(stage, "while true do flip() end\r", "the line runs too long");
    press(stage, "if (hp>2) ?hp*1111\r", "3333");
    stage_type(stage, "function _update() printh('new '..hp) end\r" ESC);
    await_printed(stage, "new 3");
    desk_quit(stage, 0);
}

static void a_line_is_edited_completed_and_recalled(void **state)
{
    (void)state;
    struct stage *stage = start_walker();
    press(stage, "?play\t.po\t.\t*1001\r", "5005");
    press(stage, UP KEY_LEFT "\1777\r", "5355");
    press(stage, "?sp\t", "speed split splore spr");
    press(stage, "\25?7*\0273*1111\r", "3333");
    press(stage, "\33[200~print('pas'..\r'ted')\33[201~", "'ted'");
    press(stage, "\r", "pasted");
    stage_type(stage, "exit\r");
    assert_int_equal(stage_await_status(stage), 0);
    stage_assert_restored(stage);
    stage_finish(stage);
}

static void it_steps_rewinds_and_restarts(void **state)
{
    (void)state;
    struct stage *stage = start_walker();
    press(stage, "n=100\r.\r\r?n*10\r", "1020");
    press(stage, ",\r?n*10\r", "1010");
    press(stage, "hp=9\r", "hp=9");
    press(stage, REWIND, "Stopped at 0:00");
    stage_type(stage, "run\r");
    await_printed(stage, "began");
    await_printed(stage, "is 6 8 3");
    stage_type(stage, RESTART);
    await_printed(stage, "began");
    await_printed(stage, "<2>");
    desk_quit(stage, 0);
    assert_replays("<2>", 0);
}

static void stop_shows_true_locals_and_goes_on(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "function hit(e,by)\n"
                                       " local wide,unused=by*20000,by*0.1*0.1*20000\n"
                                       " camera(3,0) stop('look')\n"
                                       " printh('then '..by..' '..peek(0x5f28)) pset(wide,0)\n"
                                       "end\n"
                                       "function _init()\n"
                                       " local outer='o'\n"
                                       " coresume(cocreate(function() hit({hp=1},2) end))\n"
                                       "end\n"
                                       "function _draw() end\n");
    struct stage *stage = DESK_START("--record", "run.txt", "game.p8");
    desk_await_screen(stage, "game.p8:6: stop(): look");
    desk_await_screen(stage, "game.p8:6: in function 'hit'");
    desk_await_screen(stage, "wide = -25536");
    desk_await_screen(stage, "unused = 399.78");
    desk_await_screen(stage, "e = {hp=1}");
    desk_await_screen(stage, "outer = \"o\"");
    stage_type(stage, "by=e.hp+8\rresume\r");
    await_printed(stage, "then 9 3");
    desk_quit(stage, 0);
    assert_replays("", 0);
}

static void a_watched_crash_is_rewound_and_stepped_up_to(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "n=0 held=0 printh('began')\n"
                                       "function _update()\n"
                                       " n+=1 printh('<'..n..'>')\n"
                                       " local list={n}\n"
                                       " if (btn(5)) list=list[2].x\n"
                                       "end\n");
    struct stage *stage = DESK_START("--watch", "game.p8");
    await_printed(stage, "<40>");
    press(stage, "x", "The cart has failed");
    desk_await_screen(stage, "list = {");
    press(stage, "?list[1]==n and 'sa'..'me'\r", "same");
    press(stage, "resume\r", "cannot go on");
    press(stage, ",\r,\r", STOPPED);
    press(stage, ".\r?'ali'..'ve'\r", "alive");
    assert_true(stage_shows_text(stage, STOPPED));
    press(stage, ".\r", "The cart has failed"); // X is pressed again, as it was
    press(stage, REWIND, STOPPED);
    stage_type(stage, RESTART);
    await_printed(stage, "began");
    desk_quit(stage, 0);
}

static void a_run_that_cannot_be_repeated_says_so(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "k=2 function _draw()\n"
                                       " poke4(0x4300,stat(0)) printh('is '..flr(k*3))\n"
                                       "end\n");
    struct stage *stage = stop_walker(DESK_START("--record", "run.txt", "game.p8"), "is 6");
    press(stage, "k=3\r", "still optimised");
    stage_type(stage, "resume\r");
    await_printed(stage, "is 9");
    press(stage, ESC, STOPPED);
    stage_type(stage, "run\r");
    stop_walker(stage, "is 6");
    stage_type(stage, "k=0.5\rresume\r");
    await_printed(stage, "is 1\n");
    desk_quit(stage, 0);
    assert_replays("is 1\n", 0);
}

static void a_version_1_run_keeps_its_rules(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING
               "k=1 function _draw() print(k) printh('is '..k..tostr(_map_display(-1))) end\n");
    desk_write("old.txt", "tp8 recording 1\n9000 end\n");
    struct stage *stage = stop_walker(
        DESK_START("--watch", "--input", "old.txt", "--record", "run.txt", "game.p8"), "is 1false");
    stage_type(stage, "k=2\rresume\r");
    await_printed(stage, "is 2false");
    desk_quit(stage, 0);
    assert_replays("is 2false", 0);
}

static void esc_is_left_to_a_kiosk_a_script_and_a_cart_that_reads_keys(void **state)
{
    (void)state;
    desk_write("game.p8", WALKER);
    desk_write("moves", "0 r\n");
    const char *const options[][4] = {{"--kiosk", "game.p8"}, {"--input", "moves", "game.p8"}};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        struct stage *stage = stage_start((struct scene){.options = options[i]});
        await_printed(stage, "<3>");
        stage_type(stage, "\33[27u" RESTART);
        await_printed(stage, "<40>");
        assert_null(strstr(stage->printed.text + 1, "began"));
        desk_quit(stage, 0);
    }

    desk_write("game.p8",
               CART_HEADING "poke(0x5f2d,1)\n"
                            "function _draw() printh(stat(28,41) and 'esc' or 'no') end\n");
    struct stage *stage = DESK_START("game.p8");
    await_printed(stage, "no\nno\n");
    stage_type(stage, ESC);
    await_printed(stage, "esc");
    press(stage, PAUSE, "Paused");
    press(stage, ESC, STOPPED);
    desk_quit(stage, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_change_reaches_optimised_code_and_is_replayed),
        DESK_TEST(values_and_errors_are_shown),
        DESK_TEST(a_line_is_edited_completed_and_recalled),
        DESK_TEST(it_steps_rewinds_and_restarts),
        DESK_TEST(stop_shows_true_locals_and_goes_on),
        DESK_TEST(a_watched_crash_is_rewound_and_stepped_up_to),
        DESK_TEST(a_run_that_cannot_be_repeated_says_so),
        DESK_TEST(a_version_1_run_keeps_its_rules),
        DESK_TEST(esc_is_left_to_a_kiosk_a_script_and_a_cart_that_reads_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
