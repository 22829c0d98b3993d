// The user's settings for the terminal, which override what is detected. Through the headers below,
// this one also gives a reader of config.ini the keys, their names and the commands.
#ifndef TP8_TERMINAL_SETTINGS_H
#define TP8_TERMINAL_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "terminal/input/event.h"
#include "terminal/input/names.h"
#include "terminal/picture/painter.h"

enum keyboard_mode { KEYBOARD_AUTO, KEYBOARD_PLAIN, KEYBOARD_KITTY, KEYBOARD_WIN32 };

enum { BANDWIDTH_AUTO = 0, BANDWIDTH_UNLIMITED = -1 };

// All zeroes leaves everything to detection.
struct terminal_settings {
    enum display_mode display;
    bool hides_lettering;
    enum keyboard_mode keyboard;
    bool uses_no_devices; // no X display, no gamepad, and nothing from outside tmux
    bool depth_given;
    enum colour_depth depth;
    int32_t bandwidth_kbit;         // the link's speed, in kbit/s
    micros idle_limit;              // after so long with no key, the session ends; 0 for never
    const struct binding *bindings; // NULL for the defaults
};

// The words for each enum's values, ending in NULL.
extern const char *const display_names[], *const keyboard_names[], *const depth_names[];

#endif
