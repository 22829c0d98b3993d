// Says when each frame of a run in real time is due.
#ifndef TP8_APP_RUN_FRAME_CLOCK_H
#define TP8_APP_RUN_FRAME_CLOCK_H

#include "base/clock.h"

// Set `next_frame`, and zero the rest.
struct frame_clock {
    micros next_frame;
    micros spare_time; // what dividing a second into frames has left over
};

static inline void frame_clock_advance(struct frame_clock *clock, int32_t fps)
{
    enum {
        MOST_CATCHING_UP = 500 * MILLISECOND
    }; // any further behind, and the time is written off
    const micros now = clock_now();
    if (now - clock->next_frame > MOST_CATCHING_UP)
        clock->next_frame = now;
    clock->next_frame += (SECOND + clock->spare_time) / fps;
    clock->spare_time = (SECOND + clock->spare_time) % fps;
}

#endif
