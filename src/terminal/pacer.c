// A model of the link: a fixed round trip, and a time for each byte.
#include "terminal/pacer.h"

#include <math.h>
#include <string.h>

enum {
    JITTER = 3 * MILLISECOND,        // a delay this short says nothing of the link's speed
    ALLOWED_QUEUE = 8 * MILLISECOND, // the queue allowed, so that an error does not idle the link
    STALL = 60 * MILLISECOND,        // an answer this late stops all sending
    CAP_BURST = 40 * MILLISECOND,    // lets one large frame borrow from its small neighbours
    TIMEOUT = SECOND,                // for an answer, beyond what the slowest link would need
    SLOWEST_BYTE = 250,              // microseconds, at 32 kbit/s
    SMALL_FRAME = 256,               // bytes whose answer measures the round trip alone
    DECAY_BYTES = 32 * 1024,         // bytes after which a measurement has mostly faded
    FAST_LINK_PRIOR = 1500 * 1500,   // as if a frame of 1500 bytes had taken no time
    ROUND_TRIP_INERTIA = 16,
};

static double byte_time(const struct pacer *pacer)
{
    return pacer->size_by_time / (pacer->size_by_size + (double)FAST_LINK_PRIOR);
}

static micros time_for(const struct pacer *pacer, size_t size)
{
    return (micros)((double)size * byte_time(pacer));
}

// When the oldest frame in flight had the link to itself.
static micros oldest_start(const struct pacer *pacer)
{
    return later(pacer->in_flight[0].sent_at, pacer->answered_at - pacer->round_trip);
}

micros pacer_timeout_at(const struct pacer *pacer)
{
    if (pacer->in_flight_count == 0)
        return pacer->answered_at + TIMEOUT;
    micros slowest = pacer->answered ? (micros)pacer->in_flight[0].size * SLOWEST_BYTE : 0;
    return oldest_start(pacer) + pacer->round_trip + slowest + TIMEOUT;
}

static micros link_ready_at(struct pacer *pacer, micros now)
{
    if (now >= pacer_timeout_at(pacer)) // an answer was lost, or the terminal is frozen
        pacer->in_flight_count = 0;
    if (pacer->in_flight_count == 0)
        return now;

    // Had the oldest frame left a round trip ago, its answer would be here.
    micros expected = oldest_start(pacer) + time_for(pacer, pacer->in_flight[0].size);
    micros overdue = now - pacer->round_trip - expected;
    micros free_at = expected + later(overdue, 0);
    for (size_t i = 1; i < pacer->in_flight_count; i++)
        free_at =
            later(free_at, pacer->in_flight[i].sent_at) + time_for(pacer, pacer->in_flight[i].size);

    if (overdue > STALL || pacer->in_flight_count == PACER_MOST_IN_FLIGHT)
        return pacer_timeout_at(pacer);
    return free_at - ALLOWED_QUEUE <= now ? now : later(free_at - ALLOWED_QUEUE, now + MILLISECOND);
}

micros pacer_ready_at(struct pacer *pacer, micros now)
{
    micros capped = pacer->cap ? pacer->capped_until - CAP_BURST : now;
    return later(capped, pacer->answered ? link_ready_at(pacer, now) : now);
}

bool pacer_send(struct pacer *pacer, size_t size, micros now)
{
    if (pacer->cap)
        pacer->capped_until = later(pacer->capped_until, now) + (micros)size * SECOND / pacer->cap;
    if (pacer->in_flight_count == PACER_MOST_IN_FLIGHT)
        return false;
    pacer->in_flight[pacer->in_flight_count++] =
        (struct frame_in_flight){now, size, pacer->made_at};
    pacer->answers_owed++;
    return true;
}

// A least-squares fit, in which large frames count for most, since they say most.
static void measure_speed(struct pacer *pacer, size_t size, micros taken)
{
    // One stall must not pass for a slow link.
    taken = earlier(later(taken - JITTER, 0), 4 * time_for(pacer, size) + 2 * STALL);
    double bytes = (double)size;
    double kept = exp(-bytes / (double)DECAY_BYTES);
    pacer->size_by_time = pacer->size_by_time * kept + bytes * (double)taken;
    pacer->size_by_size = pacer->size_by_size * kept + bytes * bytes;
}

void pacer_answer(struct pacer *pacer, micros now)
{
    if (pacer->answers_owed == 0)
        return;
    pacer->answers_owed--;
    if (pacer->in_flight_count > 0) {
        struct frame_in_flight frame = pacer->in_flight[0];
        pacer->seen_made_at = frame.made_at;
        micros trip = now - frame.sent_at;
        bool surely_its_own = pacer->answers_owed < (int64_t)pacer->in_flight_count;
        if (!pacer->answered || (trip < pacer->round_trip && surely_its_own))
            pacer->round_trip = trip;
        else if (frame.size <= SMALL_FRAME && oldest_start(pacer) == frame.sent_at)
            pacer->round_trip += earlier(trip - pacer->round_trip, STALL) / ROUND_TRIP_INERTIA;
        if (frame.size > SMALL_FRAME)
            measure_speed(pacer, frame.size, now - pacer->round_trip - oldest_start(pacer));
        memmove(pacer->in_flight, pacer->in_flight + 1, --pacer->in_flight_count * sizeof frame);
    }
    pacer->answered = true;
    pacer->answered_at = now;
}

// Answers and keys come back in one stream, so the last answer says what was on the screen. Until
// the next frame, the pictures that followed were the same, and count as seen as time passes.
micros pacer_seen_at(const struct pacer *pacer, micros now)
{
    const micros seen_at = pacer->seen_made_at + (now - pacer->answered_at);
    for (size_t i = 0; i < pacer->in_flight_count; i++)
        if (pacer->in_flight[i].made_at > pacer->seen_made_at) // and not just a new caption
            return earlier(seen_at, pacer->in_flight[i].made_at - 1);
    return seen_at;
}

size_t pacer_bytes_in(const struct pacer *pacer, micros time)
{
    double capped = pacer->cap ? (double)SECOND / (double)pacer->cap : 0;
    return (size_t)fmin((double)time / fmax(fmax(byte_time(pacer), capped), 1e-3), INT32_MAX);
}
