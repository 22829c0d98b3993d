// Rewind, pause, quick save and --resume, through a pseudo-terminal.
#include <dirent.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cmocka.h>

#include "base/clock.h"
#include "replay/resume_files.h"
#include "replay/resume_prune.h"
#include "support/desk.h"

#define QUICK_SAVE "\33OQ"
#define QUICK_LOAD "\33OS"
#define REWIND "\33[15~"
#define PAUSE "\33[17~"
#define STEP "\33[18~"
#define RESUME "\7"
#define ANY_KEY "\33[2~" // Insert, which the cart does not notice
#define FAST "\33[19~"

// Each frame prints its number and a sum of all the chance and the buttons so far. X saves it.
#define COUNTER                                           \
    CART_HEADING                                          \
    "cartdata('count') poke(0x5f2d,1) n=0 sum=stat(95)\n" \
    "function _update()\n"                                \
    " sum=sum*3+rnd()+btn()\n"                            \
    " if (btnp(5)) dset(0,n) printh('saved')\n"           \
    " if (stat(30)) printh('typed '..stat(31))\n"         \
    " printh('<'..n..'> '..tostr(sum,1)) n+=1\n"          \
    "end\n"                                               \
    "function _draw() cls() print(sum) end\n"

static int set_up(void **state)
{
    const int status = desk_enter(state);
    desk_write("counter.p8", COUNTER);
    return status;
}

static struct stage *start(const char *first, const char *second)
{
    const char *options[] = {"--home", "data", "counter.p8", first, second, NULL};
    return stage_start((struct scene){.options = options, .rows = 65});
}

static void await_frame(struct stage *stage, int32_t frame)
{
    stage_await_text(stage, &stage->printed, path_format("<%d> ", frame).text);
}

static void press(struct stage *stage, const char *keys, const char *shown)
{
    stage_type(stage, keys);
    desk_await_screen(stage, shown);
}

// The line that was last printed for a frame, or for any with a `frame` of -1.
static struct path last_line(const struct stage *stage, int32_t frame)
{
    const struct path start = frame < 0 ? path_format("<") : path_format("<%d> ", frame);
    const char *last = "";
    for (const char *at = stage->printed.text; at && (at = strstr(at, start.text)); at++)
        last = at;
    return path_format("%.*s", (int)strcspn(last, "\n"), last);
}

static int32_t frame_of(const char *line)
{
    return line && line[0] ? (int32_t)strtol(line + 1, NULL, 10) : -1;
}

static int32_t last_frame(const struct stage *stage)
{
    return frame_of(last_line(stage, -1).text);
}

// Returns the frame that it is paused on.
static int32_t pause_game(struct stage *stage)
{
    stage_type(stage, PAUSE);
    STAGE_AWAIT(stage, stage_shows_text(stage, path_format("frame %d.", last_frame(stage)).text));
    return last_frame(stage);
}

// Returns the frame that the last of the keys, which is a step, has played.
static int32_t step_after(struct stage *stage, const char *keys)
{
    const size_t printed = stage->printed.length;
    stage_type(stage, keys);
    STAGE_AWAIT(stage, stage->printed.length > printed);
    return last_frame(stage);
}

static struct path read_save(void)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read("data/cdata/count.p8d.txt", &file, &problem));
    const struct path text = path_format("%.*s", (int)file.size, (const char *)file.bytes);
    file_contents_free(&file);
    return text;
}

static int32_t count_entries(const char *path)
{
    DIR *folder = opendir(path);
    int32_t count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder)
        closedir(folder);
    return count;
}

// Where a run of the cart is kept, by what follows the label in its name.
static struct path run_path(const char *suffix)
{
    const struct sandbox sandbox = {.settings = &(struct host_settings){0}};
    return path_format("data/resume/%s%s.txt", cart_storage_name(&sandbox, "counter.p8").text,
                       suffix);
}

static bool is_kept(const char *suffix)
{
    return file_kind(run_path(suffix).text) != 0;
}

static void keep_run(const char *suffix, int32_t frames)
{
    const struct path path = run_path(suffix), count = path_format("%d", frames);
    desk_write(path.text, "");
    struct stage *stage =
        DESK_START("--headless", "--frames", count.text, "--record", path.text, "counter.p8");
    assert_int_equal(stage_await_status(stage), 0);
    stage_finish(stage);
}

// The first frame that --resume plays. Being headless, it changes no file.
static int32_t resumed_frame(void)
{
    struct stage *stage =
        DESK_START("--home=data", "--headless", "--resume", "--frames=1", "counter.p8");
    assert_int_equal(stage_await_status(stage), 0);
    STAGE_AWAIT(stage, last_frame(stage) >= 0);
    const int32_t frame = last_frame(stage);
    stage_finish(stage);
    return frame;
}

static struct stage *resume(const char *shown)
{
    struct stage *stage = start("--resume", NULL);
    desk_await_screen(stage, shown);
    desk_await_screen(stage, "Press a key to play.");
    return stage;
}

static void a_paused_game_steps_and_plays_on(void **state)
{
    (void)state;
    struct stage *stage = start(NULL, NULL);
    await_frame(stage, 2);
    const int32_t frame = pause_game(stage);
    press(stage, STEP STEP STEP, path_format("frame %d.", frame + 3).text);
    STAGE_AWAIT(stage, last_frame(stage) == frame + 3);
    stage_type(stage, PAUSE);
    await_frame(stage, frame + 8);
    assert_null(strstr(stage->printed.text, "typed"));
    stage_finish(stage);
}

// The cart asks for so few frames that the least share of a processor can play them four times
// over.
static void fast_forward_outruns_the_clock(void **state)
{
    (void)state;
    desk_write("counter.p8", COUNTER "_set_fps(5) ::_:: _update() flip() goto _");
    const micros began = clock_now();
    struct stage *stage = start(NULL, NULL);
    await_frame(stage, 0);
    press(stage, FAST, "Fast-forward");
    STAGE_AWAIT(stage, last_frame(stage) > 2 + (clock_now() - began) * 6 / SECOND);
    stage_finish(stage);
}

static void a_recording_has_what_was_left_after_rewinding(void **state)
{
    (void)state;
    struct stage *stage = start("--record", "run.txt");
    await_frame(stage, 35);
    stage_type(stage, "x");
    stage_await_text(stage, &stage->printed, "saved\n");
    const int32_t frame = pause_game(stage);
    assert_int_equal(step_after(stage, REWIND STEP), frame + 1 - 30);
    stage_type(stage, PAUSE "z");
    await_frame(stage, frame + 2);
    const int32_t end = pause_game(stage);
    stage_type(stage, KEY_QUIT);
    assert_int_equal(stage_await_status(stage), 0);

    struct stage *replay = start("--headless", "--input=run.txt");
    assert_int_equal(stage_await_status(replay), 0);
    await_frame(replay, end);
    for (int32_t i = 0; i <= end; i++)
        assert_string_equal(last_line(replay, i).text, last_line(stage, i).text);
    assert_int_equal(last_frame(replay), end);
    stage_finish(replay);
    stage_finish(stage);
}

static void going_back_costs_no_save(void **state)
{
    (void)state;
    struct stage *stage = start(NULL, NULL);
    await_frame(stage, 2);
    press(stage, QUICK_SAVE "x", "Saved at");
    stage_await_text(stage, &stage->printed, "saved\n");
    await_frame(stage, last_frame(stage) + 35);
    stage_type(stage, "x");
    stage_await_text(stage, &stage->printed, "saved\n");
    pause_game(stage);
    const struct path saved = read_save();
    step_after(stage, REWIND STEP);
    step_after(stage, QUICK_LOAD STEP);
    desk_quit(stage, 0);
    assert_string_equal(read_save().text, saved.text);

    stage = resume("Resumed");
    step_after(stage, STEP);
    assert_string_equal(read_save().text, saved.text);
    step_after(stage, "x" STEP);
    desk_quit(stage, 0);
    assert_string_not_equal(read_save().text, saved.text);
}

static void a_quick_save_loads_in_this_run_and_the_next(void **state)
{
    (void)state;
    struct stage *stage = start(NULL, NULL);
    await_frame(stage, 5);
    press(stage, QUICK_LOAD, "no quick save");
    const int32_t frame = pause_game(stage) + 1;
    assert_int_equal(step_after(stage, QUICK_SAVE STEP), frame);
    const struct path line = last_line(stage, frame);
    assert_in_range(step_after(stage, REWIND STEP), 0, frame - 1);
    assert_int_equal(step_after(stage, QUICK_LOAD STEP), frame);
    assert_string_equal(last_line(stage, frame).text, line.text);
    desk_quit(stage, 0);

    stage = start(NULL, NULL);
    await_frame(stage, 1);
    pause_game(stage);
    press(stage, QUICK_LOAD, "Loaded");
    assert_int_equal(step_after(stage, STEP), frame);
    assert_string_equal(last_line(stage, frame).text, line.text);
    stage_finish(stage);
}

static void a_dropped_connection_is_resumed(void **state)
{
    (void)state;
    struct stage *stage = start("--resume", NULL);
    desk_await_screen(stage, "no earlier run");
    await_frame(stage, 5);
    const int32_t frame = pause_game(stage);
    step_after(stage, QUICK_SAVE STEP);
    const struct path next = last_line(stage, frame + 1);
    press(stage, QUICK_LOAD, "Loaded");
    stage_hang_up(stage);
    assert_int_equal(stage_await_status(stage), 0);
    stage_finish(stage);

    stage = resume("Resumed");
    stage_type(stage, ANY_KEY);
    await_frame(stage, frame + 2);
    assert_int_equal(frame_of(stage->printed.text), frame + 1);
    assert_string_equal(last_line(stage, frame + 1).text, next.text);
    stage_finish(stage);
}

static void play_briefly(const char *option)
{
    struct stage *stage = start(option, NULL);
    await_frame(stage, 1);
    press(stage, QUICK_SAVE, "Saved at");
    desk_quit(stage, 0);
}

static void a_changed_cart_is_not_resumed(void **state)
{
    (void)state;
    play_briefly(NULL);
    desk_write("counter.p8", COUNTER "edited=true");
    struct stage *stage = start("--resume", NULL);
    desk_await_screen(stage, "the cart has changed");
    await_frame(stage, 0);
    const int32_t frame = pause_game(stage);
    press(stage, QUICK_LOAD, "Cannot load the quick save: the cart has changed");
    assert_int_equal(step_after(stage, STEP), frame + 1);
    stage_finish(stage);
}

static void a_replay_that_goes_astray_stops_at_its_last_good_frame(void **state)
{
    (void)state;
    struct stage *stage = start(NULL, NULL);
    await_frame(stage, 35);
    desk_quit(stage, 0);
    struct problem problem;
    const char line[] = "33 l\n";
    assert_true(file_append(run_path(".1").text, line, strlen(line), false, &problem));

    stage = resume("only as far as 0:01: the replay went astray");
    stage_type(stage, ANY_KEY);
    await_frame(stage, 31);
    assert_int_equal(frame_of(stage->printed.text), 30);
    assert_true(is_kept(".1"));
    stage_finish(stage);
}

static void what_is_kept_on_disk_is_bounded(void **state)
{
    (void)state;
    play_briefly("--kiosk");
    assert_int_not_equal(access("data", F_OK), 0);

    for (int32_t i = 0; i < 2 * MOST_RUNS; i++)
        desk_write(path_format("data/resume/%d" RUN_ENDING, i).text, "");
    play_briefly(NULL);
    assert_int_equal(count_entries("data/resume"), MOST_RUNS);
}

static void only_a_long_run_displaces_the_long_runs_of_other_carts(void **state)
{
    (void)state;
    for (int32_t i = 0; i < MOST_RUNS; i++)
        desk_write(path_format("data/resume/%d" RUN_ENDING, i).text, "tp8 recording 1\n9000 end\n");
    play_briefly(NULL);
    play_briefly(NULL);
    assert_false(is_kept(".1"));
    assert_int_equal(count_entries("data/resume"), MOST_RUNS + 1);

    keep_run(".3", SHORT_RUN_FRAMES);
    desk_quit(resume("Resumed at 1:00"), 0);
    assert_true(is_kept(".4"));
    assert_int_equal(count_entries("data/resume"), MOST_RUNS);
}

static void a_cart_loses_its_shortest_run_but_not_its_latest(void **state)
{
    (void)state;
    for (int32_t i = 1; i <= MOST_RUNS_OF_CART; i++)
        desk_write(run_path(path_format(".%d", i).text).text,
                   path_format("tp8 recording 1\n%d end\n", 9000 - i).text);
    keep_run(".9", SHORT_RUN_FRAMES);
    desk_quit(resume("Resumed"), 0);
    assert_int_equal(count_entries("data/resume"), MOST_RUNS_OF_CART);
    assert_false(is_kept(".7"));
    assert_true(is_kept(".8"));
}

static void a_short_run_yields_to_an_earlier_longer_one(void **state)
{
    (void)state;
    keep_run(".9", 2000);
    keep_run(".10", SHORT_RUN_FRAMES - 1);
    for (int32_t i = 0; i < MOST_RUNS_OF_CART; i++)
        play_briefly(NULL);
    assert_int_equal(count_entries("data/resume"), MOST_RUNS_OF_CART);
    assert_int_equal(resumed_frame(), 2000);
    keep_run(".10", SHORT_RUN_FRAMES);
    assert_int_equal(resumed_frame(), SHORT_RUN_FRAMES);
}

static void each_version_of_a_cart_resumes_its_own_run(void **state)
{
    (void)state;
    keep_run(".old", 60); // the names that tp8 0.1 gave
    desk_write("counter.p8", COUNTER "edited=true");
    keep_run("", 90);
    desk_quit(resume("Resumed at 0:03"), 0);
    desk_write("counter.p8", COUNTER);
    desk_quit(resume("Resumed at 0:02"), 0);
    assert_int_equal(resumed_frame(), 60);
    desk_write("counter.p8", COUNTER "edited=true");
    assert_int_equal(resumed_frame(), 90);
    assert_int_equal(count_entries("data/resume"), 2);
}

static void a_full_disk_costs_no_run(void **state)
{
    (void)state;
    keep_run(".1", 6000);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2048, usual.rlim_max}), 0);
    struct stage *stage = start("--resume", "--frames=1");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    stage_await_text(stage, &stage->sent, "cannot keep this run");
    stage_await_status(stage);
    stage_finish(stage);
    assert_int_equal(count_entries("data/resume"), 1);
    assert_int_equal(resumed_frame(), 6000);
}

static void a_run_that_is_still_played_keeps_its_file(void **state)
{
    (void)state;
    struct stage *first = start(NULL, NULL);
    await_frame(first, 2);
    pause_game(first);
    STAGE_AWAIT(first, is_kept(".1") && count_entries("data/resume") == 1);
    desk_quit(resume("Resumed"), 0);
    assert_true(is_kept(".1") && is_kept(".2"));
    desk_quit(first, 0);
}

static void a_torn_run_resumes_from_its_last_good_check(void **state)
{
    (void)state;
    keep_run(".1", 90);
    struct stat status;
    assert_int_equal(stat(run_path(".1").text, &status), 0);
    assert_int_equal(truncate(run_path(".1").text, status.st_size - (off_t)strlen("nd\n")), 0);
    assert_int_equal(resumed_frame(), 90);
    // What is left of the last check reads as another sum.
    assert_int_equal(truncate(run_path(".1").text, status.st_size - (off_t)strlen("0\n90 end\n")),
                     0);
    assert_int_equal(resumed_frame(), 60);
    desk_quit(resume("Resumed at 0:02, where its recording breaks off"), 0);
}

// Plays until the recording has filled, and is then killed.
static void overfill(bool saves)
{
    struct stage *stage = start("-i", "/dev/zero");
    stage_type(stage, FAST);
    await_frame(stage, 180);
    desk_await_screen(stage, "a recording holds 16 MiB");
    if (saves) {
        stage_type(stage, "x");
        STAGE_AWAIT(stage, count_entries("data/cdata") > 0);
    }
    kill(stage->job, SIGKILL);
    stage_await_status(stage);
    stage_finish(stage);
}

static void a_full_recording_is_not_resumed_after_a_later_save(void **state)
{
    (void)state;
    desk_write("counter.p8", COUNTER "function _draw() serial(0x806,0x8000,0x7fff) end");
    keep_run(".1", 30);
    overfill(false);
    assert_int_equal(resumed_frame(), 170);
    overfill(true);
    struct stage *stage = start("--resume", NULL);
    desk_await_screen(stage, "starting afresh: the game was saved after its recording filled");
    await_frame(stage, 0);
    stage_finish(stage);
}

static void a_resumed_game_waits_for_a_key(void **state)
{
    (void)state;
    keep_run(".1", 60);
    struct stage *stage = resume("Resumed at 0:02");
    // The mouse moves, the focus goes, Ctrl is pressed, and Enter is released.
    press(stage, "\33[<35;9;9M\33[O\33[57442;5u\33[13;1:3u" QUICK_SAVE, "Saved at");
    desk_await_screen(stage, "Press a key to play.");
    assert_int_equal(last_frame(stage), -1);
    stage_type(stage, ANY_KEY);
    await_frame(stage, 62);
    STAGE_AWAIT(stage, !stage_shows_text(stage, "Press a key"));
    stage_finish(stage);
}

static void a_key_resumes_one_earlier_run_after_another(void **state)
{
    (void)state;
    keep_run(".1", 3600);
    keep_run(".2", SHORT_RUN_FRAMES);
    struct stage *stage = start(NULL, NULL);
    desk_await_screen(stage, "Ctrl-G resumes your last run.");
    await_frame(stage, 1);
    press(stage, RESUME, "Resumed at 1:00. Press a key");
    assert_int_equal(step_after(stage, STEP), SHORT_RUN_FRAMES);
    press(stage, RESUME, "Resumed at 2:00. Press a key");
    desk_quit(stage, 0);
    assert_int_equal(count_entries("data/resume"), 3);
    assert_int_equal(resumed_frame(), 3600);
}

static void nothing_is_offered_to_an_author_or_a_guest(void **state)
{
    (void)state;
    keep_run(".1", SHORT_RUN_FRAMES);
    for (const char *const *option = (const char *[]){"--watch", "--kiosk", NULL}; *option;
         option++) {
        struct stage *stage = start(*option, NULL);
        await_frame(stage, 1);
        const int32_t frame = pause_game(stage);
        assert_int_equal(step_after(stage, RESUME STEP), frame + 1);
        assert_null(strstr(stage->sent.text, "resumes"));
        desk_quit(stage, 0);
    }
}

static void the_picker_offers_to_resume(void **state)
{
    (void)state;
    keep_run(".1", 60);
    desk_write("another.p8", COUNTER);
    struct stage *stage = DESK_START("--home=data", ".");
    desk_await_screen(stage, "Enter opens   F1");
    press(stage, "counter", "Enter plays   Ctrl-G resumes");
    press(stage, RESUME, "Resumed at 0:02. Press a key");
    stage_finish(stage);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, desk_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_paused_game_steps_and_plays_on),
        TEST(fast_forward_outruns_the_clock),
        TEST(a_recording_has_what_was_left_after_rewinding),
        TEST(going_back_costs_no_save),
        TEST(a_quick_save_loads_in_this_run_and_the_next),
        TEST(a_dropped_connection_is_resumed),
        TEST(a_changed_cart_is_not_resumed),
        TEST(a_replay_that_goes_astray_stops_at_its_last_good_frame),
        TEST(what_is_kept_on_disk_is_bounded),
        TEST(only_a_long_run_displaces_the_long_runs_of_other_carts),
        TEST(a_cart_loses_its_shortest_run_but_not_its_latest),
        TEST(a_short_run_yields_to_an_earlier_longer_one),
        TEST(each_version_of_a_cart_resumes_its_own_run),
        TEST(a_full_disk_costs_no_run),
        TEST(a_run_that_is_still_played_keeps_its_file),
        TEST(a_torn_run_resumes_from_its_last_good_check),
        TEST(a_full_recording_is_not_resumed_after_a_later_save),
        TEST(a_resumed_game_waits_for_a_key),
        TEST(a_key_resumes_one_earlier_run_after_another),
        TEST(nothing_is_offered_to_an_author_or_a_guest),
        TEST(the_picker_offers_to_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
