#include "capture/screenshot.h"

#include <png.h>
#include <stdlib.h>

#include "capture/settings.h"

enum { USUAL_SCALE = 3 };

static uint8_t *enlarge(const struct picture *picture, size_t scale)
{
    const size_t side = PICTURE_SIZE * scale;
    uint8_t *pixels = malloc(side * side);
    for (size_t y = 0; pixels && y < side; y++)
        for (size_t x = 0; x < side; x++)
            pixels[y * side + x] = picture->pixels[y / scale][x / scale];
    return pixels;
}

void *screenshot_encode(const struct picture *picture, int32_t scale, size_t *size)
{
    if (scale < 1)
        scale = USUAL_SCALE;
    if (scale > LARGEST_SCREENSHOT_SCALE)
        scale = LARGEST_SCREENSHOT_SCALE;
    uint8_t colours[PICTURE_COLOURS][3];
    for (size_t colour = 0; colour < PICTURE_COLOURS; colour++)
        for (size_t channel = 0; channel < 3; channel++)
            colours[colour][channel] = (uint8_t)(picture_palette[colour] >> (16 - 8 * channel));

    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = PICTURE_SIZE * (uint32_t)scale,
        .height = PICTURE_SIZE * (uint32_t)scale,
        .format = PNG_FORMAT_RGB_COLORMAP,
        .colormap_entries = PICTURE_COLOURS,
    };
    *size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *pixels = enlarge(picture, (size_t)scale);
    void *png = pixels ? malloc(*size) : NULL;
    if (png && !png_image_write_to_memory(&image, png, size, 0, pixels, 0, colours)) {
        free(png);
        png = NULL;
    }
    free(pixels);
    return png;
}
