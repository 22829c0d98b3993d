// Takes a tone through its oscillator, echo, low-pass filter and distortion. The arithmetic was
// fitted sample for sample to PICO-8 0.2.7's output.
#include "machine/sound/voice.h"

#include <string.h>

#include "machine/sound/oscillator.h"
#include "machine/sound/registers.h"
#include "machine/sound/sfx.h"
#include "machine/sound/tone.h"

enum { CROSSFADE_SAMPLES = 64 };

static const int16_t *past_tick(const struct voice *voice, int32_t ticks_ago)
{
    return voice->history[(voice->newest + HISTORY_TICKS - ticks_ago) % HISTORY_TICKS];
}

static bool is_heard(const struct voice *voice, const struct tone *tone)
{
    return tone->volume || voice->filters.reverb;
}

static void play(struct machine *machine, const struct voice *voice, struct oscillator *oscillator,
                 const struct tone *tone, int16_t *samples, int32_t count)
{
    if (!is_heard(voice, tone)) {
        memset(samples, 0, (size_t)count * sizeof *samples);
        oscillator->phase = 0;
        return;
    }
    oscillator_play(machine, oscillator, tone, samples, count);
    if (!tone->filters.reverb)
        return;
    const int16_t *echo = past_tick(voice, 2 * tone->filters.reverb);
    for (int32_t i = 0; i < count; i++)
        samples[i] = (int16_t)((samples[i] * 2 + echo[i]) / 2);
}

// Each tick fades in over the previous tick's tone, so that changes do not click.
static void play_with_crossfade(struct machine *machine, struct voice *voice,
                                const struct tone *tone, bool playing, int16_t *samples)
{
    struct oscillator next = voice->oscillator;
    play(machine, voice, &next, tone, samples, TICK_SAMPLES);

    int16_t last[CROSSFADE_SAMPLES] = {0};
    if (is_heard(voice, &voice->tone))
        play(machine, voice, &voice->oscillator, &voice->tone, last, CROSSFADE_SAMPLES);
    for (int32_t i = 0; i < CROSSFADE_SAMPLES; i++)
        samples[i] =
            (int16_t)((samples[i] * i + last[i] * (CROSSFADE_SAMPLES - i)) / CROSSFADE_SAMPLES);

    if (playing)
        voice->oscillator = next;
    voice->tone = *tone;
}

static void low_pass(const struct voice *voice, int32_t bits, int16_t *samples)
{
    int32_t strength = bits == REGISTER_BOTH ? 4 : bits == REGISTER_LOW ? 2 : bits == REGISTER_HIGH;
    if (voice->filters.dampen > strength && !tone_is_smooth_noise(&voice->tone))
        strength = voice->filters.dampen;
    if (strength == 0)
        return;
    const int32_t weight = 1 << strength;
    int32_t level = past_tick(voice, 1)[TICK_SAMPLES - 1];
    for (int32_t i = 0; i < TICK_SAMPLES; i++) {
        level = (samples[i] + level * (weight - 1)) / weight;
        samples[i] = (int16_t)level;
    }
}

static void distort(int32_t bits, int16_t *samples)
{
    enum { STEP = 0x1000, HISS = 0x7 };
    for (int32_t i = 0; bits && i < TICK_SAMPLES; i++)
        samples[i] =
            (int16_t)(bits & REGISTER_LOW ? samples[i] / STEP * STEP : samples[i] & (-STEP | HISS));
}

// An instrument's filters reach the channel a tick late, and leave it a tick late.
static struct filters channel_filters(const struct machine *machine, int32_t index)
{
    const struct track *track = &machine->sound.sequencer.tracks[index];
    const struct filters late = machine->sound.voices[index].tone.instrument_filters;
    if (!track->playing)
        return (struct filters){.dampen = late.dampen};
    return join_filters(late, sfx_filters(sfx_at(machine, track->sfx)));
}

void voice_tick(struct machine *machine, int32_t index)
{
    struct voice *voice = &machine->sound.voices[index];
    const bool playing = machine->sound.sequencer.tracks[index].playing;
    voice->newest = (uint8_t)((voice->newest + 1) % HISTORY_TICKS);
    int16_t *samples = voice->history[voice->newest];
    if (!playing && !voice->tone.volume && !voice->tone.instrument_filters.dampen) {
        memset(samples, 0, sizeof voice->history[0]);
        return;
    }

    struct tone tone = tone_of_track(machine, index);
    voice->filters = channel_filters(machine, index);
    const int32_t reverb = register_bits(machine, REGISTER_REVERB, index);
    if (playing && reverb)
        voice->filters.reverb = tone.filters.reverb = reverb & REGISTER_LOW ? 2 : 1;
    if (register_bits(machine, REGISTER_CLOCK, index) & REGISTER_HIGH)
        tone.step /= 2;

    play_with_crossfade(machine, voice, &tone, playing, samples);
    low_pass(voice, register_bits(machine, REGISTER_LOW_PASS, index), samples);
    distort(register_bits(machine, REGISTER_DISTORTION, index), samples);
}
