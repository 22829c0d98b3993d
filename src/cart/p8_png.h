// The picture that a .p8.png is: each pixel hides a byte in the low two bits of its channels.
#ifndef TP8_CART_P8_PNG_H
#define TP8_CART_P8_PNG_H

#include <stdio.h>

#include "cart/cart.h"

enum { IMAGE_WIDTH = 160, IMAGE_HEIGHT = 205, IMAGE_BYTES = IMAGE_WIDTH * IMAGE_HEIGHT };
enum { LABEL_LEFT = 16, LABEL_TOP = 24 };

// Each pixel is 0xAARRGGBB.
struct cart_image {
    uint32_t pixels[IMAGE_HEIGHT][IMAGE_WIDTH];
};

bool p8_png_recognise(const struct file_contents *file);

bool p8_png_read(const struct file_contents *file, uint8_t hidden[IMAGE_BYTES],
                 struct picture *label, struct problem *problem);

bool p8_png_write(FILE *stream, const struct cart_image *image, const uint8_t hidden[IMAGE_BYTES]);

#endif
