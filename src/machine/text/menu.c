#include "machine/text/menu.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "machine/text/overlay_text.h"

enum { BLACK = 0, DARK_BLUE = 1, WHITE = 7 };
enum { LEFT = 23, RIGHT = 104, TEXT_TOP = 7, TEXT_X = 34 };
enum { ARROW_X = 28, ARROW_WIDTH = 3 };

// A bit for each colour that shows through the menu, as dark blue.
static const uint32_t bright_colours = 0x86c086c0;

struct menu_box menu_box(const struct menu *menu)
{
    const int32_t half = MENU_LINE_HEIGHT / 2 * (menu->count + 1);
    return (struct menu_box){LEFT, PICTURE_SIZE / 2 - 1 - half, RIGHT, PICTURE_SIZE / 2 + half};
}

static void draw_box(struct picture *picture, struct menu_box box)
{
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            const bool inside = x > box.left && x < box.right && y > box.top && y < box.bottom;
            const bool on_frame =
                x == box.left + 1 || x == box.right - 1 || y == box.top + 1 || y == box.bottom - 1;
            uint8_t *pixel = &picture->pixels[y][x];
            if (inside && on_frame)
                *pixel = WHITE;
            else
                *pixel = bright_colours >> *pixel & 1 ? DARK_BLUE : BLACK;
        }
    }
}

// A white triangle in a black one, for the line whose top is `y`.
static void draw_arrow(struct picture *picture, struct printed_text *printed, int32_t y)
{
    for (int32_t row = -ARROW_WIDTH; row <= ARROW_WIDTH; row++)
        memset(&picture->pixels[y + 2 + row][ARROW_X - 1], BLACK,
               (size_t)(ARROW_WIDTH - abs(row)) + 2);
    overlay_text(picture, printed, "\27", (struct point){ARROW_X, y}, WHITE); // ▶
}

void menu_draw(const struct menu *menu, struct picture *picture, struct printed_text *printed)
{
    const struct menu_box box = menu_box(menu);
    draw_box(picture, box);
    printed->menu = (struct box){box.left, box.top, box.right + 1, box.bottom + 1};
    printed_cover(printed, printed->menu);
    for (int32_t line = 0; line < menu->count; line++) {
        const struct point at = {TEXT_X + (line == menu->selected),
                                 box.top + TEXT_TOP + line * MENU_LINE_HEIGHT};
        if (line == menu->selected)
            draw_arrow(picture, printed, at.y);
        overlay_text(picture, printed, menu->labels[line], at, WHITE);
    }
}
