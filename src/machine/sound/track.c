// sfx(): which channel plays a sound, and when it ends. Every rule here was observed.
#include "machine/sound/registers.h"
#include "machine/sound/sequencer.h"
#include "machine/sound/sfx.h"

// How long a looping sfx goes on, which is a guess. A released sfx keeps its channel as long.
enum { ENDLESS_NOTES = 32767 };

// How well a channel suits a new sound, from best to worst.
enum { COST_VACATED, COST_FREE, COST_MUSIC, COST_BUSY, COST_RESERVED = INT32_MAX };

static int32_t channel_cost(const struct machine *machine, int32_t channel)
{
    const struct sequencer *sequencer = &machine->sound.sequencer;
    const struct track *track = &sequencer->tracks[channel];
    const struct music_channel *music = &sequencer->music[channel];
    if (music->active && !music->vacated && sequencer->reserved_channels >> channel & 1)
        return COST_RESERVED;
    if (track->playing) // the fastest sfx gives way, and of equals the rightmost
        return COST_BUSY + (sfx_at(machine, track->sfx)->speed + 1) * SOUND_CHANNELS - channel;
    if (music->vacated)
        return COST_VACATED;
    return sequencer->tracks[FIRST_MUSIC_TRACK + channel].playing ? COST_MUSIC : COST_FREE;
}

static int32_t choose_channel(const struct machine *machine)
{
    int32_t best = -1, least = COST_RESERVED;
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++) {
        const int32_t cost = channel_cost(machine, channel);
        if (cost < least) {
            best = channel;
            least = cost;
        }
    }
    return best;
}

int32_t sound_play_sfx(struct machine *machine, int32_t sfx, int32_t channel, int32_t offset,
                       int32_t length)
{
    sfx = clamp(sfx, 0, SFX_COUNT - 1);
    sound_stop_sfx(machine, sfx);
    if (channel < 0 || channel >= SOUND_CHANNELS)
        channel = choose_channel(machine);
    if (channel < 0)
        return -1;

    const struct sfx *data = sfx_at(machine, sfx);
    machine->sound.sequencer.tracks[channel] = (struct track){
        .playing = true,
        .sfx = (uint8_t)sfx,
        .tick = clamp(offset, 0, SFX_NOTES - 1) * sfx_speed(data),
        .ticks_left = (length > 0 ? length : ENDLESS_NOTES) * sfx_speed(data),
    };
    return channel;
}

const struct track *track_playing(const struct sequencer *sequencer, int32_t sfx)
{
    for (int32_t i = 0; i < SOUND_TRACKS; i++) {
        if (sequencer->tracks[i].playing && sequencer->tracks[i].sfx == sfx)
            return &sequencer->tracks[i];
    }
    return NULL;
}

bool sound_sfx_is_playing(const struct machine *machine, int32_t sfx)
{
    return track_playing(&machine->sound.sequencer, sfx);
}

void sound_stop_sfx(struct machine *machine, int32_t sfx)
{
    struct sequencer *sequencer = &machine->sound.sequencer;
    for (const struct track *track; (track = track_playing(sequencer, sfx));) {
        const ptrdiff_t index = track - sequencer->tracks;
        sequencer->tracks[index].playing = false;
        if (index >= FIRST_MUSIC_TRACK)
            sequencer->music[index - FIRST_MUSIC_TRACK].vacated = true;
    }
}

void sound_stop_channel(struct machine *machine, int32_t channel)
{
    for (int32_t i = 0; i < SOUND_CHANNELS; i++) {
        if (channel == i || channel == SOUND_ANY_CHANNEL)
            machine->sound.sequencer.tracks[i].playing = false;
    }
}

void sound_release_channel(struct machine *machine, int32_t channel)
{
    for (int32_t i = 0; i < SOUND_TRACKS; i++) {
        if (channel == i || channel == SOUND_ANY_CHANNEL)
            machine->sound.sequencer.tracks[i].released = true;
    }
}

static bool only_rests_remain(const struct sfx *sfx, int32_t index)
{
    if (sfx_note(sfx, index).effect == EFFECT_SLIDE) // even from silence to silence
        return false;
    while (index < SFX_NOTES && !sfx_note(sfx, index).volume)
        index++;
    return index >= SFX_NOTES;
}

// An sfx gives up its channel once only rests remain, unless it has an echo to finish.
static bool is_over(const struct machine *machine, const struct track *track, int32_t channel)
{
    const struct sfx *sfx = sfx_at(machine, track->sfx);
    if (sfx_loops(sfx))
        return false;
    const bool echoes = sfx_filters(sfx).reverb || track->instrument_echoed ||
                        register_bits(machine, REGISTER_REVERB, channel);
    return track->note >= sfx_length(sfx) || (!echoes && only_rests_remain(sfx, track->note));
}

__attribute__((flatten)) void track_tick(const struct machine *machine, struct sequencer *sequencer,
                                         int32_t index)
{
    struct track *track = &sequencer->tracks[index];
    if (track->playing) {
        const struct sfx *sfx = sfx_at(machine, track->sfx);
        const struct note played = sfx_note(sfx, track->tick / sfx_speed(sfx));
        track->tick = track->released ? track->tick + 1 : sfx_next_tick(sfx, track->tick);
        track->note = track->tick / sfx_speed(sfx);
        if (index < FIRST_MUSIC_TRACK)
            track->playing = --track->ticks_left > 0 && !is_over(machine, track, index);
        track->instrument_echoed =
            played.custom && sfx_filters(sfx_at(machine, played.wave)).reverb;
    }
    if (index >= FIRST_MUSIC_TRACK)
        music_tick(machine, sequencer, index - FIRST_MUSIC_TRACK);
}
