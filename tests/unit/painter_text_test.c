// Plays animations through the painter into libvterm, and reads them back.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "support/animation.h"
#include "support/screen.h"
#include "terminal/picture/grid.h"

enum { ANY_SPEED = INT32_MAX, WHITE = 7, RED = 8 };

static const struct capabilities capable = {.columns = 128,
                                            .rows = 64,
                                            .depth = COLOURS_24_BIT,
                                            .utf8 = true,
                                            .repeats_ascii = true,
                                            .repeats_glyphs = true,
                                            .repeats_later = true,
                                            .erases_in_colour = true,
                                            .shifts_columns = true,
                                            .tab_width = TAB_WIDTH};

struct rig {
    struct capabilities caps;
    struct presentation presentation;
    struct painter *painter;
    struct placement placement;
    struct screen screen;
};

static void write_text(struct screen *screen, const char *text)
{
    screen_write(screen, text, strlen(text));
}

static struct rig rig_present(const struct capabilities *caps, struct presentation presentation)
{
    struct rig rig = {.caps = *caps,
                      .presentation = presentation,
                      .painter = painter_new(caps, &presentation),
                      .screen = screen_open(caps->columns, caps->rows)};
    assert_non_null(rig.painter);
    rig.placement = painter_placement(rig.painter);
    write_text(&rig.screen, "\33[?7l");
    write_text(&rig.screen, painter_setup(rig.painter));
    return rig;
}

static struct rig rig_open(const struct capabilities *caps, enum display_mode mode)
{
    return rig_present(caps, (struct presentation){.mode = mode});
}

static void rig_close(struct rig *rig)
{
    painter_free(rig->painter);
    screen_close(&rig->screen);
}

// libvterm would understand these whatever the capabilities say.
static void check_vocabulary(const struct capabilities *caps, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        assert_true(caps->utf8 || (uint8_t)bytes[i] < 0x80);
        assert_true(caps->shifts_columns || bytes[i] != '\'');
        assert_true(caps->tab_width || bytes[i] != '\t');
        assert_true(caps->erases_in_colour || bytes[i] != 'K');
        if (bytes[i] == 'b') {
            const char *start = memrchr(bytes, '\33', i);
            const uint8_t before = (uint8_t)start[-1];
            assert_true(before == ' '    ? caps->repeats_ascii
                        : before >= 0x80 ? caps->repeats_glyphs
                                         : caps->repeats_later);
        }
    }
}

static size_t show(struct rig *rig, const struct picture *picture, size_t instant_bytes)
{
    size_t length = 0;
    const char *bytes = painter_paint(rig->painter, picture, NULL, instant_bytes, &length);
    check_vocabulary(&rig->caps, bytes, length);
    screen_write(&rig->screen, bytes, length);
    return length;
}

// What the terminal makes of each of the picture's colours.
static void learn_colours(enum colour_depth depth, uint32_t seen[PICTURE_COLOURS])
{
    struct rig rig = rig_open(&(struct capabilities){1, 1, .depth = depth}, DISPLAY_AUTO);
    for (int32_t colour = 0; colour < PICTURE_COLOURS; colour++) {
        struct picture picture;
        memset(&picture, colour, sizeof picture);
        show(&rig, &picture, ANY_SPEED);
        seen[colour] = screen_colour_at(&rig.screen, 0, 0, 0, 0);
    }
    rig_close(&rig);
}

static uint32_t surround_of(const struct capabilities *caps, const uint32_t *seen)
{
    return caps->erases_in_colour ? seen[BLACK] : SCREEN_DEFAULT;
}

static uint32_t colour_expected(const struct rig *rig, const struct grid *grid,
                                const uint32_t *seen, int32_t column, int32_t row, int32_t dot)
{
    const struct placement *place = &rig->placement;
    if (rig->presentation.has_caption && row == rig->caps.rows - 1 &&
        column == (rig->caps.columns - 1) / 2)
        return SCREEN_NOT_A_BLOCK;
    column -= place->column;
    row -= place->row;
    if (column < 0 || column >= place->columns || row < 0 || row >= place->rows)
        return surround_of(&rig->caps, seen);
    const cell look = grid->wanted.looks[grid_row(grid, row) + column / grid->column_width];
    const int32_t colour = cell_pattern(look) >> dot & 1 ? cell_ink(look) : cell_paper(look);
    return colour < PICTURE_COLOURS ? seen[colour] : grid->colours->rgb[colour];
}

// The picture is as a new grid has it, and the rest of the window is untouched.
static bool window_is_right(const struct rig *rig, const struct picture *picture,
                            const uint32_t *seen)
{
    static struct colours colours;
    static struct grid grid;
    colours_init(&colours, &rig->caps, !rig->placement.exact && !rig->presentation.low_bandwidth);
    assert_true(grid_open(&grid, &rig->caps, &rig->presentation, &rig->placement, &colours));
    grid_set_picture(&grid, picture, NULL);
    const struct dots dots = glyphs_dots(rig->placement.mode);
    bool right = true;
    for (int32_t row = 0; row < rig->caps.rows; row++)
        for (int32_t column = 0; column < rig->caps.columns; column++)
            for (int32_t dot = 0; dot < dots.across * dots.down; dot++)
                right &= colour_expected(rig, &grid, seen, column, row, dot) ==
                         screen_colour_at(&rig->screen, column, row, dot % dots.across,
                                          dot / dots.across * SCREEN_POINTS_DOWN / dots.down);
    grid_close(&grid);
    return right;
}

static struct capabilities with_any_tricks(struct animation *animation, struct capabilities caps)
{
    bool *const tricks[] = {&caps.repeats_ascii,    &caps.repeats_glyphs, &caps.repeats_later,
                            &caps.erases_in_colour, &caps.shifts_columns, &caps.synchronised,
                            &caps.draws_blocks,     &caps.sets_palette};
    for (size_t i = 0; i < sizeof tricks / sizeof *tricks; i++)
        *tricks[i] = animation_random(animation, 0, 2) > 0;
    caps.tab_width = animation_random(animation, 0, 2) > 0 ? TAB_WIDTH : 0;
    return caps;
}

static size_t any_speed(struct animation *animation)
{
    return animation_random(animation, 0, 1) ? ANY_SPEED
                                             : (size_t)animation_random(animation, 0, 3000);
}

static void half_blocks_read_back_identical(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 24; seed++) {
        struct animation animation = animation_start(seed);
        const struct capabilities caps = with_any_tricks(&animation, capable);
        struct rig rig = rig_open(&caps, DISPLAY_AUTO);
        for (int32_t frame = 0; frame < 10; frame++, animation_advance(&animation)) {
            show(&rig, &animation.picture, any_speed(&animation));
            struct picture seen;
            screen_read_picture(&rig.screen, 0, 0, &seen);
            if (memcmp(&seen, &animation.picture, sizeof seen) != 0)
                fail_msg("seed %u, frame %d", seed, frame);
        }
        rig_close(&rig);
    }
}

static struct capabilities any_window(struct animation *animation)
{
    static const int32_t widths[] = {1, 2, 3, 9, 40, 64, 80, 127, 128, 129, 130, 141};
    static const int32_t heights[] = {1, 2, 3, 7, 24, 33, 44, 63, 64, 64, 65, 69};
    struct capabilities caps = {.utf8 = animation_random(animation, 0, 5) > 0};
    caps.columns = widths[animation_random(animation, 0, sizeof widths / sizeof *widths - 1)];
    caps.rows = heights[animation_random(animation, 0, sizeof heights / sizeof *heights - 1)];
    caps.depth = (enum colour_depth)animation_random(animation, COLOURS_16, COLOURS_24_BIT);
    caps.quadrants = animation_random(animation, 0, 1);
    caps.sextants = animation_random(animation, 0, 2) == 0;
    caps.octants = animation_random(animation, 0, 3) == 0;
    caps = with_any_tricks(animation, caps);
    caps.sets_palette &= caps.depth == COLOURS_24_BIT;
    return caps;
}

static void any_window_reads_back_right(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct animation animation = animation_start(seed);
        const struct capabilities caps = any_window(&animation);
        uint32_t seen[PICTURE_COLOURS];
        learn_colours(caps.depth, seen);
        struct presentation presentation = {.hides_lettering = true};
        presentation.has_caption = caps.rows > 1 && animation_random(&animation, 0, 1);
        presentation.is_zoomed = animation_random(&animation, 0, 4) == 0;
        presentation.low_bandwidth = animation_random(&animation, 0, 3) == 0;
        struct rig rig = rig_present(&caps, presentation);
        for (int32_t frame = 0; frame < 8; frame++, animation_advance(&animation)) {
            if (frame % 5 == 0 && presentation.has_caption)
                write_text(&rig.screen, painter_caption(rig.painter, "h"));
            show(&rig, &animation.picture, any_speed(&animation));
            if (!window_is_right(&rig, &animation.picture, seen))
                fail_msg("seed %u, frame %d", seed, frame);
        }
        rig_close(&rig);
    }
}

static bool is_enlarged(const struct rig *rig, const struct picture *picture, int32_t scale)
{
    const struct placement *place = &rig->placement;
    bool right = true;
    for (int32_t y = 0; y < scale * PICTURE_SIZE; y++)
        for (int32_t column = 0; column < rig->caps.columns; column++) {
            const int32_t x = column - place->column;
            const bool inside = x >= 0 && x < scale * PICTURE_SIZE;
            right &= screen_colour_at(&rig->screen, column, place->row + y / 2, 0,
                                      y % 2 * SCREEN_POINTS_DOWN / 2) ==
                     (inside ? picture_palette[picture->pixels[y / scale][x / scale]]
                             : surround_of(&rig->caps, picture_palette));
        }
    return right;
}

static void a_large_window_shows_each_pixel_enlarged(void **state)
{
    (void)state;
    static const struct {
        enum display_mode mode;
        int32_t scale, margin;
    } cases[] = {{DISPLAY_AUTO, 2, 0}, {DISPLAY_AUTO, 2, 5}, {DISPLAY_AUTO, 3, 0},
                 {DISPLAY_AUTO, 3, 2}, {DISPLAY_AUTO, 4, 1}, {DISPLAY_QUADRANTS, 2, 6},
                 {DISPLAY_ASCII, 2, 3}};
    for (uint32_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct animation animation = animation_start(i);
        struct capabilities caps = with_any_tricks(&animation, capable);
        caps.columns = cases[i].scale * PICTURE_SIZE + cases[i].margin;
        caps.rows = caps.columns / 2;
        struct rig rig = rig_open(&caps, cases[i].mode);
        for (int32_t frame = 0; frame < 5; frame++, animation_advance(&animation)) {
            show(&rig, &animation.picture, any_speed(&animation));
            if (!is_enlarged(&rig, &animation.picture, cases[i].scale))
                fail_msg("case %u, frame %d", i, frame);
        }
        rig_close(&rig);
    }
}

static void a_still_picture_sends_nothing(void **state)
{
    (void)state;
    const struct animation animation = animation_start(1);
    struct rig rig = rig_open(&capable, DISPLAY_AUTO);
    assert_true(show(&rig, &animation.picture, ANY_SPEED) > 0);
    assert_int_equal(show(&rig, &animation.picture, 0), 0);
    rig_close(&rig);
}

static struct picture noise_seen_from(int32_t left, int32_t top)
{
    struct animation animation = animation_start(0);
    struct picture picture;
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            picture.pixels[(y - top) & (PICTURE_SIZE - 1)][(x - left) & (PICTURE_SIZE - 1)] =
                (uint8_t)animation_random(&animation, 0, 3);
    return picture;
}

static void a_scroll_costs_little_more_than_its_new_edge(void **state)
{
    (void)state;
    static const int32_t moves[][2] = {{1, 0}, {-3, 0}, {0, 2}, {0, -4}, {2, -2}};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        struct rig rig = rig_open(
            &(struct capabilities){140, 70, .depth = COLOURS_24_BIT, .utf8 = true}, DISPLAY_AUTO);
        struct picture picture = noise_seen_from(0, 0);
        const size_t whole = show(&rig, &picture, ANY_SPEED);
        picture = noise_seen_from(moves[i][0], moves[i][1]);
        assert_in_range(show(&rig, &picture, ANY_SPEED), 1, whole / 16);
        rig_close(&rig);
    }
}

// How many rows are neither as they were nor finished, half way through a cut.
static int32_t rows_in_progress(bool synchronised)
{
    struct capabilities caps = capable;
    caps.synchronised = synchronised;
    struct rig rig = rig_open(&caps, DISPLAY_AUTO);
    const struct picture before = noise_seen_from(0, 0);
    const struct picture after = noise_seen_from(50, 51);
    show(&rig, &before, ANY_SPEED);
    size_t length = 0;
    const char *bytes = painter_paint(rig.painter, &after, NULL, 1000, &length);
    screen_write(&rig.screen, bytes, length * 9 / 16);
    struct picture seen;
    screen_read_picture(&rig.screen, 0, 0, &seen);
    rig_close(&rig);
    int32_t count = 0;
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        count += memcmp(seen.pixels[y], before.pixels[y], PICTURE_SIZE) != 0 &&
                 memcmp(seen.pixels[y], after.pixels[y], PICTURE_SIZE) != 0;
    return count;
}

static void a_slow_frame_arrives_band_by_band(void **state)
{
    (void)state;
    assert_in_range(rows_in_progress(false), 1, PICTURE_SIZE / 6);
    assert_in_range(rows_in_progress(true), PICTURE_SIZE / 2, PICTURE_SIZE);
}

static void colours_stay_distinct(void **state)
{
    (void)state;
    for (enum colour_depth depth = COLOURS_16; depth <= COLOURS_24_BIT; depth++) {
        uint32_t seen[PICTURE_COLOURS];
        learn_colours(depth, seen);
        for (int32_t one = 0; one < PICTURE_COLOURS; one++) {
            if (depth == COLOURS_24_BIT)
                assert_int_equal(seen[one], picture_palette[one]);
            else if (depth == COLOURS_256)
                assert_in_range(seen[one], SCREEN_INDEXED + 16, SCREEN_INDEXED + 255);
            else
                assert_in_range(seen[one], SCREEN_INDEXED, SCREEN_INDEXED + 15);
            for (int32_t other = 0; other < one && (depth != COLOURS_16 || one < 16); other++)
                assert_int_not_equal(seen[one], seen[other]);
        }
    }
}

// A font's block leaves a sliver of the paper showing.
static void a_flat_area_has_no_seams_in_a_font(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 6; seed++) {
        struct animation animation = animation_start(seed);
        struct capabilities caps = capable;
        caps.quadrants = true;
        caps.rows = seed % 2 ? 64 : 24;
        struct rig rig = rig_open(&caps, DISPLAY_AUTO);
        for (int32_t frame = 0; frame < 6; frame++, animation_advance(&animation)) {
            show(&rig, &animation.picture, ANY_SPEED);
            assert_false(screen_find(&rig.screen, "█").is_seen);
        }
        for (int32_t y = 0; y < PICTURE_SIZE; y++)
            memset(animation.picture.pixels[y], y < 67 ? BLACK : WHITE, PICTURE_SIZE);
        show(&rig, &animation.picture, ANY_SPEED);
        assert_true(screen_find(&rig.screen, "▄").is_seen);
        assert_false(screen_find(&rig.screen, "▀").is_seen); // black on white
        rig_close(&rig);
    }
}

static void a_palette_saves_bytes_and_leaves_the_ordinary_colours_alone(void **state)
{
    (void)state;
    const struct animation animation = animation_start(3);
    struct capabilities caps = capable;
    caps.sets_palette = true;
    struct rig direct = rig_open(&capable, DISPLAY_AUTO), indexed = rig_open(&caps, DISPLAY_AUTO);
    assert_true(show(&indexed, &animation.picture, ANY_SPEED) <
                show(&direct, &animation.picture, ANY_SPEED));
    for (int32_t entry = 0; entry < 16; entry++)
        assert_int_equal(indexed.screen.palette[entry], 0);
    rig_close(&direct);
    rig_close(&indexed);
}

static void tabs_save_bytes(void **state)
{
    (void)state;
    const struct picture picture = noise_seen_from(0, 0);
    struct capabilities caps = capable;
    caps.tab_width = 0;
    struct rig with = rig_open(&capable, DISPLAY_AUTO), without = rig_open(&caps, DISPLAY_AUTO);
    assert_true(show(&with, &picture, ANY_SPEED) < show(&without, &picture, ANY_SPEED));
    rig_close(&with);
    rig_close(&without);
}

static struct rig small_rig(int32_t rows, enum display_mode mode)
{
    return rig_open(&(struct capabilities){2 * rows, rows, .depth = COLOURS_24_BIT, .utf8 = true},
                    mode);
}

// The sum of the green at every point of the window.
static int32_t total_green(const struct rig *rig)
{
    int32_t total = 0;
    for (int32_t y = 0; y < rig->caps.rows * SCREEN_POINTS_DOWN; y++)
        for (int32_t x = 0; x < rig->caps.columns * SCREEN_POINTS_ACROSS; x++)
            total += (uint8_t)(screen_colour_at(&rig->screen, x / SCREEN_POINTS_ACROSS,
                                                y / SCREEN_POINTS_DOWN, x % SCREEN_POINTS_ACROSS,
                                                y % SCREEN_POINTS_DOWN) >>
                               8);
    return total;
}

static void a_small_sprite_keeps_its_weight_as_it_moves(void **state)
{
    (void)state;
    for (int32_t size = 1; size <= 3; size++)
        for (int32_t ground = BLACK; ground <= WHITE; ground += WHITE) {
            struct rig rig = small_rig(24, DISPLAY_QUADRANTS);
            struct picture picture;
            memset(&picture, ground, sizeof picture);
            show(&rig, &picture, ANY_SPEED);
            const int32_t plain = total_green(&rig);
            int32_t least = INT32_MAX, most = 0;
            for (int32_t step = 0; step < 32; step++) {
                memset(&picture, ground, sizeof picture);
                for (int32_t y = 0; y < size; y++)
                    memset(&picture.pixels[40 + step / 2 + y][40 + step], WHITE - ground,
                           (size_t)size);
                show(&rig, &picture, ANY_SPEED);
                least = lesser(least, abs(total_green(&rig) - plain));
                most = greater(most, abs(total_green(&rig) - plain));
            }
            assert_in_range(most, 1, size == 1 ? 4 * least : 3 * least / 2);
            rig_close(&rig);
        }
}

static void a_dither_becomes_one_colour(void **state)
{
    (void)state;
    static const uint16_t patterns[] = {0x5a5a, 0x0f0f, 0x5555, 0x0a0a, 0x8020, 0x0001, 0x1248};
    for (int32_t rows = 19; rows < 64; rows += 13)
        for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
            struct rig rig = small_rig(rows, rows % 2 ? DISPLAY_QUADRANTS : DISPLAY_SEXTANTS);
            struct picture picture;
            for (int32_t y = 0; y < PICTURE_SIZE; y++)
                for (int32_t x = 0; x < PICTURE_SIZE; x++)
                    picture.pixels[y][x] = patterns[i] >> (y % 4 * 4 + x % 4) & 1 ? WHITE : RED;
            show(&rig, &picture, ANY_SPEED);
            const uint32_t first = screen_colour_at(&rig.screen, 0, 0, 0, 0);
            assert_int_not_equal(first, picture_palette[WHITE]);
            for (int32_t row = 0; row < rows; row++)
                for (int32_t column = 0; column < 2 * rows; column++)
                    assert_int_equal(
                        screen_colour_at(&rig.screen, column, row, column % 2, row % 12), first);
            rig_close(&rig);
        }
}

static void octants_give_each_pixel_a_dot_in_32_rows(void **state)
{
    (void)state;
    struct rig rig = small_rig(32, DISPLAY_OCTANTS);
    struct picture picture = {0};
    for (int32_t pattern = 0; pattern < 256; pattern++)
        for (int32_t dot = 0; dot < 8; dot++)
            picture.pixels[pattern / 16 * 8 + dot / 2][pattern % 16 * 8 + dot % 2] =
                pattern >> dot & 1 ? WHITE : BLACK;
    show(&rig, &picture, ANY_SPEED);
    int32_t wrong = 0;
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            wrong += screen_colour_at(&rig.screen, x / 2, y / 4, x % 2, y % 4 * 3) !=
                     picture_palette[picture.pixels[y][x]];
    assert_int_equal(wrong, 0);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_blocks_read_back_identical),
        cmocka_unit_test(any_window_reads_back_right),
        cmocka_unit_test(a_large_window_shows_each_pixel_enlarged),
        cmocka_unit_test(a_still_picture_sends_nothing),
        cmocka_unit_test(a_scroll_costs_little_more_than_its_new_edge),
        cmocka_unit_test(a_slow_frame_arrives_band_by_band),
        cmocka_unit_test(colours_stay_distinct),
        cmocka_unit_test(a_flat_area_has_no_seams_in_a_font),
        cmocka_unit_test(a_palette_saves_bytes_and_leaves_the_ordinary_colours_alone),
        cmocka_unit_test(tabs_save_bytes),
        cmocka_unit_test(a_small_sprite_keeps_its_weight_as_it_moves),
        cmocka_unit_test(a_dither_becomes_one_colour),
        cmocka_unit_test(octants_give_each_pixel_a_dot_in_32_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
