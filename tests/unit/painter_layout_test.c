// Which form the picture takes in a window, and where.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "terminal/picture/placement.h"

#define CELLS .cell_width_px = 10, .cell_height_px = 20

static void each_window_gets_the_best_form(void **state)
{
    (void)state;
    static const struct {
        struct capabilities caps;
        struct presentation presentation;
        enum display_mode mode;
        struct box cells;
        bool exact;
    } cases[] = {
        {{128, 64, .utf8 = true}, {0}, DISPLAY_HALF_BLOCKS, {0, 0, 128, 64}, true},
        {{200, 70, CELLS, .utf8 = true, .kitty_graphics = true},
         {0},
         DISPLAY_HALF_BLOCKS,
         {36, 3, 164, 67},
         true},
        {{300, 128, .utf8 = true, .octants = true},
         {0},
         DISPLAY_HALF_BLOCKS,
         {22, 0, 278, 128},
         true},
        {{80, 24, CELLS, .kitty_graphics = true, .sixel = true},
         {0},
         DISPLAY_KITTY,
         {20, 2, 59, 22},
         true},
        {{80, 24, CELLS, .sixel = true}, {0}, DISPLAY_SIXEL, {20, 1, 59, 21}, true},
        {{80, 24, CELLS, .utf8 = true, .sixel = true},
         {.low_bandwidth = true},
         DISPLAY_HALF_BLOCKS,
         {16, 0, 64, 24},
         false},
        {{80, 6, CELLS, .utf8 = true, .kitty_graphics = true},
         {0},
         DISPLAY_HALF_BLOCKS,
         {34, 0, 46, 6},
         false},
        {{80, 24, .utf8 = true, .quadrants = true, .sextants = true, .sixel = true},
         {.has_caption = true},
         DISPLAY_SEXTANTS,
         {17, 0, 63, 23},
         false},
        {{80, 24, .utf8 = true, .sextants = true, .octants = true},
         {0},
         DISPLAY_OCTANTS,
         {16, 0, 64, 24},
         false},
        {{80, 24, .utf8 = true, .octants = true},
         {.is_zoomed = true},
         DISPLAY_HALF_BLOCKS,
         {0, 0, 80, 24},
         true},
        {{160, 45, .utf8 = true}, {.is_zoomed = true}, DISPLAY_HALF_BLOCKS, {16, 0, 144, 45}, true},
        {{128, 63, .utf8 = true, .quadrants = true},
         {0},
         DISPLAY_QUADRANTS,
         {1, 0, 127, 63},
         false},
        {{128, 64, .quadrants = true}, {0}, DISPLAY_ASCII, {0, 0, 128, 64}, false},
        {{1, 1, .utf8 = true}, {0}, DISPLAY_HALF_BLOCKS, {0, 0, 1, 1}, false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const struct placement found = placement_choose(&cases[i].caps, &cases[i].presentation);
        const struct box cells =
            box_at((struct point){found.column, found.row}, found.columns, found.rows);
        assert_int_equal(found.mode, cases[i].mode);
        assert_memory_equal(&cells, &cases[i].cells, sizeof cells);
        assert_int_equal(found.exact, cases[i].exact);
    }
}

static void the_picture_always_fits_and_leaves_room_for_a_caption(void **state)
{
    (void)state;
    for (enum display_mode mode = DISPLAY_AUTO; mode <= DISPLAY_ASCII; mode++)
        for (int32_t columns = 1; columns < 2000; columns += 1 + columns / 40)
            for (int32_t rows = 1; rows < 1000; rows += 1 + rows / 40) {
                const struct capabilities caps = {columns, rows, CELLS, .utf8 = true};
                const struct presentation presentation = {
                    mode, .has_caption = rows > 1 && columns % 2, .is_zoomed = columns % 3 == 1};
                const struct placement found = placement_choose(&caps, &presentation);
                const bool spares_row = presentation.has_caption || found.mode == DISPLAY_SIXEL;
                assert_int_not_equal(found.mode, DISPLAY_AUTO);
                assert_true(found.column >= 0 && found.row >= 0);
                assert_in_range(found.columns, 1, columns - found.column);
                assert_in_range(found.rows, 1, rows - spares_row - found.row);
                assert_true(found.columns <= PLACEMENT_MAX_COLUMNS &&
                            found.rows <= PLACEMENT_MAX_ROWS);
            }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_window_gets_the_best_form),
        cmocka_unit_test(the_picture_always_fits_and_leaves_room_for_a_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
