// A sixel image is made of strips six pixels high, each written once for every colour in it.
#include "terminal/picture/sixel.h"

#include <sys/param.h>

enum {
    NO_DOTS = '?',
    LONGEST_PLAIN_RUN = 3,
    MAX_RUN_BYTES = sizeof "!1000?" - 1,
    HEADER_ROOM = 1024,
};

// For each colour, and each of the picture's columns, which of the six pixels it has.
struct strip {
    uint8_t dots[PICTURE_COLOURS + 1][PICTURE_SIZE + 1];
    int32_t ends[PICTURE_COLOURS + 1]; // after the last column that has any
};

size_t sixel_most_bytes(int32_t scale)
{
    // Each of a column's colours starts a run there, and may start another by ending.
    const size_t runs = 2 * SIXEL_STRIP_PX * PICTURE_SIZE + 2 * PICTURE_COLOURS;
    return HEADER_ROOM +
           (size_t)howmany(scale * PICTURE_SIZE, SIXEL_STRIP_PX) * runs * MAX_RUN_BYTES;
}

static void add_parameter(struct buffer *bytes, char lead, int32_t value)
{
    buffer_add_char(bytes, lead);
    buffer_add_number(bytes, value);
}

static void add_run(struct buffer *bytes, uint8_t dots, int32_t length)
{
    if (length > LONGEST_PLAIN_RUN) {
        add_parameter(bytes, '!', length);
        length = 1;
    }
    while (length-- > 0)
        buffer_add_char(bytes, (char)(NO_DOTS + dots));
}

// Sixels give a colour in percentages, so it may be one part in 255 out.
static void add_palette(struct buffer *bytes, const struct subimage *image, int32_t first)
{
    for (int32_t index = first; index < image->colour_count; index++) {
        add_parameter(bytes, '#', index - first);
        buffer_add_text(bytes, ";2");
        for (int32_t shift = 16; shift >= 0; shift -= 8) {
            const int32_t level = (uint8_t)(picture_palette[image->colours[index]] >> shift);
            add_parameter(bytes, ';', (level * 100 + UINT8_MAX / 2) / UINT8_MAX);
        }
    }
}

static void fill_strip(struct strip *strip, const struct subimage *image, int32_t scale,
                       int32_t top_px, int32_t bottom_px)
{
    memset(strip->dots, 0, (size_t)image->colour_count * sizeof *strip->dots);
    memset(strip->ends, 0, sizeof strip->ends);
    for (int32_t y = top_px / scale; y * scale < bottom_px; y++) {
        const int32_t first = MAX(y * scale, top_px) - top_px;
        const int32_t end = MIN((y + 1) * scale, bottom_px) - top_px;
        const uint8_t dots = (uint8_t)((1 << end) - (1 << first));
        for (int32_t x = image->box.left; x < image->box.right; x++) {
            const uint8_t index = image->indices[y][x];
            strip->dots[index][x] |= dots;
            strip->ends[index] = MAX(strip->ends[index], x + 1);
        }
    }
}

static void add_pass(struct buffer *bytes, const uint8_t *dots, int32_t end, int32_t scale,
                     struct box box_px)
{
    int32_t start_px = box_px.left;
    for (int32_t x = box_px.left / scale; x < end; x++)
        if (dots[x] != dots[x + 1]) {
            const int32_t end_px = MIN((x + 1) * scale, box_px.right);
            add_run(bytes, dots[x], end_px - start_px);
            start_px = end_px;
        }
}

void sixel_add_image(struct buffer *bytes, const struct subimage *image, int32_t scale,
                     struct box box_px)
{
    // Pixels that are not drawn stay as they are, and pixels are square.
    buffer_add_text(bytes, "\33P0;1q\"1;1");
    add_parameter(bytes, ';', box_px.right - box_px.left);
    add_parameter(bytes, ';', box_px.bottom - box_px.top);
    const int32_t first = image->colours[0] == SUBIMAGE_CLEAR;
    add_palette(bytes, image, first);

    for (int32_t top_px = box_px.top; top_px < box_px.bottom; top_px += SIXEL_STRIP_PX) {
        struct strip strip;
        fill_strip(&strip, image, scale, top_px, MIN(top_px + SIXEL_STRIP_PX, box_px.bottom));
        if (top_px > box_px.top)
            buffer_add_char(bytes, '-');
        bool at_left = true;
        for (int32_t index = first; index < image->colour_count; index++) {
            if (strip.ends[index] == 0)
                continue;
            if (!at_left)
                buffer_add_char(bytes, '$');
            at_left = false;
            add_parameter(bytes, '#', index - first);
            add_pass(bytes, strip.dots[index], strip.ends[index], scale, box_px);
        }
    }
    buffer_add_text(bytes, "\33\\");
}
