// Environments and answers, as real terminals give them, against what is concluded.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "terminal/detection.h"
#include "terminal/input/decoder.h"

static void learn(void *context, const struct event *event)
{
    assert_int_equal(event->kind, EVENT_REPORT);
    detection_learn(context, &event->report);
}

// `environment` is NAME=VALUE, with spaces between.
static struct detection detect(const char *environment, bool utf8_locale, const char *answers)
{
    char name[32];
    char value[32];
    bool has_256 = strstr(environment, "256color");
    clearenv();
    for (int used = 0; sscanf(environment, " %31[^=]=%31s%n", name, value, &used) == 2;
         environment += used)
        setenv(name, value, 1);
    struct detection detection =
        detection_start(&(struct initial_hints){utf8_locale, true, has_256});
    struct input_decoder decoder = {learn, .context = &detection};
    decoder_feed(&decoder, answers, strlen(answers), 0);
    return detection;
}

static struct capabilities caps_of(const char *environment, const char *answers)
{
    struct detection detection = detect(environment, true, answers);
    return detection_capabilities(&detection);
}

static void colour_is_24_bit_unless_known_not_to_be(void **state)
{
    (void)state;
    assert_int_equal(caps_of("TERM=xterm-256color", "").depth, COLOURS_24_BIT);
    assert_int_equal(caps_of("TERM=vte-256color", "").depth, COLOURS_24_BIT);
    assert_int_equal(caps_of("TERM=linux", "").depth, COLOURS_16);
    assert_int_equal(caps_of("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", "").depth,
                     COLOURS_256);
    assert_int_equal(caps_of("TERM_PROGRAM=Apple_Terminal COLORTERM=truecolor", "").depth,
                     COLOURS_24_BIT);
    assert_int_equal(caps_of("TERM=xterm-256color COLORTERM=truecolor", "\33[>83;40900;0c").depth,
                     COLOURS_256);
    assert_int_equal(caps_of("TERM=screen", "\33[>83;40900;0c").depth, COLOURS_16);
    assert_int_equal(caps_of("TERM=screen", "\33[>84;0;0c").depth, COLOURS_24_BIT);
}

static void kitty_is_taken_at_its_word(void **state)
{
    (void)state;
    struct detection detection = detect(
        "TERM=xterm-256color", true,
        "\33_Gi=31;OK\33\\\33[?31u\33[>1;4000;26c\33P>|kitty(0.26.5)\33\\\33[?62;c\33[6;17;8t"
        "\33[?1016;2$y\33[?2026;2$y\33[?9001;0$y\33[2;2R\33[2;5R");
    struct capabilities caps = detection_capabilities(&detection);
    assert_string_equal(detection.identity.name, "kitty(0.26.5)");
    assert_true(detection.kitty_keyboard && detection.pixel_mouse && !detection.win32_keyboard);
    assert_true(caps.kitty_graphics && caps.sextants && caps.synchronised && caps.repeats_glyphs);
    assert_false(caps.sixel || caps.shifts_columns);
    assert_int_equal(caps.cell_width_px, 8);
    assert_int_equal(caps.cell_height_px, 17);
}

static void a_model_is_told_by_its_version_too(void **state)
{
    (void)state;
    assert_true(caps_of("TERM=xterm", "\33[>0;100;0c").shifts_columns);  // libvterm
    assert_false(caps_of("TERM=xterm", "\33[>0;136;0c").shifts_columns); // PuTTY
    assert_true(caps_of("TERM=xterm", "\33[>65;7006;1c").sextants);      // VTE 0.70
    assert_false(caps_of("TERM=xterm", "\33[>65;5402;1c").sextants);
    assert_false(caps_of("", "\33[>41;379;0c\33P>|XTerm(379)\33\\").shifts_columns);
}

static void finer_blocks_go_by_name_and_version(void **state)
{
    (void)state;
    static const struct {
        const char *answers;
        bool blocks, sextants, octants;
    } cases[] = {
        {"\33P>|kitty(0.39.1)\33\\", true, true, false},
        {"\33P>|kitty(0.40.0)\33\\", true, true, true},
        {"\33P>|ghostty 1.1.0\33\\", true, true, false},
        {"\33P>|ghostty 1.1.3\33\\", true, true, true},
        {"\33P>|foot(1.13.1)\33\\", true, true, false},
        {"\33P>|foot(1.21.0)\33\\", true, true, true},
        {"\33[>61;7600;1c\33P>|VTE(7600)\33\\", true, true, false},
        {"\33[>61;8001;1c\33P>|VTE(8001)\33\\", true, true, true},
        {"\33P>|WezTerm 20240203-110809-5046fc22\33\\", true, true, false},
        {"\33[>1;115;0c\33P>|Konsole 22.12.3\33\\", true, true, false},
        {"\33P>|iTerm2 3.5.0\33\\", false, false, false},
        {"\33P>|iTerm2 3.6.7\33\\", true, true, false},
        {"\33[>0;1700;1c\33[?6c", true, false, false}, // Alacritty 0.11
        {"\33[>0;2300;1c\33[?6c", true, true, false},  // and 0.13.2
        {"\33[>0;2300;1c\33[?62;4c", false, false, false},
        {"\33[>41;379;0c\33P>|XTerm(379)\33\\", false, false, false},
        {"\33[?6c", false, false, false}, // st
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char answers[128];
        snprintf(answers, sizeof answers, "%s\33[2;2R\33[2;6R", cases[i].answers);
        const struct capabilities caps = caps_of("VTE_VERSION=8001", answers); // only inherited
        if (caps.draws_blocks != cases[i].blocks || caps.sextants != cases[i].sextants ||
            caps.octants != cases[i].octants)
            fail_msg("case %zu", i);
    }
}

static void tmux_passes_on_what_the_outer_terminal_can_do(void **state)
{
    (void)state;
    const struct outer_terminal kitty = {detect("", true, "\33P>|kitty(0.41.1)\33\\").identity,
                                         .image_id = 255};
    struct detection old =
        detect("TMUX=x", true, "\33[2;2R\33[2;3R"); // its C library has no octants
    struct detection recent = detect("TMUX=x", true, "\33[2;2R\33[2;4R");
    assert_false(detection_capabilities(&recent).sextants);
    old.outer = recent.outer = kitty;
    old.outer.image_id = 0;
    const struct capabilities plain = detection_capabilities(&old),
                              best = detection_capabilities(&recent);
    assert_true(plain.sextants && !plain.octants && !plain.kitty_graphics);
    assert_true(best.octants && best.kitty_graphics && !best.stacks_images && !best.repeats_later);
    assert_int_equal(best.tmux_image, 255);
}

static void what_a_terminal_claims_is_checked_against_what_it_is(void **state)
{
    (void)state;
    assert_int_equal(caps_of("TERM=xterm-256color", "\33[>1;95;0c").depth, COLOURS_256);
    assert_false(caps_of("", "\33_Gi=31;OK\33\\\33P>|Konsole 22.12.3\33\\").stacks_images);
    assert_true(caps_of("", "\33_Gi=31;OK\33\\\33P>|ghostty 1.0.0\33\\").stacks_images);
    const struct detection wezterm = detect("", true, "\33P>|WezTerm 20240203\33\\\33[?9001;1$y");
    const struct detection windows = detect("", true, "\33[?9001;1$y");
    assert_true(detection_has_win32_keyboard(&windows) && !detection_has_win32_keyboard(&wezterm));
    const struct detection vte = detect("", true, "\33[>65;7006;1c");
    assert_true(detection_may_copy(&wezterm) && !detection_may_copy(&vte));
}

static void the_palette_is_used_only_if_an_entry_reads_back(void **state)
{
    (void)state;
    assert_true(caps_of("", "\33]4;64;rgb:1d1d/2b2b/5353\33\\").sets_palette);
    assert_true(caps_of("", "\33]4;64;rgb:1d/2b/53\a").sets_palette);
    assert_false(caps_of("", "\33]4;64;rgb:5f5f/8787/0000\33\\").sets_palette);
    assert_false(caps_of("", "").sets_palette);
}

static void part_of_the_kitty_protocol_gives_no_releases(void **state)
{
    (void)state;
    assert_false(detect("", true, "\33[?1u").kitty_keyboard);
}

static void graphics_are_not_trusted_to_a_multiplexer(void **state)
{
    (void)state;
    assert_true(caps_of("TERM=xterm", "\33[?63;1;2;4;6c").sixel);
    assert_false(caps_of("TERM=xterm", "\33[?4;6c").sixel);
    assert_false(caps_of("TERM=xterm", "\33[>84;0;0c\33[?1;2;4c").sixel);
    struct detection tmux = detect("TERM=screen TMUX=/tmp/x", true, "");
    assert_string_equal(detection_string_probe(&tmux), "");
}

static void an_answer_outranks_the_environment(void **state)
{
    (void)state;
    assert_true(detect("", false, "\33[2;2R").utf8);
    assert_false(detect("", true, "\33[2;3R").utf8);
    assert_false(detect("", false, "").utf8);
    assert_false(detect("", true, "\33[2;2R\33[2;2R\33[2;5R").repeats_glyphs);
    assert_false(detect("TMUX=/tmp/x", true, "\33P>|XTerm(379)\33\\").identity.traits &
                 TRAIT_MULTIPLEXER);
}

static void tabs_need_a_known_terminal_and_the_usual_stops(void **state)
{
    (void)state;
    assert_int_equal(caps_of("", "\33P>|XTerm(379)\33\\\33[2;2R\33[2;6R\33[2;17R").tab_width, 8);
    assert_int_equal(caps_of("", "\33P>|XTerm(379)\33\\\33[2;2R\33[2;6R\33[2;9R").tab_width, 0);
    assert_int_equal(caps_of("", "\33P>|tmux 3.6\33\\\33[2;2R\33[2;6R\33[2;17R").tab_width, 0);
    assert_int_equal(caps_of("TERM=xterm-kitty", "\33[?62c\33[2;2R\33[2;6R\33[2;17R").tab_width, 0);
}

static void only_a_desktop_without_ssh_is_local(void **state)
{
    (void)state;
    assert_true(detect("DISPLAY=:0", true, "").local);
    assert_false(detect("DISPLAY=localhost:10 SSH_CONNECTION=x", true, "").local);
    assert_false(detect("", true, "").local);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_is_24_bit_unless_known_not_to_be),
        cmocka_unit_test(kitty_is_taken_at_its_word),
        cmocka_unit_test(a_model_is_told_by_its_version_too),
        cmocka_unit_test(finer_blocks_go_by_name_and_version),
        cmocka_unit_test(tmux_passes_on_what_the_outer_terminal_can_do),
        cmocka_unit_test(what_a_terminal_claims_is_checked_against_what_it_is),
        cmocka_unit_test(the_palette_is_used_only_if_an_entry_reads_back),
        cmocka_unit_test(part_of_the_kitty_protocol_gives_no_releases),
        cmocka_unit_test(graphics_are_not_trusted_to_a_multiplexer),
        cmocka_unit_test(an_answer_outranks_the_environment),
        cmocka_unit_test(tabs_need_a_known_terminal_and_the_usual_stops),
        cmocka_unit_test(only_a_desktop_without_ssh_is_local),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
