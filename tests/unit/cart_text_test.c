// Reading and rewriting .p8 files. The bytes expected are those that PICO-8 0.2.7 loads.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "cart/p8_writer.h"

#define HEADING "pico-8 cartridge // http://www.pico-8.com\nversion 43\n"

static struct file_contents file_of(const char *path, const char *text)
{
    return (struct file_contents){strdup(path), (uint8_t *)strdup(text), strlen(text)};
}

static bool fetch(void *context, const char *cart_path, const char *name,
                  struct file_contents *file, struct problem *problem)
{
    (void)context, (void)cart_path;
    if (strcmp(name, "two lines.lua") == 0)
        *file = file_of(name, "\ufeffa=\"♥\"\r\nb=2");
    else if (strcmp(name, "tabs.p8") == 0)
        *file = file_of(name, HEADING "__lua__\nt0=0\n-->8\nt1=1\n#include x\n__gfx__\n11\n");
    else if (strcmp(name, "huge.lua") == 0)
        *file = (struct file_contents){strdup(name), calloc(CART_FILE_LIMIT, 1), CART_FILE_LIMIT};
    else
        return problem_set(problem, "no %s", name);
    return true;
}

static struct cart *try_text(const char *text, struct problem *problem)
{
    struct file_contents file = file_of("main.p8", text);
    struct cart *cart = cart_read(&file, &(struct cart_includer){NULL, fetch}, problem);
    file_contents_free(&file);
    return cart;
}

static struct cart *read_text(const char *text)
{
    struct problem problem;
    struct cart *cart = try_text(text, &problem);
    assert_non_null(cart);
    return cart;
}

static void assert_refused(const char *text, const char *message)
{
    struct problem problem;
    assert_null(try_text(text, &problem));
    assert_string_equal(problem_text(&problem).text, message);
}

// `start`, then `line` as many times, then `end`.
static char *repeated(const char *start, const char *line, size_t count, const char *end)
{
    char *text = malloc(strlen(start) + count * strlen(line) + strlen(end) + 1);
    char *at = stpcpy(text, start);
    for (size_t i = 0; i < count; i++)
        at = stpcpy(at, line);
    stpcpy(at, end);
    return text;
}

static const char clean[] =
    HEADING "__lua__\nx=\"⬇️\"\n__gfx__\n12ab\n34\n__label__\n7v\n__gff__\n01\n"
            "02\n__map__\n0a0b\n__sfx__\n01020304123450c9f700008\n"
            "__music__\n07 41020304\n01 0102\n";

static void every_section_has_its_place(void **state)
{
    (void)state;
    struct cart *cart = read_text(clean);
    assert_string_equal(cart->code, "x=\"\x83\"\n");
    assert_memory_equal(&cart->rom[0x0000], "\x21\xba\x00", 3);
    assert_int_equal(cart->rom[0x0040], 0x43);
    assert_memory_equal(&cart->rom[0x2000], "\x0a\x0b", 2);
    assert_int_equal(cart->rom[0x3080], 2);
    assert_memory_equal(&cart->rom[0x3100], "\xc1\x82\x83\x04\x81\x02\x43\x44\x41\x42", 10);
    assert_memory_equal(&cart->rom[0x3200], "\xd2\x58\x4c\xfe\x00\x80", 6);
    assert_memory_equal(&cart->rom[0x3240], "\x01\x02\x03\x04", 4);
    assert_int_equal(cart->rom[0x3285], 16);
    assert_memory_equal(cart->label.pixels[0], "\x07\x1f\x00", 3);
    cart_free(cart);
}

static void a_file_as_people_save_it_is_the_same(void **state)
{
    (void)state;
    struct cart *expected = read_text(clean);
    struct cart *cart =
        read_text("\ufeff\r\npico-8 cartridge \r\n\r\nversion 43 \r\n__lua__ "
                  "\r\nx=\"\u2b07\"\r\n__notes__\r\n"
                  "words\r\n__gfx__\t\r\n\r\n12AB  \r\n "
                  "\r\n34\r__label__\r7V\r__meta:title__\n99\n__gff__\n01\n"
                  "02\n__map__\n0A0B\n__other__\n77\n__sfx__\n01020304123450C9F700008\n__music__\n"
                  "07  41020304 \n01 0102");
    assert_string_equal(cart->code, expected->code);
    assert_memory_equal(cart->rom, expected->rom, CART_ROM_SIZE);
    assert_memory_equal(&cart->label, &expected->label, sizeof cart->label);
    cart_free(cart);
    cart_free(expected);
}

static void a_long_string_may_look_like_a_section(void **state)
{
    (void)state;
    struct cart *cart = read_text(HEADING "__lua__\nm=[[\n__x__\n]]\n__y=1\n");
    assert_string_equal(cart->code, "m=[[\n__x__\n]]\n__y=1\n");
    cart_free(cart);
}

static void long_sections_stay_in_bounds(void **state)
{
    (void)state;
    char *text = repeated(HEADING "__map__\n", "55\n", 1000, "");
    struct cart *cart = read_text(text);
    assert_int_equal(cart->rom[0x2f80], 0x55);
    assert_int_equal(cart->rom[0x1000], 0x55); // the shared half
    assert_int_equal(cart->rom[0x1f80], 0x55);
    assert_int_equal(cart->rom[0x0f80], 0);
    assert_int_equal(cart->rom[0x3000], 0);
    cart_free(cart);
    free(text);

    text = repeated(HEADING "__gfx__\n", "1", 100000, "");
    cart = read_text(text);
    assert_memory_equal(&cart->rom[63], "\x11\x00", 2);
    cart_free(cart);
    free(text);
}

static void the_oldest_carts_have_their_sound_upgraded(void **state)
{
    (void)state;
    struct cart *cart = read_text("pico-8 cartridge\nversion 4\n__sfx__\n0004000001670\n00100000\n"
                                  "00200008\n__music__\n01 00014344\n00 00010244\n");
    assert_int_equal(cart->rom[0x3201], 0x0b);
    assert_memory_equal(&cart->rom[0x3100], "\x81\x00\x43\x44\x00\x01\x02\x44", 8);
    cart_free(cart);
}

static void included_lines_know_their_place(void **state)
{
    (void)state;
    struct cart *cart = read_text(HEADING "__lua__\nfirst=1\n #INCLUDE two lines.lua\n"
                                          "#include tabs.p8:1 -- why\nlast=1\n");
    assert_string_equal(cart->code, "first=1\na=\"\x87\"\nb=2\nt1=1\n#include x\nlast=1\n");
    static const struct cart_place places[] = {
        {"main.p8", 4}, {"two lines.lua", 1}, {"two lines.lua", 2},
        {"tabs.p8", 6}, {"tabs.p8", 7},       {"main.p8", 7},
    };
    for (int32_t i = 0; i < (int32_t)(sizeof places / sizeof *places); i++) {
        assert_string_equal(cart_locate(cart, i + 1).file, places[i].file);
        assert_int_equal(cart_locate(cart, i + 1).line, places[i].line);
    }
    cart_free(cart);
}

static void refusals_name_the_cause(void **state)
{
    (void)state;
    assert_refused("", "main.p8: this file is empty");
    assert_refused(
        "hello", "main.p8: not a PICO-8 cart: it is text, but has no __lua__ line and is not code");
    assert_refused("\xff\xfep", "main.p8: this text is in UTF-16; save it as UTF-8");
    assert_refused(HEADING "__lua__\n\n#include \x1b.lua", "main.p8:5: cannot #include: no ?.lua");
}

static void limits_hold_on_both_sides(void **state)
{
    (void)state;
    char *text = repeated(HEADING "__lua__\n", " ", CART_CODE_LIMIT - 1, "");
    cart_free(read_text(text));
    free(text);
    text = repeated(HEADING "__lua__\n", " ", CART_CODE_LIMIT, "");
    assert_refused(text, "main.p8:4: the code is longer than 1048576 characters");
    free(text);

    text = repeated(HEADING "__lua__\n", "#include tabs.p8\n\n", CART_INCLUDE_LIMIT, "");
    cart_free(read_text(text));
    free(text);
    text = repeated(HEADING "__lua__\n", "#include tabs.p8\n", CART_INCLUDE_LIMIT + 1, "");
    assert_refused(text, "main.p8:1028: cannot #include: there are more than 1024");
    free(text);

    text = repeated(HEADING "__lua__\n", "#include huge.lua\n", 9, "");
    assert_refused(text,
                   "main.p8:12: cannot #include: the included files come to more than 32 MiB");
    free(text);
}

static void any_rom_survives_being_written(void **state)
{
    (void)state;
    uint8_t rom[CART_ROM_SIZE];
    unsigned seed = 1;
    for (size_t i = 0; i < sizeof rom; i++)
        rom[i] = (uint8_t)rand_r(&seed);
    struct file_contents file = file_of("main.p8", clean);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    p8_write(stream, &file, (struct p8_changes){.rom = rom});
    fclose(stream);

    struct cart *cart = read_text(text);
    assert_memory_equal(cart->rom, rom, sizeof rom);
    assert_string_equal(cart->code, "x=\"\x83\"\n");
    assert_int_equal(cart->label.pixels[0][0], 7);
    cart_free(cart);
    file_contents_free(&file);
    free(text);
}

static void only_a_clean_cart_is_rewritten(void **state)
{
    (void)state;
    static const char *const texts[] = {"x=1\n", "My game\n" HEADING "__lua__\nx=1\n",
                                        HEADING "  __lua__\n  x=1\n  __gfx__\n  12\n"};
    static const uint8_t rom[CART_ROM_SIZE] = {7};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        struct file_contents file = file_of("main.p8", texts[i]);
        char *text;
        size_t size;
        FILE *stream = open_memstream(&text, &size);
        p8_write(stream, &file, (struct p8_changes){.rom = rom});
        fclose(stream);
        assert_string_equal(text, texts[i]);
        file_contents_free(&file);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_section_has_its_place),
        cmocka_unit_test(a_file_as_people_save_it_is_the_same),
        cmocka_unit_test(a_long_string_may_look_like_a_section),
        cmocka_unit_test(long_sections_stay_in_bounds),
        cmocka_unit_test(the_oldest_carts_have_their_sound_upgraded),
        cmocka_unit_test(included_lines_know_their_place),
        cmocka_unit_test(refusals_name_the_cause),
        cmocka_unit_test(limits_hold_on_both_sides),
        cmocka_unit_test(any_rom_survives_being_written),
        cmocka_unit_test(only_a_clean_cart_is_rewritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
