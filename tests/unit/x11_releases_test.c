// Pairing a terminal's keys with an X display's, in each order in which they can come.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "terminal/devices/user_devices.h"
#include "terminal/input/x11_releases.h"

enum { EMITTED_SIZE = 16 };

static void note(void *emitted, const struct key *key)
{
    strncat(emitted, key->motion == MOTION_UP ? "-" : "+", 2);
}

static void note_kept(void *emitted, const struct key *key)
{
    (void)key;
    strncat(emitted, "=", 2);
}

// In `steps`, t is the key from the terminal, d and u are its going down and up on the display, and
// a dot is a second. In `expected`, + and - are its press and release, ? leaves it to a guess,
// and = replaces that guess.
static void check(const char *steps, const char *expected)
{
    char emitted[EMITTED_SIZE] = "";
    struct x11_releases x11 = {note, note_kept, emitted, .is_trusted = true};
    for (micros now = SECOND; *steps; steps++) {
        now += *steps == '.' ? SECOND : MILLISECOND;
        if (*steps == 't' && !x11_releases_from_terminal(&x11, &(struct key){.code = 'x'}, now))
            strncat(emitted, "?", 2);
        if (*steps == 'd' || *steps == 'u')
            x11_releases_from_display(&x11, 'x', *steps == 'd', now);
        x11_releases_expire(&x11, now);
    }
    assert_string_equal(emitted, expected);
}

static void a_key_is_held_until_the_display_lets_go(void **state)
{
    (void)state;
    check("dt..", "+");
    check("td..", "+");
    check("dt..u", "+-");
    check("td..u", "+-");
}

static void taps_that_end_before_the_terminal_sends_them_still_count(void **state)
{
    (void)state;
    check("dut", "+-");
    check("dudutt", "+-+-");
}

static void a_late_repeat_is_no_press_but_a_second_tap_is(void **state)
{
    (void)state;
    check("dt.tut.", "++-");
    check("dt.tutd.", "++-+");
}

static void other_windows_press_nothing(void **state)
{
    (void)state;
    check("du.du.", "");
    check("du.dtut.", "+-");
}

static void a_wrong_display_is_dropped_until_it_agrees(void **state)
{
    (void)state;
    check("t.t.t", "+-??");
    check("t.dtu", "+-+-");
    check("t.tdu.td.", "+-?=-+");
}

static void over_ssh_only_a_forwarded_display_is_the_users(void **state)
{
    (void)state;
    static const char *const displays[][2] = {
        {":0", ""},
        {":10", ""},
        {"unix:10", ""},
        {"localhost:0", ""},
        {"localhost:10.0", "localhost:10.0"},
    };
    setenv("SSH_CONNECTION", "somewhere", true);
    for (size_t i = 0; i < sizeof displays / sizeof *displays; i++) {
        setenv("DISPLAY", displays[i][0], true);
        const struct user_devices devices = user_devices_find(THIS_PROCESS);
        assert_string_equal(devices.display.text, displays[i][1]);
        assert_false(devices.has_gamepads);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_held_until_the_display_lets_go),
        cmocka_unit_test(taps_that_end_before_the_terminal_sends_them_still_count),
        cmocka_unit_test(a_late_repeat_is_no_press_but_a_second_tap_is),
        cmocka_unit_test(other_windows_press_nothing),
        cmocka_unit_test(a_wrong_display_is_dropped_until_it_agrees),
        cmocka_unit_test(over_ssh_only_a_forwarded_display_is_the_users),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
