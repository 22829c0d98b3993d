#include "capture/png_import.h"

#include <png.h>
#include <stdlib.h>

#include "capture/settings.h"

enum { LARGEST_SIDE = PICTURE_SIZE * LARGEST_SCREENSHOT_SCALE, ALPHA = 3, PIXEL_SIZE = 4 };

static uint8_t nearest_colour(const uint8_t pixel[PIXEL_SIZE], struct png_import *import)
{
    if (pixel[ALPHA] < UINT8_MAX / 2)
        return 0;
    uint8_t nearest = 0;
    int32_t least = INT32_MAX;
    for (size_t colour = 0; colour < import->colour_count; colour++) {
        int32_t distance = 0;
        for (int32_t i = 0; i < ALPHA; i++) {
            const int32_t gap = pixel[i] - (uint8_t)(picture_palette[colour] >> (16 - 8 * i));
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = (uint8_t)colour;
        }
    }
    import->inexact_count += least > 0;
    return nearest;
}

static bool read_pixels(png_image *image, struct png_import *import, struct picture *picture,
                        struct problem *problem)
{
    const uint32_t width = image->width, height = image->height;
    const bool is_enlarged = width == height && width % PICTURE_SIZE == 0; // as a screenshot is
    const uint32_t shrink = import->shrink > 0 ? (uint32_t)import->shrink
                            : is_enlarged      ? width / PICTURE_SIZE
                                               : 1;
    if (width > LARGEST_SIDE || height > LARGEST_SIDE || width / shrink > PICTURE_SIZE ||
        height / shrink > PICTURE_SIZE)
        return problem_set(problem, "it is %ux%u, and there is room for %dx%d", width, height,
                           PICTURE_SIZE, PICTURE_SIZE);
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    uint8_t *pixels = malloc((size_t)width * height * PIXEL_SIZE);
    if (!pixels)
        return problem_set(problem, "out of memory");
    const bool is_whole = png_image_finish_read(image, NULL, pixels, 0, NULL);
    const struct point at = import->at;
    const int32_t right = lesser(at.x + (int32_t)(width / shrink), PICTURE_SIZE);
    const int32_t bottom = lesser(at.y + (int32_t)(height / shrink), PICTURE_SIZE);
    for (int32_t y = at.y; is_whole && y < bottom; y++) {
        for (int32_t x = at.x; x < right; x++) {
            const size_t index = ((size_t)(y - at.y) * width + (size_t)(x - at.x)) * shrink;
            picture->pixels[y][x] = nearest_colour(pixels + index * PIXEL_SIZE, import);
        }
    }
    free(pixels);
    return is_whole || problem_set(problem, "damaged PNG: %s", image->message);
}

bool png_import(const struct file_contents *file, struct png_import *import,
                struct picture *picture, struct problem *problem)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    const bool is_read = png_image_begin_read_from_memory(&image, file->bytes, file->size)
                             ? read_pixels(&image, import, picture, problem)
                             : problem_set(problem, "not a PNG picture, or a damaged one");
    png_image_free(&image);
    return is_read || problem_set_at(problem, file->path, 0, "%s", problem_text(problem).text);
}
