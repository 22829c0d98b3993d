// Turns a tone (a waveform, pitch and volume) into samples.
#ifndef TP8_MACHINE_SOUND_OSCILLATOR_H
#define TP8_MACHINE_SOUND_OSCILLATOR_H

#include "machine/machine.h"

// The phase advances by this much in one period of any wave.
enum { PERIOD = 1 << 16 };

// Writes `count` samples, at most a tick's.
void oscillator_play(struct machine *machine, struct oscillator *oscillator,
                     const struct tone *tone, int16_t *samples, int32_t count);

// The same for WAVE_NOISE, whose randomness comes from `generator`.
void noise_play(uint32_t generator[2], struct oscillator *oscillator, const struct tone *tone,
                int16_t *samples, int32_t count);

#endif
