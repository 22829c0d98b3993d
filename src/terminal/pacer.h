// Decides when the link can take another frame.
//
// SSH buffers all that it is given, so only the far end knows how far behind the picture is. Each
// frame therefore ends by asking for a cursor report, and the answers' timing gives the link's
// round trip and speed. A frame is sent when the last should have left, which keeps a slow link
// busy with no queue, and lets a fast but distant link carry many frames at once.
#ifndef TP8_TERMINAL_PACER_H
#define TP8_TERMINAL_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"

enum { PACER_MOST_IN_FLIGHT = 64 };

struct frame_in_flight {
    micros sent_at;
    size_t size;
    micros made_at; // its picture
};

// All zeroes to begin with.
struct pacer {
    int64_t cap; // bytes a second, for a link that the answers do not cross; 0 for none
    micros capped_until;

    struct frame_in_flight in_flight[PACER_MOST_IN_FLIGHT]; // oldest first
    size_t in_flight_count;
    int64_t answers_owed; // including those for frames that timed out

    bool answered; // the terminal has answered at least once
    micros answered_at;
    micros round_trip;
    micros made_at;                    // the picture that is sent next; the sender sets this
    micros seen_made_at;               // the picture of the last frame that was answered
    double size_by_time, size_by_size; // sums for fitting the time that a byte takes
};

// When a frame may next be sent. Ask again then, or after an answer: the time may have moved.
micros pacer_ready_at(struct pacer *pacer, micros now);

// Counts `size` bytes as sent. True if a request for a cursor report should follow them.
bool pacer_send(struct pacer *pacer, size_t size, micros now);

void pacer_answer(struct pacer *pacer, micros now);

// When the picture was made that the user had before them, if they did something that arrives
// `now`.
micros pacer_seen_at(const struct pacer *pacer, micros now);

// How many bytes the link is thought to carry in `time`.
size_t pacer_bytes_in(const struct pacer *pacer, micros time);

// When to give up waiting for the answers that are owed.
micros pacer_timeout_at(const struct pacer *pacer);

#endif
