#include "terminal/picture/colours.h"

#include <stdio.h>

#include "terminal/picture/palette_entries.h"

enum { NEAR_ENOUGH = 9 * 8 * 8 }; // a squared_distance, of 8 in each channel
enum { ANSI_COLOURS = 16, DIM_COLOURS = 8 };

// Nearest matches would merge some of the ordinary colours, so each gets an ANSI colour of its own.
// Lavender, orange and peach take the ones that are left over.
static const uint8_t ansi_colours[ANSI_COLOURS] = {0, 4, 5,  2,  1,  8, 7,  15,
                                                   9, 3, 11, 10, 12, 6, 13, 14};

// From the colour cube and the greys, which all terminals agree on. The nearest match for a dark
// colour is often a grey; these keep the hue instead.
static const uint8_t xterm_colours[PICTURE_COLOURS] = {
    16,  17,  89, 29, 130, 240, 251, 231, 197, 214, 227, 41, 39, 103, 211, 223,
    233, 234, 53, 23, 88,  237, 138, 228, 161, 202, 148, 35, 25, 96,  203, 216,
};

static int32_t channel(uint32_t rgb, int32_t place)
{
    return (uint8_t)(rgb >> 8 * place);
}

// How unlike two 0xRRGGBB colours look. The weights add up to 9.
static int32_t squared_distance(uint32_t one, uint32_t other)
{
    static const int32_t weights[] = {2, 4, 3}; // blue, green, red
    int32_t sum = 0;
    for (int32_t place = 0; place < 3; place++) {
        const int32_t difference = channel(one, place) - channel(other, place);
        sum += weights[place] * difference * difference;
    }
    return sum;
}

static uint32_t blend_rgb(int32_t blend)
{
    uint32_t rgb = 0;
    for (int32_t place = 0; place < 3; place++, blend /= BLEND_LEVELS)
        rgb |= (uint32_t)(blend % BLEND_LEVELS * UINT8_MAX / (BLEND_LEVELS - 1)) << 8 * place;
    return rgb;
}

static int32_t nearest_blend(uint32_t rgb)
{
    int32_t blend = 0;
    for (int32_t place = 3; place-- > 0;)
        blend = blend * BLEND_LEVELS +
                (channel(rgb, place) * (BLEND_LEVELS - 1) + UINT8_MAX / 2) / UINT8_MAX;
    return blend;
}

int32_t colours_nearest(const struct colours *colours, uint32_t rgb)
{
    int32_t best = 0, least = INT32_MAX;
    for (int32_t colour = 0; colour < lesser(colours->count, PICTURE_COLOURS); colour++) {
        const int32_t distance = squared_distance(rgb, picture_palette[colour]);
        best = distance < least ? colour : best;
        least = lesser(distance, least);
    }
    if (colours->count <= PICTURE_COLOURS)
        return best;
    // The picture's own colours are favoured, since they take fewer bytes and keep flat areas true.
    const int32_t blend = nearest_blend(rgb);
    return least <= NEAR_ENOUGH + 2 * squared_distance(rgb, blend_rgb(blend))
               ? best
               : PICTURE_COLOURS + blend;
}

// `value` is an ANSI colour, an xterm colour or 0xRRGGBB.
static struct colour_code code_for(enum colour_depth depth, int32_t layer, uint32_t value)
{
    struct colour_code code;
    const int32_t first = layer == FOREGROUND ? 30 : 40;
    const int32_t low = channel(value, 0);
    if (depth == COLOURS_16)
        code.length = snprintf(code.text, sizeof code.text, "%d",
                               first + (low < DIM_COLOURS ? low : 60 + low - DIM_COLOURS));
    else if (depth == COLOURS_256)
        code.length = snprintf(code.text, sizeof code.text, "%d;5;%d", first + 8, low);
    else
        code.length = snprintf(code.text, sizeof code.text, "%d;2;%d;%d;%d", first + 8,
                               channel(value, 2), channel(value, 1), low);
    return code;
}

static struct colour_code code_of(const struct colours *colours, const struct capabilities *caps,
                                  int32_t layer, int32_t colour)
{
    if (caps->sets_palette && colour < PICTURE_COLOURS)
        return code_for(COLOURS_256, layer, (uint32_t)(PALETTE_FIRST_ENTRY + colour));
    const uint32_t value = caps->depth == COLOURS_16    ? ansi_colours[colour]
                           : caps->depth == COLOURS_256 ? xterm_colours[colour]
                                                        : colours->rgb[colour];
    return code_for(caps->depth, layer, value);
}

void colours_init(struct colours *colours, const struct capabilities *caps, bool wants_blends)
{
    colours->count = caps->depth == COLOURS_16                       ? ANSI_COLOURS
                     : caps->depth == COLOURS_24_BIT && wants_blends ? COLOUR_LIMIT
                                                                     : PICTURE_COLOURS;
    for (int32_t colour = 0; colour < PICTURE_COLOURS; colour++)
        colours->stand_in[colour] = (uint8_t)colours_nearest(colours, picture_palette[colour]);
    for (int32_t colour = 0; colour < colours->count; colour++) {
        const uint32_t rgb = colours->rgb[colour] = colour < PICTURE_COLOURS
                                                        ? picture_palette[colour]
                                                        : blend_rgb(colour - PICTURE_COLOURS);
        colours->brightness[colour] =
            (uint8_t)((3 * channel(rgb, 2) + 6 * channel(rgb, 1) + channel(rgb, 0)) / 10);
        for (int32_t layer = 0; layer < LAYERS; layer++)
            colours->codes[layer][colour] = code_of(colours, caps, layer, colour);
    }
}
