// Keys as a terminal sends them, against what a cart then reads, on a clock of our own.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "machine/machine.h"
#include "terminal/input/input_state.h"
#include "terminal/input/keys.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, O = 16, X = 32, ALL = 63, FPS = 30 };

// A keyboard, a terminal and a cart that runs at 30 fps.
struct rig {
    struct input input;
    struct machine machine;
    uint8_t asks_held, asks_pressed;
    int32_t ms, frame, phase;

    uint8_t held[2];
    int32_t presses, edges; // how often btnp() was true, and btn() became true, for player 0
    int32_t frames_held;
};

static struct rig *new_rig(uint8_t asks_held, uint8_t asks_pressed)
{
    static struct rig rig;
    memset(&rig, 0, sizeof rig);
    rig.input.bindings = default_bindings;
    rig.asks_held = asks_held;
    rig.asks_pressed = asks_pressed;
    return &rig;
}

static micros now(const struct rig *rig)
{
    return 100 * (micros)SECOND + (micros)rig->ms * MILLISECOND;
}

static void play_frame(struct rig *rig)
{
    struct controls controls;
    input_sample(&rig->input, &controls, now(rig));
    buttons_feed(&rig->machine, &controls);
    buttons_update(&rig->machine, FPS);
    for (int32_t player = 0; player < 2; player++) {
        buttons_held(&rig->machine, player, rig->asks_held);
        buttons_pressed(&rig->machine, player, rig->asks_pressed);
    }
    struct interest interest = buttons_interest(&rig->machine);
    holds_observe(&rig->input.holds, &interest, now(rig));

    rig->presses += buttons_pressed(&rig->machine, 0, ALL) != 0;
    rig->frames_held += buttons_held(&rig->machine, 0, ALL) != 0;
    rig->edges += (buttons_held(&rig->machine, 0, ALL) & ~rig->held[0]) != 0;
    for (int32_t player = 0; player < 2; player++)
        rig->held[player] = buttons_held(&rig->machine, player, ALL);
}

static void pass(struct rig *rig, int32_t ms)
{
    for (int32_t end = rig->ms + ms; rig->ms < end;) {
        if (++rig->ms * FPS / 1000 >= rig->frame) {
            rig->frame++;
            play_frame(rig);
        }
    }
}

static void move(struct rig *rig, uint8_t code, enum key_motion motion)
{
    input_key(&rig->input, &(struct key){.code = code, .motion = motion}, now(rig));
}

static void tap(struct rig *rig, uint8_t code, int32_t then_ms)
{
    move(rig, code, MOTION_PLAIN);
    pass(rig, then_ms);
}

// Ends on the last repeat.
static void hold(struct rig *rig, uint8_t code, int32_t delay_ms, int32_t interval_ms,
                 int32_t repeats)
{
    tap(rig, code, delay_ms);
    for (int32_t i = 1; i <= repeats; i++)
        tap(rig, code, i < repeats ? interval_ms : 0);
}

static int32_t ms_until_released(struct rig *rig)
{
    int32_t start = rig->ms;
    pass(rig, 34);
    while (rig->held[0] && rig->ms < start + 5000)
        pass(rig, 1);
    return rig->ms - start;
}

// At every phase between keys and frames.
#define FOR_EACH_PHASE(rig, asks_held, asks_pressed) \
    for (struct rig * (rig) = NULL; ((rig) = next_phase(rig, asks_held, asks_pressed));)

static struct rig *next_phase(const struct rig *last, uint8_t asks_held, uint8_t asks_pressed)
{
    int32_t phase = last ? last->phase + 1 : 0;
    struct rig *rig = new_rig(asks_held, asks_pressed);
    rig->phase = phase;
    pass(rig, 100 + phase);
    return phase < 34 ? rig : NULL;
}

static void a_tap_is_one_press_and_ends_within_700_ms(void **state)
{
    (void)state;
    FOR_EACH_PHASE(rig, ALL, ALL)
    {
        tap(rig, K_RIGHT, 0);
        assert_in_range(ms_until_released(rig), 660, 700);
        pass(rig, 1000);
        assert_int_equal(rig->presses, 1);
    }
}

static void a_hold_never_stutters_and_ends_within_150_ms(void **state)
{
    (void)state;
    static const int32_t keyboards[][2] = {{660, 40}, {500, 33}, {250, 30}, {500, 90}, {200, 15}};
    for (size_t i = 0; i < sizeof keyboards / sizeof *keyboards; i++) {
        FOR_EACH_PHASE(rig, ALL, 0)
        {
            for (int32_t holds = 1; holds <= 3; holds++) {
                hold(rig, K_LEFT, keyboards[i][0], keyboards[i][1], 20);
                assert_in_range(ms_until_released(rig), 100, 150);
                assert_int_equal(rig->edges, holds);
                pass(rig, 100);
            }
        }
    }
}

static void a_quick_keyboard_earns_shorter_taps(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    hold(rig, K_LEFT, 250, 30, 5);
    pass(rig, 1000);
    tap(rig, K_LEFT, 0);
    assert_in_range(ms_until_released(rig), 260, 340);
}

static void running_goes_on_through_a_jump_but_not_for_ever(void **state)
{
    (void)state;
    FOR_EACH_PHASE(rig, ALL, 0)
    {
        hold(rig, K_RIGHT, 660, 40, 5);
        pass(rig, 20);
        tap(rig, 'z', 100);
        assert_int_equal(rig->held[0], RIGHT | O);
        pass(rig, 900);
        assert_int_equal(rig->held[0], RIGHT);
        tap(rig, 'x', 0);
        assert_in_range(ms_until_released(rig), 1000, 1500);
        assert_int_equal(rig->edges, 3);
    }
}

static void the_opposite_direction_or_a_spare_key_stops_at_once(void **state)
{
    (void)state;
    static const uint8_t stops[][2] = {{K_LEFT, LEFT}, {' ', 0}};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        struct rig *rig = new_rig(ALL, 0);
        hold(rig, K_RIGHT, 500, 33, 5);
        tap(rig, stops[i][0], 34);
        assert_int_equal(rig->held[0], stops[i][1]);
    }
}

static void to_a_cart_that_reads_the_keyboard_a_spare_key_is_an_action(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    hold(rig, K_RIGHT, 500, 33, 5);
    holds_observe(&rig->input.holds, &(struct interest){.keyboard = true}, now(rig));
    tap(rig, ' ', 1000);
    assert_int_equal(rig->held[0], RIGHT);
}

static void arrows_pressed_together_make_a_diagonal(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    tap(rig, K_RIGHT, 20);
    hold(rig, K_UP, 660, 40, 30);
    assert_int_equal(rig->held[0], RIGHT | UP);
    assert_in_range(ms_until_released(rig), 100, 150);

    tap(rig, K_END, 34);
    assert_int_equal(rig->held[0], LEFT | DOWN);
    tap(rig, K_RIGHT, 5);
    tap(rig, K_LEFT, 100);
    assert_int_equal(rig->held[0] & (LEFT | RIGHT), LEFT);
}

static void an_arrow_at_right_angles_aims_a_dash_and_then_takes_over(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    tap(rig, K_LEFT, 200);
    tap(rig, K_UP, 500);
    tap(rig, 'x', 34);
    assert_int_equal(rig->held[0], LEFT | UP | X);

    pass(rig, 2000);
    hold(rig, K_RIGHT, 660, 40, 5);
    hold(rig, K_DOWN, 660, 40, 2);
    assert_int_equal(rig->held[0], DOWN);

    rig = new_rig(ALL, UP); // a hard drop
    pass(rig, 100);
    tap(rig, K_LEFT, 200);
    tap(rig, K_UP, 34);
    assert_int_equal(rig->held[0], UP);
}

static void a_remembered_delay_shortens_the_first_tap_unless_it_is_absurd(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    holds_recall_delay(&rig->input.holds, 250 * (micros)MILLISECOND);
    holds_recall_delay(&rig->input.holds, MILLISECOND);
    tap(rig, K_LEFT, 0);
    assert_in_range(ms_until_released(rig), 260, 340);
}

static void in_the_stepping_style_a_tap_is_a_frame_and_repeats_continue_it(void **state)
{
    (void)state;
    FOR_EACH_PHASE(rig, ALL, 0)
    {
        holds_set_style(&rig->input.holds, STYLE_STEPPING);
        tap(rig, K_LEFT, 150);
        tap(rig, K_LEFT, 150);
        tap(rig, 'z', 150);
        assert_int_equal(rig->edges, 3);
        assert_int_equal(rig->frames_held, 3);

        hold(rig, K_RIGHT, 660, 40, 26);
        assert_in_range(rig->frames_held - 3, 30, 33);
        tap(rig, 'z', 34);
        assert_in_range(ms_until_released(rig), 0, 150);
    }
}

static struct rig *new_shooter(uint8_t asks_held, uint8_t asks_pressed)
{
    struct rig *rig = new_rig(asks_held, asks_pressed);
    holds_set_style(&rig->input.holds, STYLE_SHOOTING);
    pass(rig, 100);
    return rig;
}

static void in_the_shooting_style_fire_goes_on_while_steering(void **state)
{
    (void)state;
    for (int32_t repeats = 0; repeats <= 10; repeats += 10) {
        struct rig *rig = new_shooter(ALL, 0);
        hold(rig, 'x', repeats ? 660 : 100, 40, repeats);
        hold(rig, K_LEFT, 660, 40, 50);
        hold(rig, K_UP, 660, 40, 50);
        assert_int_equal(rig->held[0], LEFT | UP | X);
        assert_int_equal(rig->edges, 3);
        tap(rig, 'z', 3000);
        tap(rig, ' ', 100);
        assert_int_equal(rig->held[0], X);
        tap(rig, 'x', 0);
        assert_in_range(ms_until_released(rig), 0, 150);
    }
}

static void a_latch_repeats_for_btnp_and_ends_at_the_pause_menu(void **state)
{
    (void)state;
    struct rig *rig = new_shooter(0, X);
    tap(rig, 'x', 2000);
    assert_in_range(rig->presses, 12, 13); // at once, after 15 frames, and then every fourth
    tap(rig, K_ENTER, 34);
    assert_int_equal(rig->held[0], 0);

    rig = new_shooter(0, 0);
    tap(rig, 'x', 0);
    assert_in_range(ms_until_released(rig), 250, 300);
}

static void the_mouse_holds_a_button_exactly_while_an_arrow_repeats(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    input_use_mouse_as_pad(&rig->input, true);
    input_pointer(&rig->input, &(struct pointer){.button = MOUSE_LEFT, .down = true});
    hold(rig, K_RIGHT, 660, 40, 50);
    assert_int_equal(rig->held[0], RIGHT | O);
    input_pointer(&rig->input, &(struct pointer){.button = MOUSE_LEFT});
    pass(rig, 34);
    assert_int_equal(rig->held[0], RIGHT);
}

// Celeste, for one, finds presses by watching btn().
static void each_tap_shows_in_both_btn_and_btnp(void **state)
{
    (void)state;
    static const uint8_t keys[] = {'z', K_DOWN};
    for (int32_t gap = 140; gap < 800; gap += 60) {
        for (size_t i = 0; i < sizeof keys; i++) {
            FOR_EACH_PHASE(rig, ALL, ALL)
            {
                for (int32_t taps = 0; taps < 5; taps++)
                    tap(rig, keys[i], gap);
                pass(rig, 1000);
                assert_int_equal(rig->presses, 5);
                assert_int_equal(rig->edges, 5);
            }
        }
    }
}

static void taps_bunched_by_the_link_all_count(void **state)
{
    (void)state;
    struct rig *rig = new_rig(0, ALL);
    tap(rig, K_UP, 0);
    tap(rig, K_UP, 0);
    tap(rig, K_UP, 1000);
    assert_int_equal(rig->presses, 3);
}

static void a_puzzle_gets_short_taps_and_pico_8s_rate_of_repeat(void **state)
{
    (void)state;
    struct rig *rig = new_rig(LEFT | RIGHT, LEFT | RIGHT);
    pass(rig, 100);
    tap(rig, K_LEFT, 0);
    assert_in_range(ms_until_released(rig), 66, 134);

    pass(rig, 1000);
    rig->presses = 0;
    hold(rig, K_RIGHT, 500, 20, 101);
    pass(rig, 1000);
    assert_in_range(rig->presses, 2 + 14, 2 + 15); // every fourth frame, for two seconds
}

static void two_players_do_not_stop_each_other(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, 0);
    hold(rig, K_RIGHT, 500, 33, 5);
    hold(rig, 's', 500, 33, 10);
    assert_int_equal(rig->held[0], RIGHT);
    assert_int_equal(rig->held[1], LEFT);
    tap(rig, K_UP, 200);
    tap(rig, 'q', 100);
    assert_int_equal(rig->held[0], RIGHT | UP);
    assert_int_equal(rig->held[1], LEFT | X);
}

static void with_true_releases_nothing_is_guessed(void **state)
{
    (void)state;
    struct rig *rig = new_rig(ALL, ALL);
    move(rig, K_LEFT, MOTION_DOWN);
    move(rig, K_UP, MOTION_DOWN);
    move(rig, 'z', MOTION_DOWN);
    move(rig, 'c', MOTION_DOWN);
    move(rig, 'z', MOTION_UP);
    pass(rig, 3000);
    assert_int_equal(rig->held[0], LEFT | UP | O);
    input_release_all(&rig->input);
    pass(rig, 34);
    assert_int_equal(rig->held[0], 0);

    rig->presses = 0;
    move(rig, 'x', MOTION_DOWN);
    move(rig, 'x', MOTION_UP);
    pass(rig, 100);
    assert_int_equal(rig->presses, 1);
    assert_int_equal(rig->held[0], 0);

    tap(rig, 'x', 1000); // plain text must not stick
    assert_int_equal(rig->presses, 2);
    assert_int_equal(rig->held[0], 0);
}

static void type(struct rig *rig, const char *bytes)
{
    for (; *bytes; bytes++) {
        struct key key = key_from_ascii(*bytes);
        input_key(&rig->input, &key, now(rig));
    }
}

static void typing_reaches_a_cart_that_asked(void **state)
{
    (void)state;
    struct rig *rig = new_rig(0, 0);
    struct devkit *devkit = &rig->machine.buttons.devkit;
    type(rig, "no");
    pass(rig, 100);
    rig->machine.ram[ADDR_DEVKIT] = DEVKIT_ON;
    type(rig, "aB?\r\177\1k");
    pass(rig, 100);
    assert_int_equal(devkit->typed_count, 7);
    assert_memory_equal(devkit->typed, "a\201?\r\b\300k", 7);
    assert_true(devkit_key_held(devkit, key_scancode('k')));
    assert_false(devkit_key_held(devkit, key_scancode('a')));
}

static bool paste(struct rig *rig, const char *text, int32_t times)
{
    input_paste_begin(&rig->input);
    for (int32_t i = 0; i < times; i++)
        for (const char *at = text; *at; at++)
            input_paste_byte(&rig->input, *at);
    bool taken = input_paste_end(&rig->input);
    pass(rig, 2000);
    return taken;
}

static void a_paste_arrives_whole_as_ctrl_v(void **state)
{
    (void)state;
    struct rig *rig = new_rig(0, 0);
    struct devkit *devkit = &rig->machine.buttons.devkit;
    rig->machine.ram[ADDR_DEVKIT] = DEVKIT_ON;
    assert_true(paste(rig, "z\r\n\342\231\245\r", 1000));
    assert_int_equal(devkit->clipboard_length, 4000);
    assert_memory_equal(devkit->clipboard + 3996, "z\n\207\n", 4);
    assert_int_equal(devkit->typed_count, 1);
    assert_int_equal((uint8_t)devkit->typed[0], 213);
    assert_int_equal(rig->presses, 0);

    assert_true(paste(rig, "a", CLIPBOARD_SIZE));
    assert_false(paste(rig, "b", CLIPBOARD_SIZE + 1));
    assert_int_equal(devkit->clipboard_length, CLIPBOARD_SIZE);
    assert_int_equal(devkit->clipboard[CLIPBOARD_SIZE - 1], 'a');
}

static void a_click_between_two_frames_is_seen(void **state)
{
    (void)state;
    struct rig *rig = new_rig(0, 0);
    rig->machine.ram[ADDR_DEVKIT] = DEVKIT_ON | DEVKIT_MOUSE_AS_BUTTONS;
    input_pointer(&rig->input, &(struct pointer){.x = 9, .button = MOUSE_RIGHT, .down = true});
    input_pointer(&rig->input, &(struct pointer){.x = 7, .button = MOUSE_RIGHT});
    play_frame(rig);
    assert_int_equal(rig->machine.buttons.devkit.mouse.x, 7);
    assert_int_equal(rig->held[0], X);
    play_frame(rig);
    assert_int_equal(rig->held[0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_is_one_press_and_ends_within_700_ms),
        cmocka_unit_test(a_hold_never_stutters_and_ends_within_150_ms),
        cmocka_unit_test(a_quick_keyboard_earns_shorter_taps),
        cmocka_unit_test(running_goes_on_through_a_jump_but_not_for_ever),
        cmocka_unit_test(the_opposite_direction_or_a_spare_key_stops_at_once),
        cmocka_unit_test(to_a_cart_that_reads_the_keyboard_a_spare_key_is_an_action),
        cmocka_unit_test(arrows_pressed_together_make_a_diagonal),
        cmocka_unit_test(an_arrow_at_right_angles_aims_a_dash_and_then_takes_over),
        cmocka_unit_test(a_remembered_delay_shortens_the_first_tap_unless_it_is_absurd),
        cmocka_unit_test(in_the_stepping_style_a_tap_is_a_frame_and_repeats_continue_it),
        cmocka_unit_test(in_the_shooting_style_fire_goes_on_while_steering),
        cmocka_unit_test(a_latch_repeats_for_btnp_and_ends_at_the_pause_menu),
        cmocka_unit_test(the_mouse_holds_a_button_exactly_while_an_arrow_repeats),
        cmocka_unit_test(each_tap_shows_in_both_btn_and_btnp),
        cmocka_unit_test(taps_bunched_by_the_link_all_count),
        cmocka_unit_test(a_puzzle_gets_short_taps_and_pico_8s_rate_of_repeat),
        cmocka_unit_test(two_players_do_not_stop_each_other),
        cmocka_unit_test(with_true_releases_nothing_is_guessed),
        cmocka_unit_test(typing_reaches_a_cart_that_asked),
        cmocka_unit_test(a_paste_arrives_whole_as_ctrl_v),
        cmocka_unit_test(a_click_between_two_frames_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
