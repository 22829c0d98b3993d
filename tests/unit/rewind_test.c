// Winding a run back and playing on gives the same frames, whatever the cart is in the middle of.
// Given carts as arguments, it tries those instead, with the buttons in $TP8_INPUT.
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include <cmocka.h>

#include "app/run/run.h"
#include "game/game_private.h"
#include "support/desk.h"

enum { FRAMES = 2100, REWINDS = 6, MOST_BYTES = 64 * 1000 * 1000 };

struct trial {
    const char *name, *code;
    bool real_cpu;
    bool saves; // a save is not wound back, so the frames that are played afresh may differ
};

static const char second_cart[] = CART_HEADING "n=0 function _draw()\n"
                                               " n+=1 cls(@0x2000%16) print(stat(6)..n..rnd())\n"
                                               " if (n%40==0) poke(0x2000,n) cstore() run()\n"
                                               " if (rnd(150)<1) extcmd('go_back')\n"
                                               "end";

static const struct trial trials[] = {
    {"coroutines that flip",
     "c=cocreate(function() while 1 do\n"
     " foreach({1,2},function(i) circ(rnd(128),btn(),9,i) flip() end) yield()\n"
     "end end)\n"
     "::_:: coresume(c) goto _",
     .real_cpu = false},
    {"tables as keys, garbage and music",
     "t={} poke(0x3200,1,14,9,14) poke(0x3241,3) sfx(0) function _draw()\n"
     " t[{}]=rnd(16) cls() local x=0\n"
     " for k,v in pairs(t) do x+=1 line(x,0,x,9,v) if (rnd(50)<1) t[k]=nil end\n"
     " print(stat(0)..' '..stat(50)) if (rnd(40)<1) sfx(0)\n"
     "end",
     .real_cpu = false},
    {"load() and cstore()",
     "function _draw() cls() print(rnd()) if (rnd(90)<1) load('second','back',t()) end",
     .saves = true},
    {"frames that are cut short",
     "function _draw() for i=1,rnd(200) do cls(i) end print(t(),0,0,0) end", .real_cpu = true},
    {"a large heap",
     "t={} for i=1,12000 do t[i]={i} end\n"
     "function _draw() for i=1,20 do t[flr(rnd(12000))+1]={rnd(16)} end cls(t[t[1][1]\\1+1][1]) "
     "end",
     .real_cpu = false},
};

static uLong play_frame(struct run *player)
{
    run_step(player, &(struct controls){0}, true);
    assert_int_not_equal(player->game->timeline.console.status, RUNTIME_FAILED);
    return crc32(0, game_picture(player->game)->pixels[0], sizeof(struct picture));
}

static void assert_rewinds_exactly(struct run *player, bool plays_on)
{
    const struct timeline *timeline = &player->game->timeline;
    const struct console *console = &timeline->console;
    uLong sums[FRAMES];
    for (size_t frame = 0; frame < FRAMES; frame++)
        sums[frame] = play_frame(player);
    assert_in_range(timeline->checkpoints.size + timeline->recording.end.offset, 1, MOST_BYTES);

    for (int32_t round = 0; round < REWINDS; round++) {
        const game_time back = round == 0 ? 30 * GAME_SECOND : round * round * GAME_SECOND / 7;
        const game_time wanted = console->now - back;
        game_rewind(player->game, back);
        assert_in_range(console->now, wanted, wanted + GAME_SECOND);
        assert_int_equal(crc32(0, game_picture(player->game)->pixels[0], sizeof(struct picture)),
                         sums[console->frame - 1]);
        while (plays_on && console->frame < FRAMES) {
            const uLong expected = sums[console->frame];
            assert_int_equal(play_frame(player), expected);
        }
    }
}

static void try_cart(const char *path, bool real_cpu, bool plays_on)
{
    const char *input = getenv("TP8_INPUT");
    const struct options options = {
        .host = {.cart_path = path, .scripted = true, .kiosk = true},
        .replay = {.input_path = input ? input : "/dev/null", .real_cpu = real_cpu},
        .frames = FRAMES_UNLIMITED};
    struct log log;
    assert_true(log_open(&log, false));
    struct run player;
    assert_int_equal(run_open(&player, &options, &log), EXIT_SUCCESS);
    assert_rewinds_exactly(&player, plays_on);
    assert_int_equal(run_close(&player), EXIT_SUCCESS);
    log_close(&log);
}

static void a_trial_rewinds_exactly(void **state)
{
    const struct trial *trial = *state;
    void *desk;
    assert_int_equal(desk_enter(&desk), 0);
    desk_write("first.p8", path_format(CART_HEADING "%s", trial->code).text);
    desk_write("second.p8", second_cart);
    try_cart("first.p8", trial->real_cpu, !trial->saves);
    assert_int_equal(desk_leave(&desk), 0);
}

static void a_given_cart_rewinds_exactly(void **state)
{
    try_cart(*state, false, true);
}

static int run(const char *name, CMUnitTestFunction test, const void *state)
{
    const struct CMUnitTest tests[] = {{name, test, .initial_state = (void *)state}};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(int argc, char **argv)
{
    int failures = 0;
    for (int i = 1; i < argc; i++)
        failures += run(argv[i], a_given_cart_rewinds_exactly, argv[i]);
    for (size_t i = 0; argc == 1 && i < sizeof trials / sizeof *trials; i++)
        failures += run(trials[i].name, a_trial_rewinds_exactly, &trials[i]);
    return failures > 0;
}
