// Keys that arrive late give the same frames, sound and effects as keys that were on time.
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include <cmocka.h>

#include "game/game_private.h"
#include "support/desk.h"
#include "terminal/lateness.h"

enum { FRAMES = 400, QUIET_FRAMES = 20, PLAYERS = 2, MOST_LATE = 12, SOUND_COMPARED = 130000 };

// Every frame's state depends on all the buttons so far. Presses print, save and make a sound.
#define CART(more)                                                                     \
    CART_HEADING                                                                       \
    "cartdata'late' srand(1) sum=0 n=0 poke(0x3200,24,14,40,14,9,14) poke(0x3241,3)\n" \
    "function _update60() n+=1 sum=sum*3+rnd()+btn()\n"                                \
    " if (btnp()>0) printh(n..' '..btnp()..' '..tostr(sum,1)) sfx(0)\n"                \
    " if (btnp(5)) dset(n%64,dget(n%64)+1)\n" more "end\n"                             \
    "function _draw() cls(n) print(tostr(sum,1),9,9,n+1) end\n"

struct trial {
    uint8_t held[FRAMES][PLAYERS];
    int32_t late[FRAMES][PLAYERS]; // by how many frames that frame's buttons arrive
};

struct result {
    uLong picture, sound, printed, saved, recorded, written;
};

// Keys keep their order, as they do on a link, and no two of a player's arrive in one frame.
static void make_trial(struct trial *trial, unsigned seed)
{
    *trial = (struct trial){0};
    for (size_t player = 0; player < PLAYERS; player++) {
        int32_t arrival = 0;
        for (int32_t frame = QUIET_FRAMES; frame < FRAMES; frame++) {
            trial->held[frame][player] = trial->held[frame - 1][player];
            if (frame >= FRAMES - QUIET_FRAMES || rand_r(&seed) % 6 != 0)
                continue;
            trial->held[frame][player] ^= (uint8_t)(1 << rand_r(&seed) % BUTTON_PAUSE);
            const int32_t wanted = frame + rand_r(&seed) % MOST_LATE;
            arrival = wanted > arrival ? wanted : arrival + 1;
            trial->late[frame][player] = arrival - frame;
        }
    }
}

static uLong checksum_of(const char *path)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read(path, &file, &problem));
    assert_true(file.size > 0);
    const uLong sum = crc32(0, file.bytes, (uInt)file.size);
    file_contents_free(&file);
    return sum;
}

// The recording's presses and checks, without its seed, which differs from run to run.
static uLong checksum_of_recording(void)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read("run.txt", &file, &problem));
    const char *start = memmem(file.bytes, file.size, "\n29 check", strlen("\n29 check"));
    assert_non_null(start);
    const uLong sum =
        crc32(0, (const Bytef *)start, (uInt)(file.size - (size_t)(start - (char *)file.bytes)));
    file_contents_free(&file);
    return sum;
}

static void deliver(struct game *game, const struct trial *trial, int32_t now,
                    struct controls *controls)
{
    for (int32_t player = 0; player < PLAYERS; player++) {
        struct lateness lateness = {.round_trip = 200 * MILLISECOND};
        for (int32_t frame = 1; frame <= now; frame++) {
            if (frame + trial->late[frame][player] == now &&
                trial->held[frame][player] != trial->held[frame - 1][player]) {
                controls->held[player] = trial->held[frame][player];
                lateness.frames = now - frame;
            }
        }
        game_backdate(game, controls, (uint8_t)(1 << player), lateness);
    }
}

// `cost_ns` stands in for the measured cost of a frame, which a busy machine would raise.
static struct result play(const struct trial *trial, bool is_late, double cost_ns)
{
    struct log log = {.output = fopen("printed.txt", "w"), .holds_notices = true};
    const struct host_settings host = {.cart_path = "game.p8", .home = "home"};
    const struct replay_settings replay = {.record_path = "run.txt"};
    bool is_bad_setting;
    struct game *game = game_open(&host, &replay, &log, &is_bad_setting);
    assert_non_null(game);
    struct result result = {0};
    struct controls controls = {0};
    size_t heard = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        game->rollback.frame_ns = cost_ns;
        game->rollback.checkpoint_ns = -1e9 * (cost_ns == 0);
        if (is_late)
            deliver(game, trial, frame, &controls);
        else
            memcpy(controls.held, trial->held[frame], PLAYERS);
        int16_t samples[MOST_FRAME_SAMPLES];
        const size_t count = game_step(game, &controls, samples);
        for (size_t i = 0; i < count && heard < SOUND_COMPARED; i++, heard++)
            result.sound = crc32(result.sound, (const Bytef *)&samples[i], sizeof *samples);
        assert_true(cost_ns == 0 || !game->rollback.base);
    }
    assert_int_equal(heard, SOUND_COMPARED);
    result.picture = crc32(0, game_picture(game)->pixels[0], sizeof(struct picture));
    assert_true(game_close(game));
    fclose(log.output);
    result.printed = checksum_of("printed.txt");
    result.saved = checksum_of("home/cdata/late.p8d.txt");
    result.recorded = checksum_of_recording();
    if (file_kind("home/files/game/out.txt"))
        result.written = checksum_of("home/files/game/out.txt");
    stage_remove_folder("home");
    return result;
}

static void late_keys_give_the_run_that_keys_on_time_do(void **state)
{
    (void)state;
    desk_write("game.p8", CART(""));
    for (unsigned seed = 1; seed <= 8; seed++) {
        struct trial trial;
        make_trial(&trial, seed);
        const struct result expected = play(&trial, false, 0), found = play(&trial, true, 0);
        assert_int_equal(found.printed, expected.printed);
        assert_int_equal(found.saved, expected.saved);
        assert_int_equal(found.picture, expected.picture);
        assert_int_equal(found.recorded, expected.recorded);
        assert_int_equal(found.sound, expected.sound);
    }
}

// Returns what a replay of the last run's recording prints.
static uLong replay_recording(void)
{
    struct log log = {.output = fopen("printed.txt", "w"), .holds_notices = true};
    const struct host_settings host = {
        .cart_path = "game.p8", .scripted = true, .headless = true, .allow_writes = true};
    const struct replay_settings replay = {.input_path = "run.txt"};
    bool is_bad_setting;
    struct game *game = game_open(&host, &replay, &log, &is_bad_setting);
    while (game_status(game).frames < FRAMES)
        game_step(game, &(struct controls){0}, NULL);
    assert_true(game_close(game));
    fclose(log.output);
    return checksum_of("printed.txt");
}

// A file cannot be taken back, so later keys stop short of the frame that wrote it.
static void a_file_is_written_once_and_the_recording_has_what_happened(void **state)
{
    (void)state;
    desk_write("game.p8",
               CART(" if (btnp(4)) printh(n..' '..tostr(sum,1),'out.txt') printh'file'\n"));
    struct trial trial;
    make_trial(&trial, 9);
    const struct result late = play(&trial, true, 0);
    assert_int_equal(replay_recording(), late.printed);
    assert_int_equal(checksum_of("out.txt"), late.written);
}

static void a_heavy_cart_is_never_played_twice(void **state)
{
    (void)state;
    desk_write("game.p8", CART(""));
    struct trial trial;
    make_trial(&trial, 10);
    const struct result late = play(&trial, true, 10e6);
    assert_int_equal(replay_recording(), late.printed);
}

static void replayed_frames_are_not_profiled_again(void **state)
{
    (void)state;
    desk_write("game.p8", CART(""));
    struct trial trial;
    make_trial(&trial, 11);
    struct log log = {.output = fopen("printed.txt", "w"), .holds_notices = true};
    const struct host_settings host = {.cart_path = "game.p8", .home = "home"};
    bool is_bad_setting;
    struct game *game = game_open(&host, &(struct replay_settings){0}, &log, &is_bad_setting);
    struct controls controls = {0};
    double cpu_share = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        game_set_profiling(game, frame >= FRAMES / 2);
        deliver(game, &trial, frame, &controls);
        game_step(game, &controls, NULL);
        cpu_share += frame >= FRAMES / 2 ? game_usage(game).cpu.share : 0;
    }
    game_rewind(game, GAME_SECOND / 2);
    assert_true(game_status(game).frames < FRAMES);
    assert_int_equal(game_profile(game)->frames, FRAMES / 2);
    assert_float_equal(game_profile(game)->cpu_share, cpu_share, (double)FRAMES / FIXED_ONE);
    assert_true(game_close(game));

    const struct replay_settings resumed = {.resume = true, .profile_path = "report"};
    game = game_open(&host, &resumed, &log, &is_bad_setting);
    game_continue_replay(game, NEVER);
    assert_true(game_status(game).frames > FRAMES / 2);
    game_step(game, &controls, NULL);
    assert_int_equal(game_profile(game)->frames, 1);
    assert_true(game_close(game));
    fclose(log.output);
}

static void a_local_terminal_costs_nothing_even_if_its_first_answer_was_slow(void **state)
{
    (void)state;
    struct timeline timeline = {0};
    struct rollback rollback = {.timeline = &timeline};
    rollback_allow_for(&rollback, 2 * MILLISECOND);
    assert_int_equal(rollback.reach, 0);
    rollback_allow_for(&rollback, 90 * MILLISECOND);
    assert_true(rollback.reach > 0);
    rollback_allow_for(&rollback, 2 * MILLISECOND);
    assert_int_equal(rollback.reach, 0);
}

// A picture is made every 20 ms, and answered 100 ms later; from the eleventh on they are all
// alike.
static void a_key_is_as_late_as_the_pictures_that_were_not_yet_seen(void **state)
{
    (void)state;
    struct pacer pacer = {0};
    struct lateness_meter meter = {0};
    for (int32_t frame = 1; frame <= 30; frame++) {
        const micros now = (micros)frame * 20 * MILLISECOND;
        pacer.made_at = now;
        lateness_count_picture(&meter, now);
        if (frame <= 10)
            pacer_send(&pacer, 10, now);
        if (frame == 10)
            pacer_send(&pacer, 10, now); // a caption, whose answer never comes
        if (frame > 5 && frame <= 15)
            pacer_answer(&pacer, now);
        lateness_note_input(&meter, &pacer, now + MILLISECOND);
        assert_int_equal(lateness_read(&meter, &pacer, now + 19 * MILLISECOND).frames,
                         frame > 5 ? 5 : 0);
    }
}

#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, desk_enter, desk_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_DESK(late_keys_give_the_run_that_keys_on_time_do),
        AT_DESK(a_file_is_written_once_and_the_recording_has_what_happened),
        AT_DESK(a_heavy_cart_is_never_played_twice),
        AT_DESK(replayed_frames_are_not_profiled_again),
        cmocka_unit_test(a_local_terminal_costs_nothing_even_if_its_first_answer_was_slow),
        cmocka_unit_test(a_key_is_as_late_as_the_pictures_that_were_not_yet_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
