// The message that slides over the foot of the picture, timed as observed in PICO-8 0.2.7.
#ifndef TP8_MACHINE_TEXT_BANNER_H
#define TP8_MACHINE_TEXT_BANNER_H

#include "base/picture.h"
#include "base/printed.h"

struct banner {
    char text[32];
    int32_t ticks_left; // 60ths of a second
};

void banner_show(struct banner *banner, const char *text);
void banner_pass_time(struct banner *banner, int32_t ticks);
void banner_draw(const struct banner *banner, struct picture *picture,
                 struct printed_text *printed);

#endif
