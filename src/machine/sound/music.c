// music(): the order of patterns, their lengths, and fades. Every rule here was observed.
#include "base/fixed.h"
#include "machine/sound/sequencer.h"
#include "machine/sound/sfx.h"

// A pattern's flags. Each value is the channel whose byte has the flag in its top bit.
enum flag { FLAG_LOOP_START, FLAG_LOOP_BACK, FLAG_STOP };

static const uint8_t *pattern_at(const struct machine *machine, int32_t pattern)
{
    return &machine->ram[ADDR_MUSIC + pattern * SOUND_CHANNELS];
}

static bool has_flag(const struct machine *machine, int32_t pattern, enum flag flag)
{
    return pattern_at(machine, pattern)[flag] & CHANNEL_FLAG;
}

// Returns PATTERN_COUNT where the song ends.
static int32_t next_pattern(const struct machine *machine, int32_t pattern)
{
    if (has_flag(machine, pattern, FLAG_STOP))
        return PATTERN_COUNT;
    if (!has_flag(machine, pattern, FLAG_LOOP_BACK))
        return pattern + 1;
    while (pattern > 0 && !has_flag(machine, pattern, FLAG_LOOP_START))
        pattern--;
    return pattern;
}

// A pattern lasts as long as its leftmost sfx that does not loop, or its longest sfx if they all
// loop. An empty pattern has a length of 0.
static int32_t pattern_ticks(const struct machine *machine, int32_t pattern)
{
    const uint8_t *channels = pattern_at(machine, pattern);
    int32_t longest = 0;
    for (int32_t i = 0; i < SOUND_CHANNELS; i++) {
        if (channels[i] & CHANNEL_OFF)
            continue;
        const struct sfx *sfx = sfx_at(machine, channels[i] & CHANNEL_SFX);
        const int32_t ticks = sfx_length(sfx) * sfx_speed(sfx);
        if (!sfx_loops(sfx))
            return ticks;
        if (ticks > longest)
            longest = ticks;
    }
    return longest;
}

static void stop_music_channel(struct sequencer *sequencer, int32_t channel)
{
    sequencer->music[channel] = (struct music_channel){0};
    sequencer->tracks[FIRST_MUSIC_TRACK + channel] = (struct track){0};
}

static void stop_music_channels(struct sequencer *sequencer)
{
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
        stop_music_channel(sequencer, channel);
}

static void start_pattern(const struct machine *machine, struct sequencer *sequencer,
                          int32_t channel, int32_t pattern)
{
    const int32_t ticks = pattern < PATTERN_COUNT ? pattern_ticks(machine, pattern) : 0;
    sequencer->pattern = (int8_t)(pattern < PATTERN_COUNT ? pattern : -1);
    if (ticks == 0) {
        stop_music_channel(sequencer, channel);
        return;
    }
    struct music_channel *music = &sequencer->music[channel];
    *music = (struct music_channel){
        .active = true,
        .vacated = music->vacated,
        .pattern = (uint8_t)pattern,
        .pattern_ticks = ticks,
    };
    const uint8_t entry = pattern_at(machine, pattern)[channel];
    sequencer->tracks[FIRST_MUSIC_TRACK + channel] = (struct track){
        .playing = !(entry & CHANNEL_OFF) && !music->vacated,
        .sfx = entry & CHANNEL_SFX,
    };
}

void music_tick(const struct machine *machine, struct sequencer *sequencer, int32_t channel)
{
    struct music_channel *music = &sequencer->music[channel];
    if (music->active && ++music->tick >= music->pattern_ticks) {
        sequencer->pattern_ended = true;
        start_pattern(machine, sequencer, channel, next_pattern(machine, music->pattern));
    }
}

bool music_is_playing(const struct sequencer *sequencer)
{
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++) {
        if (sequencer->music[channel].active)
            return true;
    }
    return false;
}

bool sound_music_is_playing(const struct machine *machine)
{
    return music_is_playing(&machine->sound.sequencer);
}

// At 60 frames a second, every other frame ends half a sample early.
static int64_t now_ms(const struct sound *sound)
{
    return (sound->samples_played * 1000 + 500) / SOUND_RATE_HZ;
}

static void start_fade(struct sound *sound, fixed from, fixed to, int32_t length_ms)
{
    sound->fade = (struct fade){
        .volume = length_ms > 0 ? from : to,
        .from = from,
        .to = to,
        .length_ms = length_ms,
        .start_ms = now_ms(sound),
    };
}

void sound_play_music(struct machine *machine, int32_t pattern, int32_t fade_ms,
                      int32_t reserved_channels)
{
    struct sound *sound = &machine->sound;
    struct sequencer *sequencer = &sound->sequencer;
    stop_music_channels(sequencer);
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
        start_pattern(machine, sequencer, channel, clamp(pattern, 0, PATTERN_COUNT - 1));
    sequencer->reserved_channels = (uint8_t)reserved_channels;
    sequencer->patterns_played = 0;
    // A song that follows one at full volume does not fade in.
    start_fade(sound, fixed_floor(sound->fade.volume), FIXED_ONE, fade_ms);
}

void sound_stop_music(struct machine *machine, int32_t fade_ms)
{
    start_fade(&machine->sound, machine->sound.fade.volume, 0, fade_ms);
    if (machine->sound.fade.volume == 0)
        stop_music_channels(&machine->sound.sequencer);
}

void music_end_frame(struct sound *sound)
{
    sound->sequencer.patterns_played += sound->sequencer.pattern_ended;
    sound->sequencer.pattern_ended = false;

    struct fade *fade = &sound->fade;
    const int64_t gone = now_ms(sound) - fade->start_ms, left = fade->length_ms - gone;
    if (left > 0) {
        fade->volume = (fixed)((fade->from * left + fade->to * gone) / fade->length_ms);
        return;
    }
    fade->volume = fade->to;
    if (fade->to > 0)
        return;
    stop_music_channels(&sound->sequencer);
    // Music that has faded out still reports its last notes as heard, but not its pattern.
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
        sound->heard.music[channel].active = false;
}
