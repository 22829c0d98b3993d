// Saves and cstore overlays as the user meets them, through a pseudo-terminal.
#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include <cmocka.h>

#include "host/files.h"
#include "support/desk.h"

#define QUICK_SAVE "\33OQ"
#define QUICK_LOAD "\33OS"
#define SAVE "home/cdata/game.p8d.txt"

// Z saves 500 in the first place, and X saves 7 in the second.
#define SAVER                                                \
    CART_HEADING                                             \
    "cartdata'game' printh('has '..dget(0)..' '..dget(1))\n" \
    "function _update()\n"                                   \
    " if (btnp(4)) dset(0,500) printh('saved z')\n"          \
    " if (btnp(5)) dset(1,7) printh('saved x')\n"            \
    "end\n"

// Counts its runs with cstore.
#define COUNTER \
    CART_HEADING "printh('run '..(@0)..'.') poke(0,@0+1) cstore(0,0,1) function _draw() end\n"

#define PLAY(...) DESK_START("--home", "home", __VA_ARGS__)

static struct path released; // the folder of files that 0.1.0 wrote

static void press(struct stage *stage, const char *key, const char *printed)
{
    stage_type(stage, key);
    desk_await_printed(stage, printed);
}

static void expect_run(const char *cart, const char *printed)
{
    struct stage *stage = PLAY(cart);
    desk_await_printed(stage, printed);
    desk_quit(stage, EXIT_SUCCESS);
}

// The start of the one file that matches.
static struct path start_of(const char *pattern)
{
    glob_t found;
    struct file_contents file;
    struct problem problem;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    assert_true(file_read(found.gl_pathv[0], &file, &problem));
    const struct path start = path_format("%.16s", (const char *)file.bytes);
    file_contents_free(&file);
    globfree(&found);
    return start;
}

static void a_quick_load_leaves_later_saves_and_backs_up_the_file(void **state)
{
    (void)state;
    desk_write("game.p8", SAVER);
    struct stage *stage = PLAY("game.p8");
    desk_await_printed(stage, "has 0 0");
    stage_type(stage, QUICK_SAVE);
    desk_await_screen(stage, "Saved");
    press(stage, "z", "saved z");
    stage_type(stage, QUICK_LOAD);
    desk_await_screen(stage, "Loaded");
    press(stage, "x", "saved x");
    desk_quit(stage, EXIT_SUCCESS);
    assert_string_equal(start_of(SAVE).text, "01f4000000070000");
    assert_string_equal(start_of("home/replaced/game.p8d.txt-*").text, "01f4000000000000");
}

static void two_players_keep_each_others_values(void **state)
{
    (void)state;
    desk_write("game.p8", SAVER);
    struct stage *first = PLAY("game.p8"), *second = PLAY("game.p8");
    desk_await_printed(first, "has 0 0");
    desk_await_printed(second, "has 0 0");
    press(second, "z", "saved z");
    desk_quit(second, EXIT_SUCCESS); // before the other, whose pipes its shell has inherited
    press(first, "x", "saved x");
    desk_quit(first, EXIT_SUCCESS);
    expect_run("game.p8", "has 500 7");
}

static void a_save_keeps_its_link_and_its_mode(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "cartdata'game' dset(0,dget(0)+1) printh('has '..dget(0))");
    expect_run("game.p8", "has 1");
    assert_int_equal(rename(SAVE, "synced.txt"), 0);
    assert_int_equal(symlink("../../synced.txt", SAVE), 0);
    assert_int_equal(chmod("synced.txt", 0600), 0);
    expect_run("game.p8", "has 2");
    struct stat status;
    assert_int_equal(stat("synced.txt", &status), 0);
    assert_int_equal(status.st_mode & ACCESSPERMS, 0600);
    assert_string_equal(start_of("synced.txt").text, "0002000000000000");
}

static void a_save_damaged_during_play_is_left_alone(void **state)
{
    (void)state;
    desk_write("game.p8", SAVER);
    struct stage *stage = PLAY("game.p8");
    desk_await_printed(stage, "has 0 0");
    desk_write(SAVE, "this is not a save");
    press(stage, "z", "saved z");
    desk_await_screen(stage, "this save is damaged");
    desk_quit(stage, EXIT_SUCCESS);
    assert_string_equal(start_of(SAVE).text, "this is not a sa");
    expect_run("game.p8", "has 500 0");
}

static void trouble_is_shown_during_play(void **state)
{
    (void)state;
    desk_write("game.p8", CART_HEADING "load'sequel' function _draw() end");
    struct stage *stage = PLAY("game.p8");
    desk_await_screen(stage, "cannot load sequel");
    desk_quit(stage, EXIT_SUCCESS);

    desk_write("game.p8", SAVER);
    desk_write("home/cdata", "in the way");
    stage = PLAY("game.p8");
    desk_await_printed(stage, "has 0 0");
    press(stage, "z", "saved z");
    desk_await_screen(stage, "cannot save");
    desk_quit(stage, EXIT_FAILURE);
}

static void a_folder_that_cannot_be_read_is_not_called_damage(void **state)
{
    (void)state;
    desk_write("game.p8", SAVER);
    desk_write("home/other", "");
    assert_int_equal(symlink("cdata", "home/cdata"), 0); // permissions would not stop root
    struct stage *stage = PLAY("game.p8");
    desk_await_screen(stage, "cannot read the save");
    desk_quit(stage, EXIT_SUCCESS);
}

static void an_edit_wins_over_an_overlay_which_is_kept(void **state)
{
    (void)state;
    desk_write("game.p8", COUNTER);
    expect_run("game.p8", "run 0.");
    desk_write("game.p8", COUNTER "__gfx__\n90\n");
    struct stage *stage = PLAY("game.p8");
    desk_await_printed(stage, "run 9.");
    desk_await_screen(stage, "the edit wins");
    desk_quit(stage, EXIT_SUCCESS);
    assert_string_equal(start_of("home/replaced/game.p8-*").text, "\1");
    expect_run("game.p8", "run 10.");
}

static void files_follow_a_game_that_moves_but_not_a_copy_or_a_namesake(void **state)
{
    (void)state;
    desk_write("old/game.p8", COUNTER);
    struct stage *stage = PLAY("old/game.p8");
    desk_await_printed(stage, "run 0.");
    stage_type(stage, QUICK_SAVE);
    desk_await_screen(stage, "Saved");
    desk_quit(stage, EXIT_SUCCESS);
    desk_write("copy/game.p8", COUNTER);
    expect_run("copy/game.p8", "run 0.");

    assert_int_equal(rename("old", "new"), 0);
    desk_write("other/game.p8", COUNTER "-- another game\n");
    expect_run("other/game.p8", "run 0.");
    stage = PLAY("new/game.p8");
    desk_await_printed(stage, "run 1.");
    stage_type(stage, QUICK_LOAD);
    desk_await_screen(stage, "Loaded");
    desk_quit(stage, EXIT_SUCCESS);
}

static void copy_released(const char *from, struct path to)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read(path_format("%s/%s", released.text, from).text, &file, &problem));
    assert_true(file_make_folders(to.text, &problem));
    assert_true(file_replace(to.text, file.bytes, file.size, &problem));
    file_contents_free(&file);
}

// Lays out the files as 0.1.0 named them for a cart in `folder`, and puts the cart here.
static void unpack_released(const char *folder)
{
    const uLong sum = crc32_z(0, (const Bytef *)folder, strlen(folder));
    copy_released("saver.p8", path_format("saver.p8"));
    copy_released("home/recent.txt", path_format("home/recent.txt"));
    copy_released("home/saver.p8d.txt", path_format("home/cdata/saver.p8d.txt"));
    copy_released("home/saver.overlay", path_format("home/cstore/saver.p8-%08lx.overlay", sum));
    copy_released("home/quick.txt", path_format("home/quick/saver.p8-%08lx.txt", sum));
    copy_released("home/resume.txt", path_format("home/resume/saver.p8-%08lx.txt", sum));
}

static void expect_released_progress(void)
{
    struct stage *stage = PLAY("--resume", "--frames", "1", "saver.p8");
    desk_await_printed(stage, "at 2");
    assert_int_equal(stage_await_status(stage), 0);
    stage_finish(stage);

    stage = PLAY("saver.p8");
    desk_await_printed(stage, "starts with 200 and 2");
    press(stage, QUICK_LOAD, "at 1");
    desk_quit(stage, EXIT_SUCCESS);
}

static void files_of_the_first_release_follow_their_game_alone(void **state)
{
    (void)state;
    unpack_released("/tmp/games"); // as its recent.txt has it
    desk_write("other/saver.p8", COUNTER);
    expect_run("other/saver.p8", "run 0.");
    expect_released_progress();
}

static void files_of_the_first_release_open(void **state)
{
    (void)state;
    struct path here;
    assert_non_null(realpath(".", here.text));
    unpack_released(here.text);
    expect_released_progress();

    struct file_contents recent;
    struct problem problem;
    assert_true(file_read("home/recent.txt", &recent, &problem));
    static const char earlier[] = "/saver.p8\n/tmp/games/saver.p8\n";
    assert_non_null(memmem(recent.bytes, recent.size, earlier, strlen(earlier)));
    file_contents_free(&recent);
}

int main(void)
{
    const char *source = getenv("TP8_SOURCE");
    if (!realpath(path_format("%s/tests/data/version_1", source ? source : ".").text,
                  released.text))
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_quick_load_leaves_later_saves_and_backs_up_the_file),
        DESK_TEST(two_players_keep_each_others_values),
        DESK_TEST(a_save_keeps_its_link_and_its_mode),
        DESK_TEST(a_save_damaged_during_play_is_left_alone),
        DESK_TEST(trouble_is_shown_during_play),
        DESK_TEST(a_folder_that_cannot_be_read_is_not_called_damage),
        DESK_TEST(an_edit_wins_over_an_overlay_which_is_kept),
        DESK_TEST(files_follow_a_game_that_moves_but_not_a_copy_or_a_namesake),
        DESK_TEST(files_of_the_first_release_open),
        DESK_TEST(files_of_the_first_release_follow_their_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
