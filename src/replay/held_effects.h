// The lines of printh() and the saves of frames that may yet be played again. They are held until
// their frame is settled, so that each takes effect once.
#ifndef TP8_REPLAY_HELD_EFFECTS_H
#define TP8_REPLAY_HELD_EFFECTS_H

#include "host/system_host.h"

// All zeroes is an empty list.
struct held_effects {
    struct held_effect *first, *last;
    size_t size; // in bytes
};

// Each is false if there is no room, and the effect must then be carried out at once.
bool held_effects_add_line(struct held_effects *held, int64_t frame, const char *text,
                           size_t length);
bool held_effects_add_save(struct held_effects *held, int64_t frame, const char *id,
                           const uint8_t data[SAVE_SIZE], const bool written[SAVE_SIZE]);

// Carries out the effects of the frames before `end_frame`, in their order.
void held_effects_release(struct held_effects *held, struct system_host *system, int64_t end_frame);
void held_effects_discard(struct held_effects *held);

#endif
