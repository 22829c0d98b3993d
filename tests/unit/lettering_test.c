// Where lettering puts text, from one picture to the next and at any size.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "lettering/lettering.h"
#include "lettering/typeset.h"
#include "machine/text/overlay_text.h"

enum { WHITE = 7 };

static struct picture picture;
static struct printed_text printed;
static char rows[TYPESET_MAX_ROWS][TYPESET_MAX_COLUMNS + 1];

static struct lettering *lettering_for(int32_t row_count)
{
    return lettering_new(2 * row_count, row_count, &(struct charset){.has_symbols = true});
}

static void print(const char *text, int32_t x, int32_t y)
{
    const int32_t first = printed.count;
    overlay_text(&picture, &printed, text, (struct point){x, y}, WHITE);
    for (int32_t i = first; i < printed.count; i++)
        printed.glyphs[i].call = (uint8_t)first;
}

// Fills `rows`, and clears the picture for the next. No two letters may share a cell.
static void show(struct lettering *lettering, int32_t row_count)
{
    const struct lettered *lettered = lettering_apply(lettering, &picture, &printed);
    memset(rows, '~', sizeof rows);
    for (int32_t i = 0; i < lettered->count; i++) {
        const struct lettered_cell *cell = &lettered->cells[i];
        assert_in_range(cell->row, 0, row_count - 1);
        assert_in_range(cell->column, 0, 2 * row_count - 1);
        assert_int_equal(rows[cell->row][cell->column], '~');
        rows[cell->row][cell->column] = (char)cell->sign;
    }
    memset(&picture, 0, sizeof picture);
    printed.count = 0;
}

static struct point find(const char *text)
{
    const char *found = memmem(rows, sizeof rows, text, strlen(text));
    if (!found)
        fail_msg("%s is not shown", text);
    const int32_t at = (int32_t)(found - rows[0]), pitch = sizeof *rows;
    return (struct point){at % pitch, at / pitch};
}

static void lines_keep_the_edge_or_the_centre_that_they_share(void **state)
{
    (void)state;
    struct lettering *lettering = lettering_for(24);
    print("a long first line", 20, 10);
    print("short", 20, 17);
    print("centred title", 38, 50);
    print("mid", 58, 57);
    print("1234567", 72, 100);
    print("89", 92, 107);
    show(lettering, 24);
    assert_int_equal(find("A LONG").x, find("SHORT").x);
    assert_in_range(find("CENTRED").x, 17, 18);
    assert_int_equal(find("CENTRED").x + 5, find("MID").x);
    assert_int_equal(find("1234567").x + 5, find("89").x);
    lettering_free(lettering);
}

static void typed_text_stays_put(void **state)
{
    (void)state;
    static const char speech[] = "once upon a time in a land";
    struct lettering *lettering = lettering_for(24);
    for (int length = 1; length < (int)sizeof speech; length++) {
        char text[sizeof speech];
        snprintf(text, sizeof text, "%.*s", length, speech);
        print(text, 16, 60);
        show(lettering, 24);
        assert_int_equal(find("~O").x + 1, 6);
    }
    lettering_free(lettering);
}

static void moving_text_never_blinks_or_steps_back(void **state)
{
    (void)state;
    struct lettering *lettering = lettering_for(24);
    struct point last = {0, 0}, fixed = {0, 0};
    for (int32_t step = 0; step < 80; step++) {
        print("standing still", 30, 10);
        print("passing by", step, 17 + step);
        show(lettering, 24);
        const struct point at = find("PASSING BY");
        assert_true(at.x >= last.x && at.y >= last.y);
        assert_true(step == 0 || (at.x - last.x <= 1 && at.y - last.y <= 1));
        last = at;
        fixed = step == 0 ? find("STANDING") : fixed;
        assert_int_equal(find("STANDING").x, fixed.x);
    }
    lettering_free(lettering);
}

static void shaking_text_keeps_its_row(void **state)
{
    (void)state;
    for (int32_t y = 40; y < 48; y++) {
        struct lettering *lettering = lettering_for(24);
        for (int32_t step = 0, row = 0; step < 4; step++) {
            print("quake", 30, y + step % 2);
            show(lettering, 24);
            row = step == 0 ? find("QUAKE").y : row;
            assert_int_equal(find("QUAKE").y, row);
        }
        lettering_free(lettering);
    }
}

static void close_lines_all_show_in_order_with_the_pointer_beside_its_own(void **state)
{
    (void)state;
    for (int32_t row_count = 16; row_count < 32; row_count++)
        for (int32_t chosen = 0; chosen < 8; chosen++) {
            struct lettering *lettering = lettering_for(row_count);
            char items[8][16];
            for (int32_t i = 0; i < 8; i++) {
                snprintf(items[i], sizeof items[i], "%d%.*s", i, 1 + i % 3, "000");
                print(items[i], 40, 83 + 5 * i + (i > 3));
            }
            print(">", 32, 83 + 5 * chosen + (chosen > 3));
            show(lettering, row_count);
            for (int32_t i = 2; i < 8; i++) {
                assert_true(find(items[i]).y > find(items[i - 1]).y);
                assert_int_equal(find(items[i]).x, find(items[1]).x);
            }
            assert_int_equal(find(">").y, chosen ? find(items[chosen]).y : find("~00~").y);
            lettering_free(lettering);
        }
}

static void digits_in_a_grid_are_no_number(void **state)
{
    (void)state;
    struct lettering *lettering = lettering_for(24);
    for (int32_t i = 0; i < 4; i++)
        print((char[]){(char)('1' + i), '\0'}, 40 + 6 * i, 40);
    show(lettering, 24);
    assert_in_range(find("4").x - find("1").x, 6, 7);
    lettering_free(lettering);
}

static int32_t random_below(uint32_t *seed, int32_t limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int32_t)(*seed >> 8) % limit;
}

static void any_text_at_any_size_gets_cells_of_its_own(void **state)
{
    (void)state;
    for (uint32_t trial = 0, seed = 1; trial < 200; trial++) {
        const int32_t row_count = 1 + random_below(&seed, trial % 4 ? 40 : 127);
        struct lettering *lettering = lettering_new(
            2 * row_count, row_count, &(struct charset){trial % 2, {[BUTTON_X] = "Backspace"}});
        for (int32_t frame = 0; frame < 3; frame++) {
            for (int32_t count = random_below(&seed, trial % 8 ? 40 : 900); count > 0; count--) {
                char text[16] = "";
                for (int32_t i = random_below(&seed, 15); i >= 0; i--)
                    text[i] = (char)(32 + random_below(&seed, i % 2 ? 94 : 224));
                print(text, random_below(&seed, 128), random_below(&seed, 128));
            }
            show(lettering, row_count);
        }
        lettering_free(lettering);
    }
}

static void noise_has_no_words(void **state)
{
    (void)state;
    struct lettering *lettering = lettering_for(24);
    for (uint32_t trial = 0, seed = 2; trial < 100; trial++) {
        for (int32_t i = 0; i < PICTURE_SIZE * PICTURE_SIZE; i++)
            picture.pixels[i / PICTURE_SIZE][i % PICTURE_SIZE] =
                (uint8_t)random_below(&seed, 2 + (int32_t)trial % 4);
        assert_int_equal(lettering_apply(lettering, &picture, &printed)->count, 0);
    }
    lettering_free(lettering);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_keep_the_edge_or_the_centre_that_they_share),
        cmocka_unit_test(typed_text_stays_put),
        cmocka_unit_test(moving_text_never_blinks_or_steps_back),
        cmocka_unit_test(shaking_text_keeps_its_row),
        cmocka_unit_test(close_lines_all_show_in_order_with_the_pointer_beside_its_own),
        cmocka_unit_test(digits_in_a_grid_are_no_number),
        cmocka_unit_test(any_text_at_any_size_gets_cells_of_its_own),
        cmocka_unit_test(noise_has_no_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
