// The sequencer advances the tracks and the music. It makes no samples, and is all that carts see.
#ifndef TP8_MACHINE_SOUND_SEQUENCER_H
#define TP8_MACHINE_SOUND_SEQUENCER_H

#include "base/box.h"
#include "machine/machine.h"

// The first track that is playing `sfx`, or NULL.
const struct track *track_playing(const struct sequencer *sequencer, int32_t sfx);

// Moves track `index` on by a tick.
void track_tick(const struct machine *machine, struct sequencer *sequencer, int32_t index);

// Counts a tick of a channel's music, and starts its next pattern when it is time.
void music_tick(const struct machine *machine, struct sequencer *sequencer, int32_t channel);

// Counts the patterns played and advances the fade, after each frame's samples.
void music_end_frame(struct sound *sound);

bool music_is_playing(const struct sequencer *sequencer);

// Whether a tick would leave track `index` unchanged.
static inline bool track_is_idle(const struct sequencer *sequencer, int32_t index)
{
    return !sequencer->tracks[index].playing &&
           (index < FIRST_MUSIC_TRACK || !sequencer->music[index - FIRST_MUSIC_TRACK].active);
}

#endif
