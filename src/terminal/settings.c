#include "terminal/settings.h"

#include <stdlib.h>
#include <string.h>

enum { FASTEST_LINK_KBIT = 10 * 1000 * 1000 };

const char *const display_names[] = {
    [DISPLAY_AUTO] = "auto",
    [DISPLAY_HALF_BLOCKS] = "half-blocks",
    [DISPLAY_QUADRANTS] = "quadrants",
    [DISPLAY_SEXTANTS] = "sextants",
    [DISPLAY_OCTANTS] = "octants",
    [DISPLAY_KITTY] = "kitty",
    [DISPLAY_SIXEL] = "sixel",
    [DISPLAY_ASCII] = "ascii",
    NULL,
};

const char *const keyboard_names[] = {
    [KEYBOARD_AUTO] = "auto",
    [KEYBOARD_PLAIN] = "plain",
    [KEYBOARD_KITTY] = "kitty",
    [KEYBOARD_WIN32] = "win32",
    NULL,
};

const char *const depth_names[] = {
    [COLOURS_16] = "16",
    [COLOURS_256] = "256",
    [COLOURS_24_BIT] = "24-bit",
    NULL,
};

static int32_t find_name(const char *const names[], const char *text)
{
    for (int32_t i = 0; names[i]; i++)
        if (strcmp(names[i], text) == 0)
            return i;
    return -1;
}

bool settings_parse_display(struct terminal_settings *settings, const char *text)
{
    int32_t found = find_name(display_names, text);
    if (found >= 0)
        settings->display = (enum display_mode)found;
    return found >= 0;
}

bool settings_parse_keyboard(struct terminal_settings *settings, const char *text)
{
    int32_t found = find_name(keyboard_names, text);
    if (found >= 0)
        settings->keyboard = (enum keyboard_mode)found;
    return found >= 0;
}

bool settings_parse_colours(struct terminal_settings *settings, const char *text)
{
    int32_t found = find_name(depth_names, text);
    settings->depth_given = found >= 0;
    if (found >= 0)
        settings->depth = (enum colour_depth)found;
    return found >= 0 || strcmp(text, "auto") == 0;
}

bool settings_parse_bandwidth(struct terminal_settings *settings, const char *text)
{
    char *end = NULL;
    long kbit = strtol(text, &end, 10);
    if (strcmp(text, "auto") == 0)
        kbit = BANDWIDTH_AUTO;
    else if (strcmp(text, "unlimited") == 0)
        kbit = BANDWIDTH_UNLIMITED;
    else if (*end || kbit < 1 || kbit > FASTEST_LINK_KBIT)
        return false;
    settings->bandwidth_kbit = (int32_t)kbit;
    return true;
}
