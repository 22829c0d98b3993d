// Colours in a form that can be averaged, half way from sRGB to linear light. Averaged in sRGB, a
// bright speck on a dark ground fades away; in linear light, a dark speck on a bright ground does.
#ifndef TP8_TERMINAL_PICTURE_LIGHT_H
#define TP8_TERMINAL_PICTURE_LIGHT_H

#include <math.h>
#include <stdint.h>

#define LIGHT_GAMMA 1.4

// Blue, green and red, in 16 bits each. A channel uses only 12 of them, so that sixteen colours can
// be added up as plain numbers.
typedef uint64_t light;

enum { LIGHT_CHANNELS = 3, LIGHT_BITS = 12, LIGHT_MOST = (1 << LIGHT_BITS) - 1 };

static inline light light_from_rgb(uint32_t rgb)
{
    light result = 0;
    for (int32_t channel = 0; channel < LIGHT_CHANNELS; channel++) {
        const double level = (double)(rgb >> 8 * channel & UINT8_MAX) / UINT8_MAX;
        result |= (light)(pow(level, LIGHT_GAMMA) * (double)LIGHT_MOST) << 16 * channel;
    }
    return result;
}

// The mean of 2 to the power of `halvings` colours, given their sum.
static inline light light_mean(light sum, int32_t halvings)
{
    return sum >> halvings & LIGHT_MOST * UINT64_C(0x100010001);
}

#endif
