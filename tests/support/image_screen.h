// A terminal that understands only cursor addressing, kitty graphics and sixels. Whatever else it
// is sent fails the cmocka test in progress.
#ifndef TP8_TESTS_SUPPORT_IMAGE_SCREEN_H
#define TP8_TESTS_SUPPORT_IMAGE_SCREEN_H

#include "terminal/picture/painter.h"

enum { IMAGE_SCREEN_MAX_IMAGES = 32 };

// A kitty image, as placed.
struct placed_image {
    int32_t id, z, left, top, width, height;
    uint8_t *rgba;
};

struct image_screen {
    struct capabilities caps;
    int32_t width, height;
    int32_t cursor_x, cursor_y;                          // in pixels
    uint32_t *pixels;                                    // 0xffRRGGBB, or 0 where nothing is drawn
    struct placed_image images[IMAGE_SCREEN_MAX_IMAGES]; // from the bottom up
    int32_t image_count;
};

struct image_screen image_screen_open(const struct capabilities *caps);
void image_screen_close(struct image_screen *screen);

// The bytes must end with a whole image.
void image_screen_write(struct image_screen *screen, const char *bytes, size_t length);

#endif
