// What surrounds a cart in a pseudo-terminal: help, status, log, config.ini, stdin and --watch.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <sys/stat.h>
#include <unistd.h>

#include "host/files.h"
#include "support/desk.h"

#define KEY_STATUS "\20"
#define KEY_LOG "\33[24~"

#define BUTTON_REPORTER                                                        \
    CART_HEADING "printh'ready' function _update() for p=0,1 do for b=0,5 do " \
                 "if btnp(b,p) then printh('button '..b..' of '..p) end end end end\n"

static bool shows_red(const struct stage *stage)
{
    return screen_colour_at(&stage->screen, 40, 10, 0, 0) == picture_palette[8];
}

static void the_help_covers_the_cart_and_takes_its_keys(void **state)
{
    (void)state;
    desk_write("game.p8", BUTTON_REPORTER "cls(8)");
    struct stage *stage = DESK_START("game.p8");
    STAGE_AWAIT(stage, shows_red(stage));
    stage_type(stage, KEY_F1);
    desk_await_screen(stage, "Ctrl-Q, Ctrl-C");
    assert_false(shows_red(stage));
    stage_type(stage, "z" KEY_F1);
    STAGE_AWAIT(stage, shows_red(stage));
    stage_type(stage, "x");
    desk_await_printed(stage, "ready\nbutton 5 of 0\n");
    stage_type(stage, KEY_F1);
    desk_await_screen(stage, "Player 2");
    desk_quit(stage, 0);
}

static void the_help_of_a_kiosk_has_only_the_keys_that_work(void **state)
{
    (void)state;
    static const char *const disabled[] = {"Ctrl-Z", "F3", "F9", "Ctrl-G"};
    for (int32_t is_kiosk = 0; is_kiosk <= 1; is_kiosk++) {
        struct stage *stage = stage_start(
            (struct scene){.code = "printh'ready' function _draw() end",
                           .options = (const char *[]){is_kiosk ? "--kiosk" : NULL, NULL}});
        desk_await_printed(stage, "ready");
        stage_type(stage, KEY_F1);
        desk_await_screen(stage, "Esc goes back");
        assert_true(stage_shows_text(stage, "quick save"));
        for (size_t i = 0; i < sizeof disabled / sizeof *disabled; i++)
            assert_int_equal(stage_shows_text(stage, disabled[i]), !is_kiosk);
        desk_quit(stage, 0);
    }
}

// A stage starts tp8 muted and with a bare environment. Here it has its sound on, and `variables`
// that keep it from the user's own device.
static struct stage *start_with_sound(const char *variables, const char *const *options)
{
    const struct path program = path_format("%s", getenv("TP8"));
    desk_write(
        "wrapper",
        path_format("#!/bin/sh\nshift\n%s exec '%s' \"$@\"\n", variables, program.text).text);
    assert_int_equal(chmod("wrapper", S_IRWXU), 0);
    setenv("TP8", "./wrapper", true);
    struct stage *stage =
        stage_start((struct scene){.options = options, .columns = 80, .rows = 24});
    setenv("TP8", program.text, true);
    return stage;
}

#define OVER_SSH "SSH_TTY=/dev/pts/0"
#define WITHOUT_DEVICE \
    "ALSA_CONFIG_PATH=/dev/null JACK_DEFAULT_SERVER=none PULSE_SERVER=unix:$PWD/none"

static void the_menu_and_the_diagnosis_say_why_there_is_no_sound(void **state)
{
    (void)state;
    static const struct {
        const char *variables, *option, *menu, *diagnosis;
    } cases[] = {
        {OVER_SSH, NULL, "SOUND:NO (SSH)", "Sound      none over SSH"},
        {WITHOUT_DEVICE, "--kiosk", "SOUND:NO (KIOSK)", "Sound      none under --kiosk"},
        {WITHOUT_DEVICE, NULL, "SOUND:NO DEVICE", "Sound      none: "},
        {WITHOUT_DEVICE, "--mute", "SOUND:OFF", "Sound      muted"},
    };
    desk_write("game.p8", CART_HEADING "extcmd'pause' function _draw() end\n");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct stage *stage = start_with_sound(cases[i].variables,
                                               (const char *[]){"game.p8", cases[i].option, NULL});
        desk_await_screen(stage, "OPTIONS");
        stage_type(stage, KEY_DOWN "x");
        for (const int64_t limit = stage_time_limit(); !stage_shows_text(stage, cases[i].menu);) {
            stage_type(stage, "1"); // or the paused cart may rest before the device has been tried
            stage_run(stage, limit, cases[i].menu);
        }
        desk_quit(stage, 0);

        stage = start_with_sound(cases[i].variables,
                                 (const char *[]){"--diagnose", cases[i].option, NULL});
        desk_await_printed(stage, cases[i].diagnosis);
        assert_int_equal(stage_await_status(stage), 0);
        stage_finish(stage);
    }
}

static void a_recording_made_over_ssh_replays_with_the_usual_menu(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "extcmd'pause' function _draw() end\n");
    struct stage *stage =
        start_with_sound(OVER_SSH, (const char *[]){"--record", "run.txt", "game.p8", NULL});
    desk_await_screen(stage, "OPTIONS");
    stage_type(stage, KEY_DOWN "x");
    desk_await_screen(stage, "SOUND:NO (SSH)");
    desk_quit(stage, 0);

    stage = start_with_sound(
        OVER_SSH, (const char *[]){"--input", "run.txt", "--frames", "30000", "game.p8", NULL});
    desk_await_screen(stage, "SOUND:ON");
    desk_quit(stage, 0);
}

static void the_status_line_measures_the_cart(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "printh'ready' function _draw() for i=1,28000 do end end");
    struct stage *stage = DESK_START("game.p8");
    desk_await_printed(stage, "ready");
    stage_type(stage, KEY_STATUS);
    desk_await_screen(stage, "fps   CPU  20%   memory");
    desk_await_screen(stage, " 0 bytes a frame");
    stage_type(stage, KEY_STATUS);
    desk_await_screen(stage, "CPU  20%:  _draw 20%");
    stage_type(stage, KEY_STATUS);
    STAGE_AWAIT(stage, !stage_shows_text(stage, "CPU"));
    desk_quit(stage, 0);
}

static void the_status_line_shows_where_an_endless_loop_is(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "printh'ready' function _update()\nwhile true do end\nend");
    struct stage *stage = DESK_START("game.p8");
    desk_await_printed(stage, "ready");
    stage_type(stage, KEY_STATUS);
    desk_await_screen(stage, "% and the frame is not over, at game.p8:5");
    desk_quit(stage, 0);
}

static void the_log_shows_the_latest_of_printh_and_stays_for_the_shell(void **state)
{
    (void)state;
    struct stage *stage = stage_start(
        (struct scene){"cls(8) for i=1,200 do printh('line '..i..'.') end function _draw() end",
                       .stdout_on_terminal = true});
    STAGE_AWAIT(stage, shows_red(stage));
    stage_type(stage, KEY_LOG);
    desk_await_screen(stage, "line 200.");
    stage_type(stage, "\33[H");
    desk_await_screen(stage, "line 1.");
    stage_type(stage, KEY_QUIT);
    assert_int_equal(stage_await_status(stage), 0);
    assert_true(stage_shows_text(stage, "line 200."));
    stage_finish(stage);
}

static void keys_come_from_the_config_file(void **state)
{
    (void)state;
    desk_write("game.p8", BUTTON_REPORTER);
    desk_write("keys.ini", "[player1]\no = Space, a\n[player2]\nup = Ctrl-K\n[keys]\nhelp = h\n");
    struct stage *stage = DESK_START("--config", "keys.ini", "game.p8");
    desk_await_printed(stage, "ready");
    stage_type(stage, "z\13");
    desk_await_printed(stage, "\nbutton 2 of 1");
    stage_type(stage, "a");
    desk_await_printed(stage, "\nbutton 4 of 0");
    assert_string_equal(stage->printed.text, "ready\nbutton 2 of 1\nbutton 4 of 0\n");
    stage_type(stage, "h");
    desk_await_screen(stage, "Space, A");
    desk_quit(stage, 0);
}

static void a_letter_is_no_command_to_a_cart_that_reads_the_keyboard(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "poke(0x5f2d,1) function _update() "
                                       "if stat(30) then printh('typed '..stat(31)) end "
                                       "if t()>.2 and t()<.25 then printh'ready' end end");
    desk_write("keys.ini", "[keys]\nquit = q, Ctrl-Q\n");
    struct stage *stage = DESK_START("--config", "keys.ini", "game.p8");
    desk_await_printed(stage, "ready");
    stage_type(stage, "q");
    desk_await_printed(stage, "typed q");
    desk_quit(stage, 0);
}

static void a_piped_cart_has_the_terminals_keys(void **state)
{
    (void)state;
    struct stage *stage = stage_start(
        (struct scene){.options = (const char *[]){"-", NULL}, .input = BUTTON_REPORTER "cls(8)"});
    STAGE_AWAIT(stage, shows_red(stage));
    stage_type(stage, "x");
    desk_await_printed(stage, "button 5 of 0");
    desk_quit(stage, 0);
}

static void save_by_renaming(const char *path, const char *text)
{
    desk_write("draft", text);
    assert_int_equal(rename("draft", path), 0);
}

static void plain_code_is_watched_too(void **state)
{
    (void)state;
    desk_write("game.lua", "printh'first' function _draw() end");
    struct stage *stage = DESK_START("--watch", "game.lua");
    desk_await_printed(stage, "first");
    save_by_renaming("game.lua", "x = 1\nx = = 2\n");
    desk_await_screen(stage, ">    2 | x = = 2");
    desk_quit(stage, 1);
}

static void watching_survives_every_kind_of_save_and_of_error(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "#include lib.lua\nfunction _draw() draw() end\n");
    struct stage *stage = DESK_START("--watch", "game.p8");
    desk_await_screen(stage, "game.p8:4: cannot #include");

    desk_write("lib.lua", "printh'first' function draw() cls(8) end");
    desk_await_printed(stage, "first");
    STAGE_AWAIT(stage, shows_red(stage));

    save_by_renaming("lib.lua", "function draw()\n cls(colour.red)\nend");
    desk_await_screen(stage, "game.p8:5: in function '_draw'");
    assert_true(stage_shows_text(stage, "lib.lua:2: attempt to index"));
    assert_true(stage_shows_text(stage, ">    2 |  cls(colour.red)"));

    assert_int_equal(unlink("game.p8"), 0);
    desk_await_screen(stage, "No such file");
    desk_write("game.p8", CART_HEADING "printh'ended'");
    desk_await_printed(stage, "ended");
    desk_await_screen(stage, "The cart has ended");

    save_by_renaming("game.p8", CART_HEADING "x = = 1");
    desk_await_screen(stage, ">    4 | x = = 1");
    desk_quit(stage, 1);
}

static void carts_that_were_loaded_or_reloaded_are_watched(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "reload(0,0,1,'art') printh('art '..@0) load'level'");
    desk_write("art.p8", CART_HEADING "__gfx__\n10\n");
    desk_write("level.p8", CART_HEADING "#include lib.lua\nfunction _draw() end");
    desk_write("lib.lua", "printh'first'");
    struct stage *stage = DESK_START("--watch", "game.p8");
    desk_await_printed(stage, "art 1\nfirst");
    save_by_renaming("art.p8", CART_HEADING "__gfx__\n20\n");
    desk_await_printed(stage, "art 2\nfirst");
    save_by_renaming("lib.lua", "printh'second'");
    desk_await_printed(stage, "second");
    save_by_renaming("level.p8", CART_HEADING "printh'third'");
    desk_await_printed(stage, "third");
    desk_quit(stage, 0);
}

static void a_carts_own_cstore_does_not_restart_it(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "reload(0,0,1,'data') poke(0,@0+1) cstore(0,0,1,'data')\n"
                                       "for i=1,20 do flip() end printh('run '..@0)");
    desk_write("data.p8", CART_HEADING);
    struct stage *stage = DESK_START("--watch", "--allow-writes", "game.p8");
    desk_await_printed(stage, "run 1\n");
    desk_quit(stage, 0);
}

static void watching_warns_of_limits_and_of_cpu(void **state)
{
    (void)state;
    enum { STATEMENTS = 2731 };
    static char code[sizeof CART_HEADING + STATEMENTS * sizeof "x=1"] = CART_HEADING;
    for (size_t i = 0; i < STATEMENTS; i++)
        snprintf(code + strlen(code), sizeof "x=1\n", "x=1\n");
    desk_write("game.p8", code);
    struct stage *stage = DESK_START("--watch", "game.p8");
    desk_await_screen(stage, "too many tokens: 8193, which is 1 over");

    save_by_renaming("game.p8", CART_HEADING "function work() for i=1,200 do cls() end end\n"
                                             "_init=work n=0\n"
                                             "function _update() n+=1 if (n==5) work()\nend");
    desk_await_screen(stage, "% in frame 4: PICO-8 would slow down. Ctrl-P twice");

    save_by_renaming("game.p8", CART_HEADING "function _init()\nrepeat until false\nend");
    desk_await_screen(stage, "% and the frame is not over, at game.p8:5");
    desk_quit(stage, 0);
}

#define MOVES_REPORTER(name)                         \
    CART_HEADING "x=0 function _update() x+=btn()\n" \
                 "if (t()==1) printh('" name " '..x)\nend"

static void the_same_moves_are_played_after_every_save(void **state)
{
    (void)state;
    desk_write("moves", "0 r\n10 l\n15 -\n");
    desk_write("game.p8", MOVES_REPORTER("first"));
    struct stage *stage =
        DESK_START("--watch", "--input", "moves", "--profile", "report", "game.p8");
    desk_await_printed(stage, "first 25\n");
    save_by_renaming("game.p8", MOVES_REPORTER("second"));
    desk_await_printed(stage, "second 25\n");
    desk_quit(stage, 0);
    struct file_contents report;
    assert_true(file_read("report", &report, &(struct problem){0}));
    assert_non_null(
        memmem(report.bytes, report.size, "game.p8:4: _update", strlen("game.p8:4: _update")));
    file_contents_free(&report);
}

static void a_watched_cart_outlasts_its_recording_and_may_differ_from_it(void **state)
{
    (void)state;
    desk_write("moves", "0 r\n10 l\n15 -\n");
    desk_write("game.p8", MOVES_REPORTER("first"));
    struct stage *stage =
        DESK_START("--input", "moves", "--record", "run", "--frames", "20", "game.p8");
    assert_int_equal(stage_await_status(stage), 0);
    stage_finish(stage);

    stage = DESK_START("--watch", "--input", "run", "game.p8");
    desk_await_printed(stage, "first 25\n");
    save_by_renaming("game.p8", MOVES_REPORTER("second") " cls(8)");
    desk_await_printed(stage, "second 25\n");
    desk_quit(stage, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_help_covers_the_cart_and_takes_its_keys),
        DESK_TEST(the_help_of_a_kiosk_has_only_the_keys_that_work),
        DESK_TEST(the_menu_and_the_diagnosis_say_why_there_is_no_sound),
        DESK_TEST(a_recording_made_over_ssh_replays_with_the_usual_menu),
        DESK_TEST(the_status_line_measures_the_cart),
        DESK_TEST(the_status_line_shows_where_an_endless_loop_is),
        DESK_TEST(the_log_shows_the_latest_of_printh_and_stays_for_the_shell),
        DESK_TEST(keys_come_from_the_config_file),
        DESK_TEST(a_letter_is_no_command_to_a_cart_that_reads_the_keyboard),
        DESK_TEST(a_piped_cart_has_the_terminals_keys),
        DESK_TEST(plain_code_is_watched_too),
        DESK_TEST(watching_survives_every_kind_of_save_and_of_error),
        DESK_TEST(carts_that_were_loaded_or_reloaded_are_watched),
        DESK_TEST(a_carts_own_cstore_does_not_restart_it),
        DESK_TEST(watching_warns_of_limits_and_of_cpu),
        DESK_TEST(the_same_moves_are_played_after_every_save),
        DESK_TEST(a_watched_cart_outlasts_its_recording_and_may_differ_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
