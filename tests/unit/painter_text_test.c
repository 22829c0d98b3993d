// Plays films through the painter into libvterm, and reads them back.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "support/film.h"
#include "support/screen.h"
#include "terminal/picture/scene.h"

enum { ANY_SPEED = INT32_MAX, WHITE = 7, RED = 8 };

static const struct canvas capable = {.columns = 128,
                                      .rows = 64,
                                      .depth = COLOURS_24_BIT,
                                      .utf8 = true,
                                      .repeats_ascii = true,
                                      .repeats_glyphs = true,
                                      .repeats_later = true,
                                      .erases_in_colour = true,
                                      .shifts_columns = true};

struct rig {
    struct canvas canvas;
    struct painter *painter;
    struct placement placement;
    struct screen screen;
};

static void write_text(struct screen *screen, const char *text)
{
    screen_write(screen, text, strlen(text));
}

static struct rig rig_open(const struct canvas *canvas, enum display_mode mode)
{
    struct rig rig = {.canvas = *canvas,
                      .painter = painter_new(canvas, mode),
                      .screen = screen_open(canvas->columns, canvas->rows)};
    assert_non_null(rig.painter);
    rig.placement = painter_placement(rig.painter);
    write_text(&rig.screen, "\33[?7l");
    return rig;
}

static void rig_close(struct rig *rig)
{
    painter_free(rig->painter);
    screen_close(&rig->screen);
}

// libvterm would understand these whatever the canvas says.
static void check_vocabulary(const struct canvas *canvas, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        assert_true(canvas->utf8 || (uint8_t)bytes[i] < 0x80);
        assert_true(canvas->shifts_columns || bytes[i] != '\'');
        assert_true(canvas->erases_in_colour || bytes[i] != 'K');
        if (bytes[i] == 'b') {
            const char *start = memrchr(bytes, '\33', i);
            const uint8_t before = (uint8_t)start[-1];
            assert_true(before == ' '    ? canvas->repeats_ascii
                        : before >= 0x80 ? canvas->repeats_glyphs
                                         : canvas->repeats_later);
        }
    }
}

static size_t show(struct rig *rig, const struct picture *picture, size_t bytes_at_a_glance)
{
    size_t length = 0;
    const char *bytes = painter_paint(rig->painter, picture, bytes_at_a_glance, &length);
    check_vocabulary(&rig->canvas, bytes, length);
    screen_write(&rig->screen, bytes, length);
    return length;
}

// What the terminal makes of each of the picture's colours.
static void learn_colours(enum colour_depth depth, uint32_t seen[PICTURE_COLOURS])
{
    struct rig rig = rig_open(&(struct canvas){1, 1, .depth = depth}, DISPLAY_AUTO);
    for (int32_t colour = 0; colour < PICTURE_COLOURS; colour++) {
        struct picture picture;
        memset(&picture, colour, sizeof picture);
        show(&rig, &picture, ANY_SPEED);
        seen[colour] = screen_colour_at(&rig.screen, 0, 0, 0, 0);
    }
    rig_close(&rig);
}

static bool has_hint(const struct rig *rig)
{
    return rig->placement.row + rig->placement.rows < rig->canvas.rows;
}

static void write_hint(struct rig *rig)
{
    write_text(&rig->screen, "\33[m\33[999Hh\33[1;4;7;32;45m");
    painter_forget_cursor(rig->painter);
}

static uint32_t colour_expected(const struct rig *rig, const struct scene *scene,
                                const uint32_t *seen, int32_t column, int32_t row, int32_t dot)
{
    const struct placement *place = &rig->placement;
    if (has_hint(rig) && row == rig->canvas.rows - 1 && column == 0)
        return SCREEN_NOT_A_BLOCK;
    column -= place->column;
    row -= place->row;
    if (column < 0 || column >= place->columns || row < 0 || row >= place->rows)
        return SCREEN_DEFAULT;
    const cell look = scene->wanted.looks[scene_row(scene, row) + column / scene->column_width];
    return seen[cell_pattern(look) >> dot & 1 ? cell_other(look) : cell_base(look)];
}

// The picture is as a new scene has it, and the rest of the window is untouched.
static bool window_is_right(const struct rig *rig, const struct picture *picture,
                            const uint32_t *seen)
{
    struct scene scene;
    assert_true(scene_open(&scene, &rig->canvas, &rig->placement));
    scene_set_picture(&scene, picture);
    const struct dots dots = scene.mosaic.dots;
    bool right = true;
    for (int32_t row = 0; row < rig->canvas.rows; row++)
        for (int32_t column = 0; column < rig->canvas.columns; column++)
            for (int32_t dot = 0; dot < dots.across * dots.down; dot++)
                right &= colour_expected(rig, &scene, seen, column, row, dot) ==
                         screen_colour_at(&rig->screen, column, row, dot % dots.across,
                                          dot / dots.across * SCREEN_POINTS_DOWN / dots.down);
    scene_close(&scene);
    return right;
}

static struct canvas with_any_tricks(struct film *film, struct canvas canvas)
{
    bool *const tricks[] = {&canvas.repeats_ascii,    &canvas.repeats_glyphs, &canvas.repeats_later,
                            &canvas.erases_in_colour, &canvas.shifts_columns, &canvas.synchronised};
    for (size_t i = 0; i < sizeof tricks / sizeof *tricks; i++)
        *tricks[i] = film_random(film, 0, 2) > 0;
    return canvas;
}

static size_t any_speed(struct film *film)
{
    return film_random(film, 0, 1) ? ANY_SPEED : (size_t)film_random(film, 0, 3000);
}

static void half_blocks_read_back_identical(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 24; seed++) {
        struct film film = film_start(seed);
        const struct canvas canvas = with_any_tricks(&film, capable);
        struct rig rig = rig_open(&canvas, DISPLAY_AUTO);
        for (int32_t frame = 0; frame < 10; frame++, film_advance(&film)) {
            show(&rig, &film.picture, any_speed(&film));
            struct picture seen;
            screen_read_picture(&rig.screen, 0, 0, &seen);
            if (memcmp(&seen, &film.picture, sizeof seen) != 0)
                fail_msg("seed %u, frame %d", seed, frame);
        }
        rig_close(&rig);
    }
}

static struct canvas any_window(struct film *film)
{
    static const int32_t widths[] = {1, 2, 3, 9, 40, 64, 80, 127, 128, 129, 130, 141};
    static const int32_t heights[] = {1, 2, 3, 7, 24, 33, 44, 63, 64, 64, 65, 69};
    struct canvas canvas = {.utf8 = film_random(film, 0, 5) > 0};
    canvas.columns = widths[film_random(film, 0, sizeof widths / sizeof *widths - 1)];
    canvas.rows = heights[film_random(film, 0, sizeof heights / sizeof *heights - 1)];
    canvas.depth = (enum colour_depth)film_random(film, COLOURS_16, COLOURS_24_BIT);
    canvas.quadrants = film_random(film, 0, 1);
    canvas.sextants = film_random(film, 0, 2) == 0;
    return with_any_tricks(film, canvas);
}

static void any_window_reads_back_right(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct film film = film_start(seed);
        const struct canvas canvas = any_window(&film);
        uint32_t seen[PICTURE_COLOURS];
        learn_colours(canvas.depth, seen);
        struct rig rig = rig_open(&canvas, DISPLAY_AUTO);
        for (int32_t frame = 0; frame < 8; frame++, film_advance(&film)) {
            if (frame % 5 == 0 && has_hint(&rig))
                write_hint(&rig);
            show(&rig, &film.picture, any_speed(&film));
            if (!window_is_right(&rig, &film.picture, seen))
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
        for (int32_t column = 0; column < rig->canvas.columns; column++) {
            const int32_t x = column - place->column;
            const bool inside = x >= 0 && x < scale * PICTURE_SIZE;
            right &=
                screen_colour_at(&rig->screen, column, place->row + y / 2, 0,
                                 y % 2 * SCREEN_POINTS_DOWN / 2) ==
                (inside ? picture_palette[picture->pixels[y / scale][x / scale]] : SCREEN_DEFAULT);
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
        struct film film = film_start(i);
        struct canvas canvas = with_any_tricks(&film, capable);
        canvas.columns = cases[i].scale * PICTURE_SIZE + cases[i].margin;
        canvas.rows = canvas.columns / 2;
        struct rig rig = rig_open(&canvas, cases[i].mode);
        for (int32_t frame = 0; frame < 5; frame++, film_advance(&film)) {
            show(&rig, &film.picture, any_speed(&film));
            if (!is_enlarged(&rig, &film.picture, cases[i].scale))
                fail_msg("case %u, frame %d", i, frame);
        }
        rig_close(&rig);
    }
}

static void a_still_picture_sends_nothing(void **state)
{
    (void)state;
    const struct film film = film_start(1);
    struct rig rig = rig_open(&capable, DISPLAY_AUTO);
    assert_true(show(&rig, &film.picture, ANY_SPEED) > 0);
    painter_forget_cursor(rig.painter);
    assert_int_equal(show(&rig, &film.picture, 0), 0);
    rig_close(&rig);
}

static struct picture noise_seen_from(int32_t left, int32_t top)
{
    struct film film = film_start(0);
    struct picture picture;
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            picture.pixels[(y - top) & (PICTURE_SIZE - 1)][(x - left) & (PICTURE_SIZE - 1)] =
                (uint8_t)film_random(&film, 0, 3);
    return picture;
}

static void a_scroll_costs_little_more_than_its_new_edge(void **state)
{
    (void)state;
    static const int32_t moves[][2] = {{1, 0}, {-3, 0}, {0, 2}, {0, -4}, {2, -2}};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        struct rig rig = rig_open(&(struct canvas){140, 70, .depth = COLOURS_24_BIT, .utf8 = true},
                                  DISPLAY_AUTO);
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
    struct canvas canvas = capable;
    canvas.synchronised = synchronised;
    struct rig rig = rig_open(&canvas, DISPLAY_AUTO);
    const struct picture before = noise_seen_from(0, 0);
    const struct picture after = noise_seen_from(50, 51);
    show(&rig, &before, ANY_SPEED);
    size_t length = 0;
    const char *bytes = painter_paint(rig.painter, &after, 1000, &length);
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

static void thin_lines_survive_a_small_window(void **state)
{
    (void)state;
    struct rig rig =
        rig_open(&(struct canvas){80, 24, .depth = COLOURS_24_BIT, .utf8 = true}, DISPLAY_AUTO);
    const struct placement place = rig.placement;
    for (int32_t at = 1; at < PICTURE_SIZE - 1; at++) {
        struct picture picture;
        memset(&picture, WHITE, sizeof picture);
        for (int32_t along = PICTURE_SIZE / 8; along < PICTURE_SIZE; along++)
            picture.pixels[at][along] = picture.pixels[along][at] = RED;
        show(&rig, &picture, ANY_SPEED);
        int32_t across = 0;
        int32_t down = 0;
        const int32_t cut = at < PICTURE_SIZE / 2 ? place.columns - 2 : place.columns / 4;
        for (int32_t dot = 0; dot < place.columns; dot++) {
            across += screen_colour_at(&rig.screen, place.column + dot, cut / 2, 0, 0) ==
                      picture_palette[RED];
            down += screen_colour_at(&rig.screen, place.column + cut, dot / 2, 0, dot % 2 * 3) ==
                    picture_palette[RED];
        }
        assert_int_equal(across, 1);
        assert_int_equal(down, 1);
    }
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
        cmocka_unit_test(thin_lines_survive_a_small_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
