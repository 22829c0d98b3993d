#include "terminal/picture/palette_entries.h"

#include <stdbool.h>
#include <stdio.h>

enum { ENTRIES_A_SEQUENCE = 4 }; // Alacritty's parser keeps only 16 parameters

static void add_entries(struct buffer *bytes, const char *command, bool with_colours)
{
    for (int32_t colour = 0; colour < PICTURE_COLOURS; colour++) {
        const uint32_t rgb = picture_palette[colour];
        char specification[sizeof ";rgb:00/00/00"];
        snprintf(specification, sizeof specification, ";rgb:%02x/%02x/%02x", rgb >> 16 & 0xff,
                 rgb >> 8 & 0xff, rgb & 0xff);
        buffer_add_text(bytes, colour % ENTRIES_A_SEQUENCE == 0 ? command : ";");
        buffer_add_number(bytes, PALETTE_FIRST_ENTRY + colour);
        buffer_add_text(bytes, with_colours ? specification : "");
        buffer_add_text(bytes, (colour + 1) % ENTRIES_A_SEQUENCE == 0 ? "\33\\" : "");
    }
}

void palette_define(struct buffer *bytes)
{
    add_entries(bytes, "\33]4;", true);
}

void palette_restore(struct buffer *bytes)
{
    add_entries(bytes, "\33]104;", false);
}
