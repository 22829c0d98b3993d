// The local sound device, fed a frame at a time by the game's own clock.
#ifndef TP8_AUDIO_SPEAKER_H
#define TP8_AUDIO_SPEAKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Every function takes NULL as a speaker that has no device.
struct speaker;

// False over SSH, where the device is in another room, unless PULSE_SERVER says where to play.
bool speaker_is_near_user(void);

// Returns at once, and looks for the device in the background. It says nothing if there is none.
struct speaker *speaker_open(void);
void speaker_close(struct speaker *speaker);

// Whether the device has turned out to be missing, so that the caller need not synthesize.
bool speaker_is_gone(const struct speaker *speaker);

// Whether there is a device, and if not why, for --diagnose. It may wait for the device.
const char *speaker_diagnose(void);

// Queues a frame's samples at `percent` of their volume, and never blocks.
void speaker_play(struct speaker *speaker, const int16_t *samples, size_t count, int32_t percent);

#endif
