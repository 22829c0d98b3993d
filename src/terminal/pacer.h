// Decides when the link can take another frame.
//
// SSH buffers all that it is given, so only the far end knows how far behind the picture is. Each
// frame therefore ends with a question, and the answers' timing gives the link's round trip and its
// speed. A frame is sent when the last one should have left, which keeps a slow link busy with no
// queue before it, and lets a fast but distant one carry many frames at once.
#ifndef TP8_TERMINAL_PACER_H
#define TP8_TERMINAL_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"

enum { PACER_MOST_IN_FLIGHT = 64 };

struct flight {
    micros sent_at;
    size_t size;
};

// All zeroes to begin with.
struct pacer {
    int64_t cap; // bytes a second, for a link that the answers do not cross; 0 for none
    micros capped_until;

    struct flight flights[PACER_MOST_IN_FLIGHT]; // oldest first
    size_t flight_count;
    int64_t answers_owed; // counting flights that were given up on

    bool answered; // ever
    micros answered_at;
    micros round_trip;
    double size_by_time, size_by_size; // sums for fitting the time that a byte takes
};

// When a frame may next be sent. Ask again then, or after an answer: the time may have moved.
micros pacer_ready_at(struct pacer *pacer, micros now);

// Counts `size` bytes as sent. True if the question should follow them.
bool pacer_send(struct pacer *pacer, size_t size, micros now);

void pacer_answer(struct pacer *pacer, micros now);

// How much the link is thought to carry in `time`.
size_t pacer_bytes_in(const struct pacer *pacer, micros time);

// When to give up waiting for the answers that are owed.
micros pacer_patience_ends(const struct pacer *pacer);

#endif
