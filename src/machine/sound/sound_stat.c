// What stat() tells a cart about the sound. stat(16) to stat(26) give the sequencer as it is now,
// and stat(46) to stat(56) as it was last heard. The two views differ as observed on PICO-8 0.2.7.
#include "machine/sound/sequencer.h"
#include "machine/sound/sfx.h"

enum stat_view { VIEW_PRESENT, VIEW_HEARD };

static int32_t channel_stat(const struct machine *machine, const struct sequencer *sequencer,
                            enum stat_view view, int32_t item)
{
    const struct track *track = &sequencer->tracks[item % SOUND_CHANNELS];
    if (!track->playing)
        track += FIRST_MUSIC_TRACK;
    if (!track->playing)
        return -1;
    if (item < SOUND_STAT_NOTE)
        return track->sfx;
    if (view == VIEW_HEARD)
        return track->note;
    track = track_playing(sequencer, track->sfx); // if two tracks play one sfx, the first counts
    return track->tick / sfx_speed(sfx_at(machine, track->sfx));
}

// The tick within the pattern, or -1 if no music track is playing. In the present view it goes back
// when an sfx loops; in the heard view it counts on.
static int32_t furthest_tick(const struct sequencer *sequencer, enum stat_view view)
{
    int32_t furthest = -1;
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++) {
        const struct track *track = &sequencer->tracks[FIRST_MUSIC_TRACK + channel];
        const int32_t tick = view == VIEW_PRESENT ? track->tick : sequencer->music[channel].tick;
        if (track->playing && tick > furthest)
            furthest = tick;
    }
    return furthest;
}

static int32_t stat_in_view(const struct machine *machine, enum stat_view view, int32_t item)
{
    const struct sequencer *sequencer =
        view == VIEW_PRESENT ? &machine->sound.sequencer : &machine->sound.heard;
    if (item < SOUND_STAT_PATTERN)
        return channel_stat(machine, sequencer, view, item);
    const int32_t tick = furthest_tick(sequencer, view);
    if (!music_is_playing(sequencer) || (view == VIEW_HEARD && tick < 0))
        return -1;
    switch (item) {
    case SOUND_STAT_PATTERN: return sequencer->pattern;
    case SOUND_STAT_PATTERNS_PLAYED: return sequencer->patterns_played;
    default: return tick < 0 ? 0 : tick;
    }
}

int32_t sound_stat(const struct machine *machine, int32_t item)
{
    return stat_in_view(machine, VIEW_PRESENT, item);
}

int32_t sound_stat_heard(const struct machine *machine, int32_t item)
{
    const int32_t heard = stat_in_view(machine, VIEW_HEARD, item);
    return heard >= 0 ? heard : sound_stat(machine, item);
}
