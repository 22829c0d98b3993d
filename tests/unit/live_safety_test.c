// However a run in a terminal ends, it does end, and its save is on the disk.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <signal.h>
#include <sys/wait.h>

#include "host/files.h"
#include "support/stage.h"

static const char counter[] =
    "cartdata'game' n=0 function _update60() n+=1 dset(0,n) printh('frame '..n) end";

static long last_frame_printed(const struct stage *stage)
{
    return strtol(strrchr(stage->printed.text, ' '), NULL, 10);
}

// 0 if there is no save yet.
static long frame_saved(const struct stage *stage)
{
    const struct path path = path_format("%s/.local/share/tp8/cdata/game.p8d.txt", stage->folder);
    struct file_contents file;
    struct problem problem;
    if (!file_read(path.text, &file, &problem))
        return 0;
    file.bytes[strlen("7fff")] = '\0';
    const long frame = strtol((const char *)file.bytes, NULL, 16);
    file_contents_free(&file);
    return frame;
}

static void a_save_keeps_up_while_the_game_goes_on(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){.code = counter});
    STAGE_AWAIT(stage, frame_saved(stage) > 1);
    stage_finish(stage);
}

// A dropped connection sends SIGHUP twice, and an impatient user any number of times.
static void the_last_frame_is_saved_under_a_hail_of_signals(void **state)
{
    (void)state;
    static const int signals[] = {SIGHUP, SIGTERM, SIGINT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct stage *stage = stage_start((struct scene){.code = counter});
        stage_await_text(stage, &stage->printed, "frame 5\n");
        STAGE_AWAIT(stage, kill(stage->job, signals[i]) != 0);
        stage_await_status(stage);
        assert_int_equal(frame_saved(stage), last_frame_printed(stage));
        stage_finish(stage);
    }
}

static void endless_loops_can_be_quit(void **state)
{
    (void)state;
    static const char *const loops[] = {
        "printh'go' coresume(cocreate(function() ::again:: goto again end))",
        "printh'go' x=setmetatable({},{__index=function() while true do end end}).x",
        "printh'go' run()",
    };
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        struct stage *stage = stage_start((struct scene){.code = loops[i]});
        stage_await_text(stage, &stage->printed, "go\n");
        stage_type(stage, "\3");
        assert_int_equal(stage_await_status(stage), 0);
        stage_assert_restored(stage);
        stage_finish(stage);
    }
}

// Left alone, each would fail when the watchdog ran out of patience.
static void a_frame_that_drags_on_can_be_quit(void **state)
{
    (void)state;
    static const char *const hogs[] = {
        "a='x' for i=1,21 do a..=a end b=sub(a,2)..'y' go() while true do x=a<b end",
        "weak={} chain=setmetatable({},weak) first={} local key=first\n"
        "for i=1,400 do for j=1,300 do chain[key]={} key=chain[key] end end\n"
        "stat(0) go() setmetatable(chain,{__mode='k'}) stat(0)",
    };
    static const char *const keys[] = {"x\3", "\33[99;5u", NULL};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        const struct path code =
            path_format("cartdata'game' dset(0,1) function go() flip() dset(0,2) printh'go'\n"
                        "for i=1,999 do printh'which is enough to fill a buffer' end end %s",
                        hogs[i % 2]);
        struct stage *stage = stage_start((struct scene){.code = code.text});
        stage_await_text(stage, &stage->printed, "go\n");
        if (keys[i])
            stage_type(stage, keys[i]);
        else
            kill(stage->job, SIGHUP);
        assert_int_equal(stage_await_status(stage), 0);
        stage_assert_restored(stage);
        assert_int_equal(frame_saved(stage), 1);
        stage_finish(stage);
    }
}

// The picture keeps changing, so the terminal keeps reporting its cursor.
static void a_paste_that_never_ends_can_be_quit(void **state)
{
    (void)state;
    struct stage *stage = stage_start(
        (struct scene){.code = "n=0 function _draw() n+=1 pset(0,0,n) printh('frame '..n) end"});
    stage_await_text(stage, &stage->printed, "frame 5\n");
    stage_type(stage, "\33[200~lost");
    for (const int64_t limit = stage_time_limit(); !stage->has_status;) {
        if (!strstr(stage->sent.text, "\33[?2004l"))
            stage_type(stage, "\3");
        stage_run(stage, limit, "Ctrl-C to be obeyed");
    }
    assert_int_equal(stage_await_status(stage), 0);
    stage_finish(stage);
}

static void text_is_not_obeyed_by_the_terminal(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        .code = "s='\\27]0;x\\7\\194\\155' printh(s) printh(s,'@clip') menuitem(1,s)\n"
                "poke(0,ord(s,1,#s)) serial(0x805,0,#s) extcmd('set_title',s) ls(s) load(s)\n"
                "assert(false,s..'end')",
        .stdout_on_terminal = true});
    assert_int_equal(WEXITSTATUS(stage_await_status(stage)), EXIT_FAILURE);
    stage_await_text(stage, &stage->sent, "]0;x⁷");
    stage_await_text(stage, &stage->sent, "end");
    assert_null(strstr(stage->sent.text, "\33]0;x"));
    assert_null(strstr(stage->sent.text, "\xc2\x9b"));
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_keeps_up_while_the_game_goes_on),
        cmocka_unit_test(the_last_frame_is_saved_under_a_hail_of_signals),
        cmocka_unit_test(endless_loops_can_be_quit),
        cmocka_unit_test(a_frame_that_drags_on_can_be_quit),
        cmocka_unit_test(a_paste_that_never_ends_can_be_quit),
        cmocka_unit_test(text_is_not_obeyed_by_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
