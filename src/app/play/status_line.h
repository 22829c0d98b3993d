// The status line: frames a second, the cart's CPU and memory, and the bytes that a frame takes.
#ifndef TP8_APP_PLAY_STATUS_LINE_H
#define TP8_APP_PLAY_STATUS_LINE_H

#include "game/game.h"
#include "terminal/terminal.h"

// All zeroes to begin with.
struct status_line {
    bool is_shown;
    micros started_at; // the start of this measurement, or 0 before its first frame
    int32_t frames;
    int64_t bytes_before;
    struct usage usage;
};

void status_line_toggle(struct status_line *status, struct terminal *terminal);

// Starts a new measurement, after a time in which no frame was due.
void status_line_restart(struct status_line *status);

void status_line_count_frame(struct status_line *status, struct terminal *terminal,
                             const struct game *game);

#endif
