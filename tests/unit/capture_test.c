// Screenshots and GIFs from the real command, read back with libpng and giflib.
#include <gif_lib.h>
#include <png.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#include "host/files.h"
#include "support/desk.h"

#define PAUSE "\33[17~"
#define GIF "\33[20~"
#define LABEL "\16"
#define SCREENSHOT "\33OR"

// A red pixel on a blue ground moves a step in each frame, but the first 10.
#define WALKER "n=-10 function _draw() n+=1 cls(1) pset(max(n),5,8) printh(n) "

enum { RED = 8, BLUE = 1, ROW = 5 };

static struct path in_data_folder(const struct stage *stage, const char *name)
{
    return path_format("%s/.local/share/tp8/%s", stage->folder, name);
}

static void assert_png(const char *path, uint32_t scale, uint32_t walker_x)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_int_equal(image.width, PICTURE_SIZE * scale);
    image.format = PNG_FORMAT_RGB;
    uint8_t(*pixels)[3] = malloc(PNG_IMAGE_SIZE(image));
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    for (uint32_t x = 0; x < image.width; x++) {
        const uint8_t *rgb = pixels[ROW * scale * image.width + x];
        assert_int_equal(rgb[0] << 16 | rgb[1] << 8 | rgb[2],
                         picture_palette[x / scale == walker_x ? RED : BLUE]);
    }
    free(pixels);
}

// Lays one image of a GIF over the walker's row.
static void update_row(const SavedImage *image, int scale, uint8_t row[PICTURE_SIZE])
{
    const GifImageDesc *box = &image->ImageDesc;
    const int y = ROW * scale - box->Top;
    for (int x = 0; y >= 0 && y < box->Height && x < box->Width; x++)
        row[(box->Left + x) / scale] = image->RasterBits[y * box->Width + x];
}

struct walk {
    int scale, first_x, step, images, hundredths;
};

static void assert_gif(const char *path, struct walk walk)
{
    GifFileType *file = DGifOpenFileName(path, NULL);
    assert_non_null(file);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    assert_int_equal(file->SWidth, PICTURE_SIZE * walk.scale);
    assert_int_equal(file->ImageCount, walk.images);
    assert_int_equal(file->SColorMap->Colors[RED].Blue, picture_palette[RED] & 0xff);
    uint8_t row[PICTURE_SIZE] = {0};
    int hundredths = 0;
    for (int i = 0; i < file->ImageCount; i++) {
        GraphicsControlBlock timing;
        assert_int_equal(DGifSavedExtensionToGCB(file, i, &timing), GIF_OK);
        hundredths += timing.DelayTime;
        update_row(&file->SavedImages[i], walk.scale, row);
        for (int x = 0; x < PICTURE_SIZE; x++)
            assert_int_equal(row[x], x == walk.first_x + i * walk.step ? RED : BLUE);
    }
    assert_int_equal(hundredths, walk.hundredths);
    DGifCloseFile(file, NULL);
}

static struct stage *run_headless(const char *code, const char *frames, const char *option)
{
    const char *options[] = {"--headless", "--frames", frames, option, NULL};
    struct stage *stage = stage_start((struct scene){.code = code, .options = options});
    assert_int_equal(stage_await_status(stage), 0);
    return stage;
}

static void options_write_the_last_frame_and_the_whole_run(void **state)
{
    (void)state;
    stage_finish(run_headless(WALKER "end", "60", "--screenshot=out.png"));
    assert_png("out.png", 3, 50);

    stage_finish(run_headless(WALKER "end", "60", "--gif=out.gif"));
    assert_gif("out.gif", (struct walk){2, 0, 1, 51, 200});
    stage_finish(run_headless(WALKER "end function _update60() end", "60", "--gif=out.gif"));
    assert_gif("out.gif", (struct walk){2, 0, 2, 26, 100});
}

static void a_cart_saves_its_own_video(void **state)
{
    (void)state;
    struct stage *stage = run_headless(
        WALKER "if (n==20) extcmd('rec')\n if (n==50) extcmd('video',1)\n end", "70", NULL);
    assert_gif(in_data_folder(stage, "files/cart/cart_0.gif").text,
               (struct walk){1, 20, 1, 30, 100});
    stage_finish(stage);

    stage = run_headless(WALKER "if (n==21) extcmd('video')\n end", "40", NULL);
    assert_gif(in_data_folder(stage, "files/cart/cart_0.gif").text,
               (struct walk){2, 0, 1, 21, 100});
    stage_finish(stage);
}

static void keys_never_overwrite_a_file(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){.code = WALKER "if (n==20) stop()\n end"});
    const struct path taken = in_data_folder(stage, "captures/cart_0.png");
    struct problem problem;
    assert_true(file_make_folders(taken.text, &problem));
    assert_true(file_replace(taken.text, "mine", 4, &problem));
    stage_await_text(stage, &stage->printed, "20\n");
    stage_type(stage, PAUSE SCREENSHOT);
    STAGE_AWAIT(stage, stage_shows_text(stage, "cart_1.png"));
    stage_type(stage, GIF);
    STAGE_AWAIT(stage, stage_shows_text(stage, "cart_0.gif"));

    assert_png(in_data_folder(stage, "captures/cart_1.png").text, 3, 20);
    GifFileType *gif = DGifOpenFileName(in_data_folder(stage, "captures/cart_0.gif").text, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(gif->ImageCount, 21);
    DGifCloseFile(gif, NULL);
    struct file_contents file;
    assert_true(file_read(taken.text, &file, &problem));
    assert_int_equal(file.size, 4);
    file_contents_free(&file);
    stage_finish(stage);
}

static void keys_follow_the_options(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        .code = WALKER "if (n==40) stop()\n end",
        .options = (const char *[]){"-gif_len=1", "-gif_scale=1", "-screenshot_scale=2", NULL},
    });
    stage_await_text(stage, &stage->printed, "40\n");
    stage_type(stage, PAUSE SCREENSHOT GIF);
    STAGE_AWAIT(stage, stage_shows_text(stage, "cart_0.gif"));
    assert_png(in_data_folder(stage, "captures/cart_0.png").text, 2, 40);
    GifFileType *gif = DGifOpenFileName(in_data_folder(stage, "captures/cart_0.gif").text, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(gif->SWidth, PICTURE_SIZE);
    assert_in_range(gif->ImageCount, 1, 30);
    DGifCloseFile(gif, NULL);
    stage_finish(stage);
}

static void a_key_puts_the_label_in_the_cart(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){.code = WALKER "if (n==20) stop()\n end"});
    stage_await_text(stage, &stage->printed, "20\n");
    stage_type(stage, PAUSE LABEL);
    STAGE_AWAIT(stage, stage_shows_text(stage, "Saved the label"));
    struct file_contents file;
    struct problem problem;
    assert_true(file_read(path_format("%s/cart.p8", stage->folder).text, &file, &problem));
    struct cart *cart = cart_read(&file, NULL, &problem);
    assert_non_null(strstr(cart->code, WALKER));
    assert_int_equal(cart->label.pixels[ROW][20], RED);
    assert_int_equal(cart->label.pixels[PICTURE_SIZE - 1][PICTURE_SIZE - 1], BLUE);
    cart_free(cart);
    file_contents_free(&file);
    stage_finish(stage);
}

static void a_guest_saves_nothing(void **state)
{
    (void)state;
    struct stage *stage = stage_start((struct scene){
        .code = WALKER "extcmd('rec') extcmd('video') end",
        .options = (const char *[]){"--kiosk", NULL},
    });
    stage_await_text(stage, &stage->printed, "0\n");
    stage_type(stage, LABEL GIF SCREENSHOT);
    STAGE_AWAIT(stage, stage_shows_text(stage, "Not saved"));
    assert_int_not_equal(access(in_data_folder(stage, "").text, F_OK), 0);
    stage_finish(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(options_write_the_last_frame_and_the_whole_run),
        cmocka_unit_test(a_cart_saves_its_own_video),
        cmocka_unit_test(keys_never_overwrite_a_file),
        cmocka_unit_test(keys_follow_the_options),
        cmocka_unit_test(a_key_puts_the_label_in_the_cart),
        cmocka_unit_test(a_guest_saves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
