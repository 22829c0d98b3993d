// Draws the cartridge that a .p8.png shows, with the cart's label, title and author on it.
#ifndef TP8_CAPTURE_CARTRIDGE_H
#define TP8_CAPTURE_CARTRIDGE_H

#include "cart/p8_png.h"

bool cart_has_label(const struct cart *cart);

// `name` stands in for a title that the cart lacks.
void cartridge_draw(struct cart_image *image, const struct cart *cart, const char *name);

#endif
