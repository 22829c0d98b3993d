// The console's sound: a four-channel sequencer, a synthesizer that follows it, and a PCM channel.
#ifndef TP8_MACHINE_SOUND_SOUND_H
#define TP8_MACHINE_SOUND_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "machine/sound/sound_state.h"

enum { SOUND_RATE_HZ = 22050 };

// The channel argument of a call that names no channel.
enum { SOUND_ANY_CHANNEL = -1 };

// What stat(16) to stat(26), and stat(46) to stat(56), tell of the sequencer, in order.
enum {
    SOUND_STAT_SFX = 0,
    SOUND_STAT_NOTE = SOUND_STAT_SFX + SOUND_CHANNELS,
    SOUND_STAT_PATTERN = SOUND_STAT_NOTE + SOUND_CHANNELS,
    SOUND_STAT_PATTERNS_PLAYED,
    SOUND_STAT_PATTERN_TICK,
    SOUND_STAT_COUNT,
};

struct machine;

// Silences everything, as when a cart starts or stops.
void sound_reset(struct machine *machine);

// Plays a frame's `count` samples. With `samples` NULL it keeps time without synthesizing.
// Call it once a frame: as on PICO-8, fades move a call at a time.
void sound_mix(struct machine *machine, int16_t *samples, size_t count);

// Makes the next frame silent, and the sequencer stand still in it.
void sound_skip_frame(struct machine *machine);

// `offset` and `length` count notes, and a `length` of 0 plays it all. Returns the channel that
// plays it, or -1 if music has reserved them all.
int32_t sound_play_sfx(struct machine *machine, int32_t sfx, int32_t channel, int32_t offset,
                       int32_t length);
bool sound_sfx_is_playing(const struct machine *machine, int32_t sfx);
void sound_stop_sfx(struct machine *machine, int32_t sfx);

// A release lets an sfx leave its loop. SOUND_ANY_CHANNEL means all four, and releases music too.
void sound_stop_channel(struct machine *machine, int32_t channel);
void sound_release_channel(struct machine *machine, int32_t channel);

void sound_play_music(struct machine *machine, int32_t pattern, int32_t fade_ms,
                      int32_t reserved_channels);
void sound_stop_music(struct machine *machine, int32_t fade_ms);
bool sound_music_is_playing(const struct machine *machine);

// A SOUND_STAT_ item, as the sequencer stands and as it was last heard; -1 if nothing is playing.
int32_t sound_stat(const struct machine *machine, int32_t item);
int32_t sound_stat_heard(const struct machine *machine, int32_t item);

// serial(0x808): queues `count` unsigned 8-bit samples, read from `address` on.
void sound_queue_pcm(struct machine *machine, uint16_t address, int32_t count);
int32_t sound_pcm_queued(const struct machine *machine);

#endif
