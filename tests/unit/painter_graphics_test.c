// Plays animations through the painter as kitty graphics and as sixels, and decodes them.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#include "support/animation.h"
#include "support/image_screen.h"

static bool is_near(uint32_t seen, uint32_t rgb, int32_t tolerance)
{
    bool near = seen >> 24 == UINT8_MAX;
    for (int32_t shift = 0; shift < 24; shift += 8)
        near &= abs((uint8_t)(seen >> shift) - (uint8_t)(rgb >> shift)) <= tolerance;
    return near;
}

static bool shows(const struct image_screen *screen, struct placement place,
                  const struct picture *picture)
{
    const int32_t scale = place.width_px / PICTURE_SIZE;
    const int32_t left = place.column * screen->caps.cell_width_px;
    const int32_t top = place.row * screen->caps.cell_height_px;
    const uint32_t *seen = screen->pixels;
    bool right = true;
    for (int32_t y = -top; y < screen->height - top; y++)
        for (int32_t x = -left; x < screen->width - left; x++, seen++)
            if (x < 0 || y < 0 || x >= place.width_px || y >= place.height_px)
                right &= *seen == 0;
            else
                right &= is_near(*seen, picture_palette[picture->pixels[y / scale][x / scale]],
                                 place.mode == DISPLAY_SIXEL);
    return right;
}

static size_t show(struct painter *painter, struct image_screen *screen,
                   const struct picture *picture)
{
    size_t length = 0;
    const char *bytes = painter_paint(painter, picture, NULL, 0, &length);
    image_screen_write(screen, bytes, length);
    return length;
}

static void play(enum display_mode mode, int32_t scale, int32_t frames, bool stacks)
{
    struct animation animation = animation_start((uint32_t)(scale + frames));
    struct capabilities caps = {.stacks_images = stacks, .layers_sixels = stacks};
    caps.cell_width_px = animation_random(&animation, 5, 12);
    caps.cell_height_px = animation_random(&animation, 9, 25);
    caps.columns = scale * PICTURE_SIZE / caps.cell_width_px + animation_random(&animation, 1, 6);
    caps.rows = scale * PICTURE_SIZE / caps.cell_height_px + animation_random(&animation, 2, 4);
    struct painter *painter = painter_new(&caps, &(struct presentation){.mode = mode});
    const struct placement place = painter_placement(painter);
    assert_int_equal(place.width_px, scale * PICTURE_SIZE);

    struct image_screen screen = image_screen_open(&caps);
    for (int32_t frame = 0; frame < frames; frame++, animation_advance(&animation)) {
        show(painter, &screen, &animation.picture);
        if (!shows(&screen, place, &animation.picture))
            fail_msg("scale %d, frame %d", scale, frame);
        assert_int_equal(show(painter, &screen, &animation.picture), 0);
    }
    image_screen_write(&screen, painter_remove_images(painter),
                       strlen(painter_remove_images(painter)));
    assert_int_equal(screen.image_count, 0);
    image_screen_close(&screen);
    painter_free(painter);
}

static int32_t frames_at(int32_t scale)
{
    return 3 + 120 / (scale * scale);
}

static void kitty_graphics_decode_identical(void **state)
{
    (void)state;
    for (int32_t scale = 1; scale <= 8; scale++) {
        play(DISPLAY_KITTY, scale, frames_at(scale), true);
        play(DISPLAY_KITTY, scale, 4, false);
    }
}

static void sixels_decode_to_the_nearest_percent(void **state)
{
    (void)state;
    for (int32_t scale = 1; scale <= 7; scale++) {
        play(DISPLAY_SIXEL, scale, frames_at(scale), false);
        play(DISPLAY_SIXEL, scale, frames_at(scale) + 1, true);
    }
}

static void noise_fits_and_then_a_speck_costs_little(void **state)
{
    (void)state;
    for (enum display_mode mode = DISPLAY_KITTY; mode <= DISPLAY_SIXEL; mode++) {
        const struct capabilities caps = {
            110, 56, .cell_width_px = 10, 20, .stacks_images = true, .layers_sixels = true};
        struct animation animation = animation_start(0);
        for (int32_t y = 0; y < PICTURE_SIZE; y++)
            for (int32_t x = 0; x < PICTURE_SIZE; x++)
                animation.picture.pixels[y][x] =
                    (uint8_t)animation_random(&animation, 0, PICTURE_COLOURS - 1);
        struct painter *painter = painter_new(&caps, &(struct presentation){.mode = mode});
        struct image_screen screen = image_screen_open(&caps);
        show(painter, &screen, &animation.picture);
        animation.picture.pixels[70][30] ^= 1;
        assert_in_range(show(painter, &screen, &animation.picture), 1, 200);
        assert_true(shows(&screen, painter_placement(painter), &animation.picture));
        image_screen_close(&screen);
        painter_free(painter);
    }
}

static void through_tmux_an_image_is_shown_by_placeholders(void **state)
{
    (void)state;
    const struct capabilities caps = {
        20, 10, .cell_width_px = 10, 20, .tmux_image = 200, .kitty_graphics = true};
    struct painter *painter = painter_new(&caps, &(struct presentation){0});
    struct animation animation = animation_start(1);
    for (int32_t frame = 0; frame < 2; frame++, animation.picture.pixels[0][0] ^= 1) {
        size_t length;
        const char *bytes = painter_paint(painter, &animation.picture, NULL, 0, &length);
        char *text = strndup(bytes, length);
        assert_non_null(strstr(text, "\33Ptmux;\33\33_Ga=T,f=100,C=1,q=2,i=200,U=1,c=13,r=7"));
        for (const char *at = text; (at = strstr(at, "\33_G")); at++)
            assert_memory_equal(at - strlen("tmux;\33"), "tmux;\33", strlen("tmux;\33"));
        assert_int_equal(strstr(text, "\33[38;5;200m\33[2;4H\U0010EEEE\u0305\U0010EEEE") != NULL,
                         frame == 0);
        assert_int_equal(strstr(text, "\33[8;4H\U0010EEEE\u033e") != NULL, frame == 0);
        free(text);
    }
    assert_string_equal(painter_remove_images(painter),
                        "\33Ptmux;\33\33_Ga=d,d=I,q=2,i=200\33\33\\\33\\");
    painter_free(painter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kitty_graphics_decode_identical),
        cmocka_unit_test(sixels_decode_to_the_nearest_percent),
        cmocka_unit_test(through_tmux_an_image_is_shown_by_placeholders),
        cmocka_unit_test(noise_fits_and_then_a_speck_costs_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
