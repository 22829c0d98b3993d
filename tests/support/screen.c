// A terminal (libvterm) for tests to write to, and to read the picture back from.
#include "support/screen.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

enum { FIRST_SEXTANT = 0x1fb00, LAST_SEXTANT = 0x1fb3b, FIRST_OCTANT = 0x1cd00 };

struct screen screen_open(int32_t columns, int32_t rows)
{
    struct screen screen = {.vterm = vterm_new(rows, columns)};
    vterm_set_utf8(screen.vterm, 1);
    screen.cells = vterm_obtain_screen(screen.vterm);
    vterm_screen_enable_altscreen(screen.cells, 1);
    vterm_screen_reset(screen.cells, 1);
    return screen;
}

void screen_close(struct screen *screen)
{
    vterm_free(screen->vterm);
}

// How many bytes at the end are the start of a character.
static size_t unfinished(const char *bytes, size_t length)
{
    for (size_t back = 1; back <= length && back < 4; back++) {
        const uint8_t byte = (uint8_t)bytes[length - back];
        if (byte < 0x80)
            return 0;
        if (byte >= 0xc0)
            return back < 2U + (byte >= 0xe0) + (byte >= 0xf0) ? back : 0;
    }
    return 0;
}

// libvterm ignores OSC 4 and 104.
static void obey_palette(struct screen *screen, char *command)
{
    const bool sets = strncmp(command, "]4;", 3) == 0;
    if (!sets && strncmp(command, "]104;", 5) != 0)
        return;
    for (char *at = strchr(command, ';'); *at == ';';) {
        uint32_t *entry = &screen->palette[(uint8_t)strtoul(at + 1, &at, 10)];
        if (sets && strncmp(at, ";rgb:", 5) != 0)
            return;
        uint32_t rgb = 0;
        at += sets ? 4 : 0;
        for (int32_t channel = 0; sets && channel < 3; channel++)
            rgb = rgb << 8 | (uint32_t)strtoul(at + 1, &at, 16);
        *entry = sets ? 1 + rgb : 0;
    }
}

static void watch_commands(struct screen *screen, const char *bytes, size_t length)
{
    for (size_t i = 0, held = strlen(screen->command); i < length; i++) {
        if (bytes[i] == '\33') {
            obey_palette(screen, screen->command);
            held = 0;
        } else if (held + 1 < sizeof screen->command) {
            screen->command[held++] = bytes[i];
        }
        screen->command[held] = '\0';
    }
}

void screen_write(struct screen *screen, const char *bytes, size_t length)
{
    watch_commands(screen, bytes, length);
    for (; screen->partial_length > 0 && length > 0; length--) {
        screen->partial[screen->partial_length++] = *bytes++;
        if (unfinished(screen->partial, screen->partial_length) != screen->partial_length) {
            vterm_input_write(screen->vterm, screen->partial, screen->partial_length);
            screen->partial_length = 0;
        }
    }
    if (length == 0)
        return;
    screen->partial_length = unfinished(bytes, length);
    length -= screen->partial_length;
    vterm_input_write(screen->vterm, bytes, length);
    memcpy(screen->partial, bytes + length, screen->partial_length);
}

static uint32_t colour_of(const struct screen *screen, const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return SCREEN_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(colour) && screen->palette[colour->indexed.idx])
        return screen->palette[colour->indexed.idx] - 1;
    if (VTERM_COLOR_IS_INDEXED(colour))
        return SCREEN_INDEXED + (uint32_t)colour->indexed.idx;
    return (uint32_t)(colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue);
}

// The pattern of a glyph that only octants use, or -1.
static int32_t octants_of(uint32_t glyph)
{
    // Some terminals lack the first four, so they stand for no glyph here.
    static const uint32_t others[][2] = {
        {1, 0x01},       {1, 0x02},       {1, 0x40},       {1, 0x80},      {0x1fbe6, 0x14},
        {0x1fbe7, 0x28}, {0x1fb82, 0x03}, {0x1fb85, 0x3f}, {0x2582, 0xc0}, {0x2586, 0xfc}};
    uint32_t next = FIRST_OCTANT;
    for (uint32_t pattern = 0; pattern < 256; pattern++) {
        uint32_t own = (pattern & 0x33) == (pattern >> 2 & 0x33) ? ' ' : 0; // among the quadrants
        for (size_t i = 0; i < sizeof others / sizeof *others; i++)
            own = others[i][1] == pattern ? others[i][0] : own;
        if (glyph == (own ? own : next++))
            return (int32_t)pattern;
    }
    return -1;
}

// 1 if the glyph has ink at the point, 0 if not, and -1 if it is no block.
static int32_t ink_at(uint32_t glyph, int32_t x, int32_t y)
{
    static const char32_t quadrants[16] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    if (glyph >= FIRST_SEXTANT && glyph <= LAST_SEXTANT) {
        // Each 20 are followed by a pattern that is found among the quadrants.
        const int32_t place = (int32_t)glyph - FIRST_SEXTANT;
        return (place + 1 + place / 20) >> (y / 4 * 2 + x) & 1;
    }
    for (int32_t pattern = 0; pattern < 16; pattern++)
        if (quadrants[pattern] == (glyph ? glyph : ' '))
            return pattern >> (y / 6 * 2 + x) & 1;
    const int32_t octants = octants_of(glyph);
    return octants < 0 ? -1 : octants >> (y / 3 * 2 + x) & 1;
}

uint32_t screen_colour_at(const struct screen *screen, int32_t column, int32_t row, int32_t x,
                          int32_t y)
{
    VTermScreenCell found;
    if (!vterm_screen_get_cell(screen->cells, (VTermPos){row, column}, &found))
        return SCREEN_NOT_A_BLOCK;
    const int32_t ink = ink_at(found.chars[0], x, y);
    if (ink < 0)
        return SCREEN_NOT_A_BLOCK;
    return colour_of(screen, ink != found.attrs.reverse ? &found.fg : &found.bg);
}

struct sighting screen_find(const struct screen *screen, const char *text)
{
    int rows, columns;
    vterm_get_size(screen->vterm, &rows, &columns);
    for (int32_t row = 0; row < rows; row++) {
        char line[4096];
        const size_t length = vterm_screen_get_text(screen->cells, line, sizeof line,
                                                    (VTermRect){row, row + 1, 0, columns});
        const char *found = memmem(line, length, text, strlen(text));
        if (!found)
            continue;
        int32_t column = 0;
        for (const char *at = line; at < found; at++)
            column += ((uint8_t)*at & 0xc0) != 0x80;
        VTermScreenCell first;
        vterm_screen_get_cell(screen->cells, (VTermPos){row, column}, &first);
        return (struct sighting){true, column, row, colour_of(screen, &first.fg),
                                 colour_of(screen, &first.bg)};
    }
    return (struct sighting){.is_seen = false};
}

static uint8_t pixel_of(uint32_t colour)
{
    for (int32_t pixel = 0; pixel < PICTURE_COLOURS; pixel++)
        if (picture_palette[pixel] == colour)
            return (uint8_t)pixel;
    return SCREEN_NO_PIXEL;
}

void screen_read_picture(const struct screen *screen, int32_t column, int32_t row,
                         struct picture *picture)
{
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; x < PICTURE_SIZE; x++)
            picture->pixels[y][x] = pixel_of(screen_colour_at(screen, column + x, row + y / 2, 0,
                                                              y % 2 * SCREEN_POINTS_DOWN / 2));
}
