// A terminal (libvterm) for tests to write to, and to read the picture back from.
#ifndef TP8_TESTS_SUPPORT_SCREEN_H
#define TP8_TESTS_SUPPORT_SCREEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vterm.h>

#include "base/picture.h"

// A colour is 0xRRGGBB, SCREEN_INDEXED plus an index, or one of the other two.
enum { SCREEN_INDEXED = 1 << 24, SCREEN_DEFAULT = 2 << 24, SCREEN_NOT_A_BLOCK = 3 << 24 };

// What screen_read_picture gives for a pixel in none of the picture's colours.
enum { SCREEN_NO_PIXEL = UINT8_MAX };

struct screen {
    VTerm *vterm; // for its replies (vterm_output_read), and for resizing
    VTermScreen *cells;
    char partial[4]; // libvterm 0.1.4 garbles a character that is split between two writes
    size_t partial_length;
    uint32_t palette[256]; // one more than the colour of each entry that OSC 4 has set
    char command[256];     // what has come since the last ESC
};

// It is in UTF-8 and has an alternate screen.
struct screen screen_open(int32_t columns, int32_t rows);
void screen_close(struct screen *screen);

// The bytes may end anywhere.
void screen_write(struct screen *screen, const char *bytes, size_t length);

// The colour at a point of a cell, which is taken to be 2 points wide and 12 high.
enum { SCREEN_POINTS_ACROSS = 2, SCREEN_POINTS_DOWN = 12 };
uint32_t screen_colour_at(const struct screen *screen, int32_t column, int32_t row, int32_t x,
                          int32_t y);

// Where ASCII or UTF-8 text first stands within a row, and the colours of its first cell.
struct sighting {
    bool is_seen;
    int32_t column, row;
    uint32_t ink, paper;
};
struct sighting screen_find(const struct screen *screen, const char *text);

// Reads 128x64 half-blocks in 24-bit colour, from the given cell.
void screen_read_picture(const struct screen *screen, int32_t column, int32_t row,
                         struct picture *picture);

#endif
