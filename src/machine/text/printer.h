// print(): lays out P8SCII text and obeys its control codes. Text can ask for a delay, so all that
// a print in progress knows is in one plain struct, which can wait for any number of frames.
#ifndef TP8_MACHINE_TEXT_PRINTER_H
#define TP8_MACHINE_TEXT_PRINTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "machine/machine.h"
#include "machine/text/text_layout.h"
#include "machine/text/text_reader.h"

struct printer {
    struct text_reader reader;
    struct style style;
    struct text_layout layout;
    struct point reach; // the furthest right and down that the cursor has been
    bool reach_is_final;
    size_t repeat_from;
    size_t bytes_read; // in this frame
    int32_t repeats_left;
    int32_t frames_per_character, frames_to_wait;
};

// Starts at the cursor. `text` must stay where it is until the printer has finished. If `scrolls`,
// the screen moves up to make room.
void printer_start(struct printer *printer, const struct machine *machine, const char *text,
                   size_t length, bool scrolls);

// Prints until the text ends, and returns true; or until it must wait, and returns false, to be
// called again in the next frame.
bool printer_run(struct printer *printer, struct machine *machine);

#endif
