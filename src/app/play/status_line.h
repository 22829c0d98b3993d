// The status line: frames a second, the cart's CPU and memory, and the bytes that a frame takes; or
// else the functions that cost most.
#ifndef TP8_APP_PLAY_STATUS_LINE_H
#define TP8_APP_PLAY_STATUS_LINE_H

#include "game/game.h"
#include "terminal/terminal.h"

enum status_view { STATUS_HIDDEN, STATUS_FIGURES, STATUS_PROFILE, STATUS_VIEW_COUNT };

// All zeroes to begin with.
struct status_line {
    enum status_view view;
    micros started_at; // the start of this measurement, or 0 before its first frame
    int32_t frames;
    int64_t bytes_before;
    double most_cpu, total_cpu, least_memory_kib;
    bool has_flipped;
};

void status_line_next_view(struct status_line *status, struct terminal *terminal, bool may_profile);

// Starts a new measurement, after a time in which no frame was due.
void status_line_restart(struct status_line *status);

// What the line says of a load that has a place.
struct message status_line_unfinished_frame(struct cpu_load load);

// Also has the game profiled for as long as the view needs that.
void status_line_count_frame(struct status_line *status, struct terminal *terminal,
                             struct game *game);

#endif
