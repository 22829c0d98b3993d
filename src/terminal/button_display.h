// Shows the held buttons beside the picture, a row for each player, where the window has room.
#ifndef TP8_TERMINAL_BUTTON_DISPLAY_H
#define TP8_TERMINAL_BUTTON_DISPLAY_H

#include "terminal/input/names.h"
#include "terminal/picture/painter.h"

// All zeroes is a blank display. Each byte has a bit for each button.
struct button_display {
    uint8_t held[KEYBOARD_PLAYERS];
    uint8_t shown[KEYBOARD_PLAYERS];
};

bool button_display_is_stale(const struct button_display *display);
bool button_display_is_blank(const struct button_display *display);

// The bytes that make a player's row show `buttons`; "" if it does already, or has no room.
const char *button_display_paint(struct button_display *display, struct painter *painter,
                                 bool has_arrows, int32_t player, uint8_t buttons);

#endif
