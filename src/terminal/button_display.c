#include "terminal/button_display.h"

#include "terminal/picture/buffer.h"

// From left to right.
static const struct {
    enum button button;
    const char *symbol, *ascii;
} signs[] = {
    {BUTTON_LEFT, "←", "<"},  {BUTTON_UP, "↑", "^"}, {BUTTON_DOWN, "↓", "v"},
    {BUTTON_RIGHT, "→", ">"}, {BUTTON_O, "O", "O"},  {BUTTON_X, "X", "X"},
};

enum { SIGN_COUNT = sizeof signs / sizeof *signs, WIDTH = SIGN_COUNT + 1 };

bool button_display_is_stale(const struct button_display *display)
{
    return memcmp(display->held, display->shown, sizeof display->held) != 0;
}

bool button_display_is_blank(const struct button_display *display)
{
    return memcmp(display->shown, (uint8_t[KEYBOARD_PLAYERS]){0}, sizeof display->shown) == 0;
}

// The painter shifts and erases what is to the right of the picture, so that side is of no use.
const char *button_display_paint(struct button_display *display, struct painter *painter,
                                 bool has_arrows, int32_t player, uint8_t buttons)
{
    const struct placement place = painter_placement(painter);
    const struct point corner = place.column >= WIDTH
                                    ? (struct point){place.column - WIDTH, place.row}
                                    : (struct point){place.column, place.row - KEYBOARD_PLAYERS};
    const bool is_changed = display->shown[player] != buttons;
    display->shown[player] = buttons;
    if (!is_changed || corner.y < 0 || place.rows < KEYBOARD_PLAYERS)
        return "";

    char text[SIGN_COUNT * sizeof "←"] = "";
    struct buffer row = {text, 0, sizeof text - 1};
    for (size_t i = 0; i < SIGN_COUNT; i++) {
        const char *sign = has_arrows ? signs[i].symbol : signs[i].ascii;
        buffer_add_text(&row, buttons >> signs[i].button & 1 ? sign : " ");
    }
    return painter_label(painter, corner.y + player, corner.x, text);
}
