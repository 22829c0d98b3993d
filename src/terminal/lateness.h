// Works out how many pictures were on their way to the user when they pressed a key.
#ifndef TP8_TERMINAL_LATENESS_H
#define TP8_TERMINAL_LATENESS_H

#include "base/controls.h"
#include "terminal/pacer.h"

enum { REMEMBERED_PICTURES = 32 };

// All zeroes to begin with.
struct lateness_meter {
    micros made_at[REMEMBERED_PICTURES]; // of the last pictures, as a ring
    size_t count;
    micros seen_at; // by pacer_seen_at(), at the first key since the last reading; or 0
};

void lateness_count_picture(struct lateness_meter *meter, micros now);
void lateness_note_input(struct lateness_meter *meter, const struct pacer *pacer, micros now);

// For what the user has done since the last reading. All zeroes if the terminal does not answer.
struct lateness lateness_read(struct lateness_meter *meter, const struct pacer *pacer, micros now);

#endif
