// The text that a small terminal shows as characters, for each way that a cart can print it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "support/stage.h"

#define F5 "\33[15~"
#define CTRL_T "\24"

// Printed after all else, at the foot, so that once it shows the rest of its frame does.
#define LAST_WORD " reset() print('done',112,122,6)"

static struct stage *start(const char *code, const char *const *options)
{
    return stage_start((struct scene){code, options, .columns = 80, .rows = 24});
}

static struct sighting await(struct stage *stage, const char *text)
{
    STAGE_AWAIT(stage, screen_find(&stage->screen, text).is_seen);
    return screen_find(&stage->screen, text);
}

// How many cells of the picture have anything but its ground or the characters of `text`.
static int32_t count_leftovers(const struct stage *stage, uint32_t ground, const char *text)
{
    int32_t count = 0;
    for (int32_t row = 0; row < 21; row++)
        for (int32_t column = 17; column < 63; column++)
            count += screen_colour_at(&stage->screen, column, row, 0, 0) != ground ||
                     screen_colour_at(&stage->screen, column, row, 1, 11) != ground;
    for (; *text; text++)
        count -= *text != ' ' && ((uint8_t)*text & 0xc0) != 0x80;
    return count;
}

static void each_form_of_print_is_text_and_leaves_no_pixels(void **state)
{
    (void)state;
    static const struct {
        const char *code, *text;
        uint8_t ink;
    } cases[] = {
        {"print('hello, world 42!',20,40,10)", "HELLO, WORLD 42!", 10},
        {"print('hELLO',20,40,10)", "Hello", 10},
        {"cursor(20,40,9) print('no place')", "NO PLACE", 9},
        {"print('7',60,60,8)", "7", 8},
        {"print('♥★●♪',60,60,8)", "♥★●♪", 8},
        {"print('❎ or 🅾️ z, ⬅️➡️',20,60,7)", "[X] OR [Z] Z, ←→", 7},
        {"print('❎ x fire',20,60,7)", "[X] FIRE", 7},
        {"print('shadow',21,41,0) print('shadow',20,40,7)", "SHADOW", 7},
        {"for i=0,8 do print('outline',19+i%3,39+i\\3,0) end print('outline',20,40,7)", "OUTLINE",
         7},
        {"print('\\^o0ffoutline',20,40,7)", "OUTLINE", 7},
        {"for i=1,9 do print(sub('wavy text',i,i),20+i*5,40+sin(i/8)*2,11) end", "WAVY TEXT", 11},
        {"print('\\^wwide',20,40,7)", "W I D E", 7},
        {"print('\\^ttall',20,40,7)", "TALL", 7},
        {"print('\\^ppin',20,40,7)", "P I N", 7},
        {"camera(1000,-50) print('camera',1020,-10,7)", "CAMERA", 7},
        {"clip(0,0,38,128) print('clip gone',20,40,7)", "CLIP", 7},
        {"pal(7,12) print('mapped',20,40,7)", "MAPPED", 12},
        {"poke(0x5600,6,6,8) for c=33,126 do for r=0,6 do poke(0x5600+c*8+r,c*r%29|1) end end "
         "print('\\14custom font',20,40,7)",
         "CUSTOM FONT", 7},
        {"print('snowflake',20,40,7) pset(20,41,1) pset(28,42,1) pset(30,42,1)", "SNOWFLAKE", 7},
        {"print('copied 123',0,0,7) memcpy(0x6a00,0x6000,320) rectfill(0,0,127,9,1)", "COPIED 123",
         7},
        {"print('sprite',0,0,7) memcpy(0,0x6000,320) cls(1) sspr(0,0,24,5,21,41,48,10)",
         "S P R I T E", 7},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char code[512];
        snprintf(code, sizeof code, "function _draw() cls(1) %s" LAST_WORD " end", cases[i].code);
        struct stage *stage = start(code, NULL);
        await(stage, "DONE");
        const struct sighting seen = screen_find(&stage->screen, cases[i].text);
        const int32_t leftovers = count_leftovers(stage, picture_palette[1], cases[i].text);
        if (!seen.is_seen || seen.ink != picture_palette[cases[i].ink] || leftovers != 0)
            fail_msg("%s: seen %d, ink %06x, %d cells left", cases[i].text, seen.is_seen, seen.ink,
                     leftovers);
        stage_finish(stage);
    }
}

static void text_takes_its_colour_and_place_from_the_display(void **state)
{
    (void)state;
    struct stage *stage =
        start("pal(7,136,1) poke(0x5f2c,3) print('ab',32,48,7) function _draw() end", NULL);
    const struct sighting seen = await(stage, "A B");
    assert_int_equal(seen.ink, picture_palette[24]);
    assert_in_range(seen.row, 18, 19);
    assert_in_range(seen.column, 40, 42);
    stage_finish(stage);

    stage = start("cls(1) print('\\^iinverse',20,40,7) function _draw() end", NULL);
    assert_int_equal(await(stage, "INVERSE").ink, picture_palette[1]);
    stage_finish(stage);
}

static void what_cannot_be_seen_is_not_text(void **state)
{
    (void)state;
    static const char *const codes[] = {
        "print('secret',20,40,7) rectfill(0,30,127,50,2)",
        "print('secret',20,40,7) rectfill(0,30,127,50,7)",
        "print('secret',20,40,7) print('secret',20,40,1)",
        "print('secret',20,40,1)",
        "print('secret',20,40,7) flip() rectfill(0,0,127,127,1)",
        "print('secret',20,40,7) cls(1)",
        "poke(0x5f55,0) print('secret',20,40,7) poke(0x5f55,0x60)",
        "print('secret',20,40,7) rectfill(0,30,127,50,2) print('888888',20,41,7)",
        "for i=-1,1 do print('secret',20+i,41,0) end print('secret',20,40,7) rectfill(0,0,99,50,0)",
        "for x=20,60,4 do line(x,40,x,44,7) line(x+2,40,x+2,44) pset(x+1,42) end", // a fence of H
    };
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        char code[512];
        snprintf(code, sizeof code, "cls(1) %s" LAST_WORD " function _draw() end", codes[i]);
        struct stage *stage = start(code, NULL);
        await(stage, "DONE");
        for (const char *letter = "SCRTH"; *letter; letter++) {
            const struct sighting seen = screen_find(&stage->screen, (char[]){*letter, '\0'});
            if (seen.is_seen && seen.row < 20)
                fail_msg("case %zu shows %c", i, *letter);
        }
        stage_finish(stage);
    }
}

static void text_lasts_as_long_as_its_pixels_and_goes_back_with_them(void **state)
{
    (void)state;
    struct stage *stage = start("print('a',60,60,7) function _draw()\n"
                                " if (btnp(5)) rectfill(0,0,127,127,0) print('b',60,60,7)\n"
                                " if (t()>.2) printh('later')\n"
                                "end",
                                NULL);
    stage_await_text(stage, &stage->printed, "later");
    await(stage, "A");
    stage_type(stage, "x");
    await(stage, "B");
    assert_false(screen_find(&stage->screen, "A").is_seen);
    for (int64_t limit = stage_time_limit(); !screen_find(&stage->screen, "A").is_seen;) {
        stage_type(stage, F5);
        stage_run(stage, limit, "the first letter");
    }
    assert_false(screen_find(&stage->screen, "B").is_seen);
    stage_finish(stage);
}

static void every_line_of_a_full_screen_that_has_scrolled_shows(void **state)
{
    (void)state;
    struct stage *stage =
        start("for i=1,30 do print(i..':') end" LAST_WORD " function _draw() end", NULL);
    await(stage, "DONE");
    for (int32_t line = 11, above = -1; line <= 30; line++) {
        char text[16];
        snprintf(text, sizeof text, "%d:", line);
        const struct sighting seen = screen_find(&stage->screen, text);
        assert_true(seen.is_seen && seen.row > above);
        above = seen.row;
    }
    stage_finish(stage);
}

static bool points_at(const struct stage *stage, const char *item)
{
    const struct sighting pointer = screen_find(&stage->screen, "►");
    const struct sighting text = screen_find(&stage->screen, item);
    return pointer.is_seen && text.is_seen && pointer.row == text.row &&
           text.column - pointer.column <= 3;
}

static void the_pause_menu_is_text_and_hides_what_is_under_it(void **state)
{
    (void)state;
    struct stage *stage = start("function _draw() cls() print('beneath',40,50,7) end", NULL);
    await(stage, "BENEATH");
    stage_type(stage, "\r");
    STAGE_AWAIT(stage, points_at(stage, "CONTINUE"));
    await(stage, "QUIT");
    assert_false(screen_find(&stage->screen, "BENEATH").is_seen);
    const struct sighting first = await(stage, "CONTINUE"), second = await(stage, "OPTIONS");
    assert_int_equal(await(stage, "RESET CART").row - second.row, second.row - first.row);
    assert_int_equal(first.column, second.column);
    stage_type(stage, "\33[B");
    STAGE_AWAIT(stage, points_at(stage, "OPTIONS"));
    stage_finish(stage);
}

static void a_cart_that_ends_says_why_in_text(void **state)
{
    (void)state;
    struct stage *stage = start("print('3 tests failed')", NULL);
    await(stage, "3 TESTS FAILED");
    await(stage, "The cart has ended.");
    stage_finish(stage);
}

static void a_key_and_the_config_turn_it_off_and_name_the_buttons(void **state)
{
    (void)state;
    char path[] = "/tmp/tp8-test-XXXXXX";
    FILE *config = fdopen(mkstemp(path), "w");
    fputs("lettering = no\n[player1]\nx = Space\nleft = A\n", config);
    fclose(config);
    struct stage *stage = start("function _draw() print('❎ ⬅️ ➡️',20,60,7) end",
                                (const char *[]){"--config", path, NULL});
    await(stage, "this is 80x24");
    assert_false(screen_find(&stage->screen, "[").is_seen);
    stage_type(stage, CTRL_T);
    await(stage, "[Space] [A] →");
    stage_type(stage, CTRL_T);
    await(stage, "Lettering is off");
    assert_false(screen_find(&stage->screen, "[").is_seen);
    stage_finish(stage);
    remove(path);
}

static void without_utf8_symbols_are_ascii(void **state)
{
    (void)state;
    struct stage *stage =
        stage_start((struct scene){"print('⬅️go➡️',20,60,7) function _draw() end",
                                   .locale = "C", .columns = 80, .rows = 24, .mute = true});
    await(stage, "<GO>");
    stage_finish(stage);
}

static void the_picker_letters_a_label(void **state)
{
    (void)state;
    char folder[1024];
    snprintf(folder, sizeof folder, "%s/carts", getenv("TP8_SOURCE") ? getenv("TP8_SOURCE") : ".");
    struct stage *stage = start(NULL, (const char *[]){folder, NULL});
    assert_true(await(stage, "C U B E").column > 40);
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_print_is_text_and_leaves_no_pixels),
        cmocka_unit_test(text_takes_its_colour_and_place_from_the_display),
        cmocka_unit_test(what_cannot_be_seen_is_not_text),
        cmocka_unit_test(text_lasts_as_long_as_its_pixels_and_goes_back_with_them),
        cmocka_unit_test(every_line_of_a_full_screen_that_has_scrolled_shows),
        cmocka_unit_test(the_pause_menu_is_text_and_hides_what_is_under_it),
        cmocka_unit_test(a_cart_that_ends_says_why_in_text),
        cmocka_unit_test(a_key_and_the_config_turn_it_off_and_name_the_buttons),
        cmocka_unit_test(without_utf8_symbols_are_ascii),
        cmocka_unit_test(the_picker_letters_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
