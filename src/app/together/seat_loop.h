// Plays a seat at a game that is in another process: shows its frames, and sends it the controls.
#ifndef TP8_APP_TOGETHER_SEAT_LOOP_H
#define TP8_APP_TOGETHER_SEAT_LOOP_H

#include "app/play/ui.h"
#include "remote/link.h"

enum seat_end {
    SEAT_LEFT,         // the user chose to
    SEAT_LEFT_UNHEARD, // and the game has not answered, so the link is of no more use
    SEAT_ENDED,        // the game is over, or would not have the seat
    SEAT_DROPPED,      // the link has gone
};

struct seat_outcome {
    enum seat_end end;
    bool has_failed;
    struct message why;
    uint8_t player; // of a seat that has dropped, or NO_PLAYER
};

// The interface must have its terminal, and the game must have been asked for a seat.
struct seat_outcome seat_loop(struct ui *ui, struct link *link);

#endif
