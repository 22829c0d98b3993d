// The look of the pause menu, as PICO-8 0.2.7 was observed to draw it. It goes over the displayed
// picture, so the cart's memory and draw state are no part of it.
#ifndef TP8_MACHINE_TEXT_MENU_H
#define TP8_MACHINE_TEXT_MENU_H

#include <stdint.h>

#include "base/picture.h"
#include "base/printed.h"

enum { MENU_LINE_LIMIT = 10, MENU_LABEL_LIMIT = 16, MENU_LINE_HEIGHT = 8 };

struct menu {
    char labels[MENU_LINE_LIMIT][MENU_LABEL_LIMIT + 1]; // P8SCII
    int32_t count, selected;
};

// The menu's outermost pixels: unlike in struct box, `right` and `bottom` are inside.
struct menu_box {
    int32_t left, top, right, bottom;
};

struct menu_box menu_box(const struct menu *menu);
void menu_draw(const struct menu *menu, struct picture *picture, struct printed_text *printed);

#endif
