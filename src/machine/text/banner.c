#include "machine/text/banner.h"

#include <stdio.h>
#include <string.h>

#include "machine/text/overlay_text.h"

enum { LIFETIME_TICKS = 114, FULL_HEIGHT = 7, RED = 8, PEACH = 15 };

// The banner's height at each tick as it slides in, and in reverse as it slides out.
static const uint8_t heights[] = {0, 0, 0, 0, 1, 2, 2, 3, 4, 5, 6};

void banner_show(struct banner *banner, const char *text)
{
    snprintf(banner->text, sizeof banner->text, "%s", text);
    banner->ticks_left = LIFETIME_TICKS;
}

void banner_pass_time(struct banner *banner, int32_t ticks)
{
    banner->ticks_left = banner->ticks_left > ticks ? banner->ticks_left - ticks : 0;
}

void banner_draw(const struct banner *banner, struct picture *picture, struct printed_text *printed)
{
    const int32_t left = banner->ticks_left;
    const size_t from_edge = (size_t)(left < LIFETIME_TICKS / 2 ? left : LIFETIME_TICKS - left);
    const int32_t top =
        PICTURE_SIZE - (from_edge < sizeof heights ? heights[from_edge] : FULL_HEIGHT);
    for (int32_t y = top; y < PICTURE_SIZE; y++)
        memset(picture->pixels[y], RED, PICTURE_SIZE);
    printed_cover(printed, (struct box){0, top, PICTURE_SIZE, PICTURE_SIZE});
    overlay_text(picture, printed, banner->text, (struct point){1, top + 1}, PEACH);
}
