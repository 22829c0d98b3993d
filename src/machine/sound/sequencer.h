// Moves the tracks and the music on. It makes no sound, and is all that a cart can observe.
#ifndef TP8_MACHINE_SOUND_SEQUENCER_H
#define TP8_MACHINE_SOUND_SEQUENCER_H

#include "machine/machine.h"

// A number out of range stands for the nearest that is in it.
static inline int32_t index_within(int32_t index, int32_t count)
{
    return index < 0 ? 0 : index >= count ? count - 1 : index;
}

// The first track that is playing `sfx`, or NULL.
const struct track *track_playing(const struct sequencer *sequencer, int32_t sfx);

// Moves track `index` on by a tick.
void track_tick(const struct machine *machine, struct sequencer *sequencer, int32_t index);

// Follows the tick of a channel's music track, and starts its next pattern when it is time.
void music_tick(const struct machine *machine, struct sequencer *sequencer, int32_t channel);

// What the music does after each frame's samples: it counts patterns, and fades.
void music_end_frame(struct sound *sound);

bool music_is_playing(const struct sequencer *sequencer);

// Whether a tick would leave it as it is.
static inline bool track_is_idle(const struct sequencer *sequencer, int32_t index)
{
    return !sequencer->tracks[index].playing &&
           (index < FIRST_MUSIC_TRACK || !sequencer->parts[index - FIRST_MUSIC_TRACK].active);
}

#endif
