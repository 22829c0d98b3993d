#include "terminal/lateness.h"

void lateness_count_picture(struct lateness_meter *meter, micros now)
{
    meter->made_at[meter->count++ % REMEMBERED_PICTURES] = now;
}

void lateness_note_input(struct lateness_meter *meter, const struct pacer *pacer, micros now)
{
    if (!meter->seen_at)
        meter->seen_at = pacer_seen_at(pacer, now);
}

struct lateness lateness_read(struct lateness_meter *meter, const struct pacer *pacer, micros now)
{
    lateness_note_input(meter, pacer, now); // a guessed release comes with no key
    struct lateness lateness = {.round_trip = pacer->round_trip};
    for (size_t i = 0; pacer->answered && i < REMEMBERED_PICTURES; i++)
        lateness.frames += meter->made_at[i] > meter->seen_at;
    meter->seen_at = 0;
    return lateness;
}
