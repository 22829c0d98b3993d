// Ordinary runs, which unlike scripted ones have saves on disk and a pause button. Each test has a
// folder of its own, holding game.p8 and the data folder, home/.
#include <ftw.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "app/run/run.h"
#include "game/game_private.h"
#include "host/files.h"

#define SAVE "home/cdata/game.p8d.txt"
#define ZEROES "0000000000000000000000000000000000000000000000000000000000000000\n"

enum { NOTHING = BUTTON_COUNT, RESULT = 0x4300 };

static const struct options ordinary = {
    .host = {.cart_path = "game.p8", .home = "home", .mute = true}, .frames = FRAMES_UNLIMITED};

static const char counter[] = "found=cartdata'game' dset(0,dget(0)+1) dset(1,-1.5)\n"
                              "poke(0x4300,dget(0)) function _draw() end";
static const char first_save[] =
    "00010000fffe8000000000000000000000000000000000000000000000000000\n" ZEROES ZEROES ZEROES ZEROES
        ZEROES ZEROES ZEROES;

static int enter_new_folder(void **state)
{
    char *folder = strdup("/tmp/tp8-test-XXXXXX");
    *state = folder;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int remove_folder(void **state)
{
    const int result = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

static void write_text(const char *path, const char *text)
{
    struct problem problem;
    assert_true(file_make_folders(path, &problem));
    assert_true(file_replace(path, text, strlen(text), &problem));
}

static void write_game(const char *code)
{
    write_text("game.p8", path_format("pico-8 cartridge\nversion 43\n__lua__\n%s\n", code).text);
}

static void assert_holds(const char *path, const char *text)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read(path, &file, &problem));
    assert_int_equal(file.size, strlen(text));
    assert_memory_equal(file.bytes, text, file.size);
    file_contents_free(&file);
}

// A frame with the button down, and one with it up.
static bool tap(struct run *player, int32_t button)
{
    run_step(player, &(struct controls){.held = {(uint8_t)(button == NOTHING ? 0 : 1 << button)}},
             true);
    return run_step(player, &(struct controls){0}, true);
}

static struct log run_log;

static struct run *start(const struct options *options)
{
    assert_true(log_open(&run_log, false));
    struct run *player = malloc(sizeof *player);
    assert_int_equal(run_open(player, options, &run_log), EXIT_SUCCESS);
    tap(player, NOTHING);
    return player;
}

static int finish(struct run *player)
{
    const int status = run_close(player);
    free(player);
    return status;
}

static uint8_t result(const struct run *player)
{
    return runtime_machine(player->game->timeline.console.runtime)->ram[RESULT];
}

static uint8_t result_of_run(const struct options *options)
{
    struct run *player = start(options);
    const uint8_t value = result(player);
    assert_int_equal(finish(player), EXIT_SUCCESS);
    return value;
}

static void a_save_is_written_while_playing_and_read_next_time(void **state)
{
    (void)state;
    write_game(counter);
    struct run *player = start(&ordinary);
    assert_holds(SAVE, first_save);
    finish(player);
    assert_int_equal(result_of_run(&ordinary), 2);
}

static void the_last_change_is_written_on_quitting(void **state)
{
    (void)state;
    write_game("cartdata'game' function _update() dset(0,dget(0)+1) poke(0x4300,dget(0)) end");
    assert_int_equal(result_of_run(&ordinary), 2);
    assert_int_equal(result_of_run(&ordinary), 4);
}

static void a_damaged_save_is_left_alone(void **state)
{
    (void)state;
    write_game(counter);
    write_text(SAVE, "0001000");
    assert_int_equal(result_of_run(&ordinary), 1);
    assert_holds(SAVE, "0001000");
    assert_holds(SAVE ".new", first_save);
    assert_int_equal(result_of_run(&ordinary), 2);
}

static void a_full_disk_keeps_the_old_save(void **state)
{
    (void)state;
    write_game(counter);
    write_text(SAVE, first_save);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    const int status = finish(start(&ordinary));
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, EXIT_FAILURE);
    assert_holds(SAVE, first_save);
}

static void a_home_that_cannot_be_written_is_reported(void **state)
{
    (void)state;
    write_game(counter);
    write_text("home", "in the way"); // permissions would not stop root
    assert_int_equal(finish(start(&ordinary)), EXIT_FAILURE);
    assert_holds("home", "in the way");
}

static pid_t start_saving_for_ever(void)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    alarm(60); // in case the test fails, and leaves it behind
    for (struct run *player = start(&ordinary);; game_flush(player->game))
        tap(player, NOTHING);
}

// Each save is one digit over and over, so a mixture of two would show.
static uint8_t digit_saved(void)
{
    struct file_contents file;
    struct problem problem;
    assert_true(file_read(SAVE, &file, &problem));
    assert_int_equal(file.size, strlen(first_save));
    const uint8_t digit = file.bytes[0];
    for (size_t i = 0; i < file.size; i++)
        assert_true(file.bytes[i] == digit || file.bytes[i] == '\n');
    file_contents_free(&file);
    return digit;
}

static void two_players_and_sudden_death_leave_a_whole_save(void **state)
{
    (void)state;
    write_game("cartdata'game' function _update() memset(0x5e00,rnd(16)\\1*17,256) end");
    finish(start(&ordinary));
    for (int32_t round = 1; round <= 8; round++) {
        const pid_t players[] = {start_saving_for_ever(), start_saving_for_ever()};
        for (int32_t changes = 0; changes < round; changes++)
            for (const uint8_t before = digit_saved(); digit_saved() == before;)
                assert_int_equal(waitpid(-1, NULL, WNOHANG), 0);
        for (size_t i = 0; i < 2; i++) {
            kill(players[i], SIGKILL);
            waitpid(players[i], NULL, 0);
        }
        digit_saved();
    }
}

enum { PLACES = 4, PLAYERS = 2 };

static int32_t value_saved(int32_t place)
{
    struct file_contents file;
    struct problem problem;
    if (!file_read(SAVE, &file, &problem))
        return 0;
    const struct path digits = path_format("%.4s", (const char *)file.bytes + (size_t)place * 8);
    file_contents_free(&file);
    return (int32_t)strtol(digits.text, NULL, 16);
}

static void write_value(struct run *player, int32_t value)
{
    run_step(player, &(struct controls){.held = {(uint8_t)value}}, true);
    run_step(player, &(struct controls){0}, true);
    game_flush(player->game);
}

// It is killed while it saves two values by turns, and either may stay.
static int32_t kill_while_saving(const struct options *options, int32_t place)
{
    const int32_t first = value_saved(place) < 2 * 16 ? 2 * 16 + place : PLACES + place;
    const pid_t child = fork();
    if (child == 0) {
        alarm(60); // in case the test fails, and leaves it behind
        struct run *player = start(options);
        for (int32_t turn = 0;; turn = !turn)
            write_value(player, first + turn * PLACES);
    }
    for (const int32_t before = value_saved(place); value_saved(place) == before;)
        assert_int_equal(waitpid(child, NULL, WNOHANG), 0);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    const int32_t left = value_saved(place);
    assert_true(left == first || left == first + PLACES);
    return left;
}

static void no_mix_of_rewinding_resuming_and_sharing_loses_a_value(void **state)
{
    (void)state;
    write_game("cartdata'game' function _update() if(btn()>0) dset(btn()%4,btn())\nend");
    struct options resumed = ordinary;
    resumed.replay.resume = true;
    struct run *players[PLAYERS] = {start(&ordinary), start(&ordinary)};
    int32_t expected[PLACES] = {0};
    unsigned seed = 1;
    for (int32_t step = 0; step < 400; step++) {
        struct run **player = &players[rand_r(&seed) % PLAYERS];
        struct game *game = (*player)->game;
        struct problem problem;
        const int32_t value = 1 + rand_r(&seed) % 15; // few, so that some are written again
        switch (rand_r(&seed) % 12) {
        case 0: assert_int_equal(game_quick_save(game, &problem), QUICK_SAVE_DONE); break;
        case 1: game_quick_load(game); break;
        case 2: game_rewind(game, game_status(game).time / 2); break;
        case 3:
            assert_int_equal(finish(*player), EXIT_SUCCESS);
            *player = start(&resumed);
            break;
        case 4: expected[value % PLACES] = kill_while_saving(&resumed, value % PLACES); break;
        default:
            write_value(*player, value);
            expected[value % PLACES] = value;
            break;
        }
        tap(*player, NOTHING);
        game_flush((*player)->game);
        for (int32_t place = 0; place < PLACES; place++)
            assert_int_equal(value_saved(place), expected[place]);
    }
    for (size_t i = 0; i < PLAYERS; i++)
        assert_int_equal(finish(players[i]), EXIT_SUCCESS);
}

static void scripted_and_kiosk_runs_leave_saves_alone(void **state)
{
    (void)state;
    write_game(counter);
    write_text(SAVE, first_save);
    struct options scripted = ordinary, kiosk = ordinary;
    scripted.host.headless = scripted.host.scripted = kiosk.host.kiosk = true;
    assert_int_equal(result_of_run(&scripted), 1);
    assert_int_equal(result_of_run(&kiosk), 1);
    assert_holds(SAVE, first_save);
}

static void cstore_lasts_and_lets_edits_through(void **state)
{
    (void)state;
    write_game("poke(0x4300,@0+@1) poke(0,@0+1) cstore()");
    assert_int_equal(result_of_run(&ordinary), 0);
    assert_int_equal(result_of_run(&ordinary), 1);
    write_game("poke(0x4300,@0+@1)\n__gfx__\n0001");
    assert_int_equal(result_of_run(&ordinary), 2 + 16);
}

static const char frame_counter[] = "n=0 function _update() n+=1 poke(0x4300,n) end";

static void the_menu_pauses_resets_and_quits(void **state)
{
    (void)state;
    write_game(frame_counter);
    struct run *player = start(&ordinary);
    tap(player, BUTTON_PAUSE);
    tap(player, NOTHING);
    assert_int_equal(result(player), 3);
    assert_int_equal(game_status(player->game).fps, 60);
    tap(player, BUTTON_PAUSE);
    assert_int_equal(result(player), 4);

    tap(player, BUTTON_PAUSE);
    tap(player, BUTTON_DOWN);
    tap(player, BUTTON_DOWN);
    tap(player, BUTTON_X);
    assert_int_equal(result(player), 2);

    tap(player, BUTTON_PAUSE);
    tap(player, BUTTON_UP);
    assert_false(tap(player, BUTTON_O));
    assert_int_equal(finish(player), EXIT_SUCCESS);
}

static void a_cart_may_claim_the_pause_button(void **state)
{
    (void)state;
    write_game("n=0 function _update() n+=1 poke(0x4300,n) if(btn(6)) poke(0x5f30,1)\nend");
    struct run *player = start(&ordinary);
    tap(player, BUTTON_PAUSE);
    assert_int_equal(result(player), 4);
    finish(player);
}

static void a_stopped_cart_can_be_reset(void **state)
{
    (void)state;
    write_game("poke(0x4300,@0x4300+1)");
    struct run *player = start(&ordinary);
    tap(player, BUTTON_PAUSE);
    tap(player, BUTTON_DOWN);
    tap(player, BUTTON_DOWN);
    assert_true(tap(player, BUTTON_X));
    assert_int_equal(game_status(player->game).cart, RUNTIME_STOPPED);
    assert_int_equal(result(player), 2);
    finish(player);
}

static void the_clipboard_gets_utf8(void **state)
{
    (void)state;
    write_game("printh('a♥','@clip')");
    struct run *player = start(&ordinary);
    char *copied = game_take_clipboard(player->game);
    assert_string_equal(copied, "a♥");
    assert_null(game_take_clipboard(player->game));
    free(copied);
    finish(player);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_save_is_written_while_playing_and_read_next_time),
        IN_FOLDER(the_last_change_is_written_on_quitting),
        IN_FOLDER(a_damaged_save_is_left_alone),
        IN_FOLDER(a_full_disk_keeps_the_old_save),
        IN_FOLDER(a_home_that_cannot_be_written_is_reported),
        IN_FOLDER(two_players_and_sudden_death_leave_a_whole_save),
        IN_FOLDER(no_mix_of_rewinding_resuming_and_sharing_loses_a_value),
        IN_FOLDER(scripted_and_kiosk_runs_leave_saves_alone),
        IN_FOLDER(cstore_lasts_and_lets_edits_through),
        IN_FOLDER(the_menu_pauses_resets_and_quits),
        IN_FOLDER(a_cart_may_claim_the_pause_button),
        IN_FOLDER(a_stopped_cart_can_be_reset),
        IN_FOLDER(the_clipboard_gets_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
