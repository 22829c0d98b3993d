// A voice synthesizes the samples of one track, a tick at a time.
#ifndef TP8_MACHINE_SOUND_VOICE_H
#define TP8_MACHINE_SOUND_VOICE_H

#include "machine/machine.h"

// Synthesizes the present tick of track `index`.
void voice_tick(struct machine *machine, int32_t index);

// The TICK_SAMPLES samples of the voice's latest tick.
static inline const int16_t *voice_samples(const struct voice *voice)
{
    return voice->history[voice->newest];
}

#endif
