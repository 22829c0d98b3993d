// The local sound device, fed a frame at a time by the game's own clock.
#ifndef TP8_PLAYER_SPEAKER_H
#define TP8_PLAYER_SPEAKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "player/options.h"

enum { VOLUME_FULL = 100 };

// Every function takes NULL as a speaker that is silent.
struct speaker;

// False over SSH, where the device is in another room, unless PULSE_SERVER says where to play.
bool speaker_is_near_user(void);

// Returns at once, and looks for the device in the background. It says nothing if there is none.
struct speaker *speaker_open(int32_t volume);
void speaker_close(struct speaker *speaker);

// False while nobody would hear, so that the caller need not synthesize.
bool speaker_is_audible(const struct speaker *speaker);

// Why a run that is not muted is silent, in a word or two for the pause menu. NULL if it is not,
// and in a scripted run, whose pictures must be the same everywhere.
const char *speaker_silence(const struct speaker *speaker, const struct options *options);

// Whether there would be sound, and if not why, for --diagnose. It may wait for the device.
const char *speaker_diagnose(const struct options *options);

// From 0 to VOLUME_FULL.
void speaker_set_volume(struct speaker *speaker, int32_t volume);

// Queues a frame's samples, and never blocks. To pause, stop calling it.
void speaker_play(struct speaker *speaker, const int16_t *samples, size_t count);

#endif
