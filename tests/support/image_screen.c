// A terminal that understands only cursor addressing, kitty graphics and sixels.
#include "support/image_screen.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_CHUNK = 4096, REGISTERS = 256, STRIP = 6 };

static const uint32_t opaque = 0xff000000;

struct image_screen image_screen_open(const struct capabilities *caps)
{
    struct image_screen screen = {.caps = *caps,
                                  .width = caps->columns * caps->cell_width_px,
                                  .height = caps->rows * caps->cell_height_px};
    screen.pixels = calloc((size_t)screen.width * (size_t)screen.height, sizeof *screen.pixels);
    assert_non_null(screen.pixels);
    return screen;
}

void image_screen_close(struct image_screen *screen)
{
    for (int32_t i = 0; i < screen->image_count; i++)
        free(screen->images[i].rgba);
    free(screen->pixels);
}

static bool take(const char **text, const char *start)
{
    const bool found = strncmp(*text, start, strlen(start)) == 0;
    *text += found ? strlen(start) : 0;
    return found;
}

static int32_t take_number(const char **text, int32_t otherwise)
{
    char *end = NULL;
    const int32_t number = (int32_t)strtol(*text, &end, 10);
    const bool found = end != *text;
    *text = end;
    return found ? number : otherwise;
}

static int32_t take_next_number(const char **text, int32_t otherwise)
{
    return take(text, ";") ? take_number(text, otherwise) : otherwise;
}

static void draw(struct image_screen *screen, const struct placed_image *image)
{
    assert_true(image->left + image->width <= screen->width);
    assert_true(image->top + image->height <= screen->height);
    const uint8_t *rgba = image->rgba;
    for (int32_t y = image->top; y < image->top + image->height; y++)
        for (int32_t x = image->left; x < image->left + image->width; x++, rgba += 4)
            if (rgba[3] == UINT8_MAX)
                screen->pixels[y * screen->width + x] =
                    opaque | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

static void redraw(struct image_screen *screen)
{
    memset(screen->pixels, 0, (size_t)screen->width * (size_t)screen->height * sizeof(uint32_t));
    for (int32_t i = 0; i < screen->image_count; i++)
        draw(screen, &screen->images[i]);
}

static void place(struct image_screen *screen, struct placed_image image)
{
    assert_true(screen->image_count < IMAGE_SCREEN_MAX_IMAGES);
    int32_t at = screen->image_count++;
    for (int32_t i = 0; i < at; i++)
        assert_int_not_equal(screen->images[i].id, image.id);
    for (; at > 0; at--) {
        const struct placed_image *below = &screen->images[at - 1];
        if (below->z < image.z || (below->z == image.z && below->id < image.id))
            break;
        screen->images[at] = *below;
    }
    screen->images[at] = image;
    for (; at < screen->image_count; at++)
        draw(screen, &screen->images[at]);
}

static void delete_images(struct image_screen *screen, int32_t id, int32_t z)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < screen->image_count; i++)
        if (id ? screen->images[i].id == id : screen->images[i].z == z)
            free(screen->images[i].rgba);
        else
            screen->images[kept++] = screen->images[i];
    screen->image_count = kept;
    redraw(screen);
}

// Each key's value is a number or a letter.
static void take_keys(const char **text, int32_t keys[INT8_MAX])
{
    do {
        const uint8_t key = (uint8_t) * (*text)++;
        assert_true(key < INT8_MAX && take(text, "="));
        keys[key] = **text > '9' ? *(*text)++ : take_number(text, 0);
    } while (take(text, ","));
}

static size_t take_base64(const char **text, uint8_t *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t count = strspn(*text, digits);
    const size_t padded = count + strspn(*text + count, "=");
    assert_true(padded <= MAX_CHUNK && padded % 4 == 0);
    uint32_t held = 0;
    for (size_t i = 0; i < count; i++) {
        held = held << 6 | (uint32_t)(strchr(digits, (*text)[i]) - digits);
        if (i % 4 > 0)
            *bytes++ = (uint8_t)(held >> (6 - i % 4 * 2));
    }
    *text += padded;
    return count * 3 / 4;
}

static void decode_png(struct placed_image *image, const uint8_t *file, size_t length)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, file, length));
    png.format = PNG_FORMAT_RGBA;
    image->width = (int32_t)png.width;
    image->height = (int32_t)png.height;
    image->rgba = malloc(PNG_IMAGE_SIZE(png));
    assert_true(png_image_finish_read(&png, NULL, image->rgba, 0, NULL));
}

static void take_kitty_command(struct image_screen *screen, const char **text)
{
    int32_t keys[INT8_MAX] = {0};
    uint8_t *file = malloc(strlen(*text));
    size_t length = 0;
    do {
        take_keys(text, keys);
        length += take(text, ";") ? take_base64(text, file + length) : 0;
        assert_true(take(text, "\33\\"));
    } while (keys['m'] && take(text, "\33_G"));
    assert_true(keys['m'] == 0 && keys['q'] == 2);

    if (keys['a'] == 'd') {
        assert_int_equal(keys['d'], screen->caps.stacks_images ? 'Z' : 'I');
        delete_images(screen, keys['i'], keys['z']);
    } else {
        assert_true(keys['a'] == 'T' && keys['f'] == 100 && keys['C'] == 1);
        assert_true(keys['X'] < screen->caps.cell_width_px);
        assert_true(keys['Y'] < screen->caps.cell_height_px);
        struct placed_image image = {keys['i'], keys['z'], screen->cursor_x + keys['X'],
                                     screen->cursor_y + keys['Y'], .rgba = NULL};
        decode_png(&image, file, length);
        // One that does not stack images may drop either of two that overlap.
        for (int32_t i = 0; !screen->caps.stacks_images && i < screen->image_count; i++)
            assert_true(i == 0 && screen->images[i].z == image.z &&
                        screen->images[i].id != image.id && screen->images[i].width == image.width);
        place(screen, image);
    }
    free(file);
}

static uint32_t take_sixel_colour(const char **text, uint32_t registers[REGISTERS])
{
    const int32_t index = take_number(text, -1);
    assert_in_range(index, 0, REGISTERS - 1);
    if (take(text, ";2"))
        for (int32_t channel = 0; channel < 3; channel++) {
            const int32_t level = (take_next_number(text, 0) * UINT8_MAX + 50) / 100;
            registers[index] = opaque | registers[index] << 8 | (uint32_t)level;
        }
    return registers[index];
}

// The worst that a terminal which does not layer sixels may do.
static void clear_cells(struct image_screen *screen, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < MIN(roundup(roundup(height, STRIP), screen->caps.cell_height_px),
                                screen->height - screen->cursor_y);
         y++)
        for (int32_t x = 0; x < roundup(width, screen->caps.cell_width_px); x++)
            screen->pixels[(screen->cursor_y + y) * screen->width + screen->cursor_x + x] = 0;
}

static void take_sixels(struct image_screen *screen, const char **text)
{
    const int32_t width = take_next_number(text, 0);
    const int32_t height = take_next_number(text, 0);
    assert_true(screen->cursor_x + width <= screen->width);
    assert_true(screen->cursor_y + height <= screen->height - screen->caps.cell_height_px);
    if (!screen->caps.layers_sixels)
        clear_cells(screen, width, height);

    uint32_t *corner = screen->pixels + screen->cursor_y * screen->width + screen->cursor_x;
    uint32_t registers[REGISTERS] = {0};
    uint32_t colour = 0;
    for (int32_t x = 0, y = 0; !take(text, "\33\\");) {
        if (take(text, "#")) {
            colour = take_sixel_colour(text, registers);
        } else if (**text == '$' || **text == '-') {
            x = 0;
            y += *(*text)++ == '-' ? STRIP : 0;
        } else {
            const int32_t end = x + (take(text, "!") ? take_number(text, 0) : 1);
            const int32_t dots = *(*text)++ - '?';
            assert_true(dots >= 0 && dots >> MIN(height - y, STRIP) == 0 && end <= width);
            for (; x < end; x++)
                for (int32_t dot = 0; dots >> dot; dot++)
                    if (dots >> dot & 1)
                        corner[(y + dot) * screen->width + x] = colour;
        }
    }
}

void image_screen_write(struct image_screen *screen, const char *bytes, size_t length)
{
    char *copy = strndup(bytes, length);
    for (const char *text = copy; text < copy + length;) {
        if (take(&text, "\33_G")) {
            take_kitty_command(screen, &text);
        } else if (take(&text, "\33P0;1q\"1;1")) {
            take_sixels(screen, &text);
        } else {
            assert_true(take(&text, "\33["));
            screen->cursor_y = (take_number(&text, 1) - 1) * screen->caps.cell_height_px;
            screen->cursor_x = (take_next_number(&text, 1) - 1) * screen->caps.cell_width_px;
            assert_true(take(&text, "H"));
        }
    }
    free(copy);
}
