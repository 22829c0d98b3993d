// The mixer: advances the tracks by a frame's samples, and adds their voices together.
#include <string.h>

#include "machine/sound/pcm.h"
#include "machine/sound/registers.h"
#include "machine/sound/sequencer.h"
#include "machine/sound/voice.h"

// Tracks are synthesized one after another, a block at a time. They share a noise generator, so the
// samples match PICO-8's only if the block's size does.
enum { BLOCK_SAMPLES = 1024 };

// Observed: sound stays paused for two more 30ths of a second after the register is cleared.
enum { PAUSE_SOUND = 1, PAUSE_TAIL_SAMPLES = SOUND_RATE_HZ / 15 };

// Sets the noise generator and the first oscillator as PICO-8's start-up chime leaves them.
static void set_initial_state(struct sound *sound)
{
    sound->noise[0] = 0xa691a3a8;
    sound->noise[1] = 0x80cc8aab;
    sound->voices[0].oscillator.phase = sound->voices[0].oscillator.second_phase = 26056;
}

void sound_reset(struct machine *machine)
{
    struct sound *sound = &machine->sound;
    sound_stop_channel(machine, SOUND_ANY_CHANNEL);
    sound_stop_music(machine, 0);
    sound->heard = sound->sequencer;
    sound->paused_until = 0;
    sound->pcm.count = 0;
}

// Advances a track as play_track() does, without samples. `sequencer` need not be the machine's.
static void skip_track(const struct machine *machine, struct sequencer *sequencer, int32_t index,
                       size_t count)
{
    uint8_t *left = &sequencer->samples_left[index];
    size_t ticks = (count + TICK_SAMPLES - 1 - *left) / TICK_SAMPLES;
    *left = (uint8_t)(*left + ticks * TICK_SAMPLES - count);
    for (; ticks > 0 && !track_is_idle(sequencer, index); ticks--)
        track_tick(machine, sequencer, index);
}

static void play_track(struct machine *machine, int32_t index, int16_t *samples, size_t count)
{
    struct sequencer *sequencer = &machine->sound.sequencer;
    uint8_t *left = &sequencer->samples_left[index];
    for (size_t done = 0; done < count;) {
        if (*left == 0) {
            voice_tick(machine, index);
            track_tick(machine, sequencer, index);
            *left = TICK_SAMPLES;
        }
        const size_t span = *left < count - done ? *left : count - done;
        const int16_t *tick = voice_samples(&machine->sound.voices[index]);
        memcpy(&samples[done], &tick[TICK_SAMPLES - *left], span * sizeof *samples);
        *left -= (uint8_t)span;
        done += span;
    }
}

// With `blocks` NULL only `sequencer` changes; otherwise that must be the machine's own.
static void run_tracks(struct machine *machine, struct sequencer *sequencer,
                       int16_t blocks[SOUND_TRACKS][BLOCK_SAMPLES], size_t count)
{
    for (int32_t index = 0; index < SOUND_TRACKS; index++) {
        const bool half_speed = register_bits(machine, REGISTER_CLOCK, index) & REGISTER_LOW;
        const size_t own_count = half_speed ? (count + 1) / 2 : count;
        if (!blocks) {
            skip_track(machine, sequencer, index, own_count);
            continue;
        }
        play_track(machine, index, blocks[index], own_count);
        for (size_t i = count - 1; half_speed && i > 0; i--)
            blocks[index][i] = blocks[index][i / 2];
    }
}

// Adds two samples with soft clipping: past the knee, the sum grows at a fifth of the rate.
static int32_t soft_add(int32_t a, int32_t b)
{
    enum { KNEE = 24576, RATIO = 5 };
    const int32_t sum = a + b;
    if (sum >= -KNEE && sum <= KNEE)
        return sum;
    const int32_t knee = sum > 0 ? KNEE : -KNEE;
    return knee + (sum - knee) / RATIO;
}

static void mix_block(struct machine *machine, int16_t *samples, size_t count)
{
    struct sequencer *sequencer = &machine->sound.sequencer;
    int16_t in[SOUND_TRACKS][BLOCK_SAMPLES];
    run_tracks(machine, sequencer, samples ? in : NULL, count);
    if (!samples)
        return;
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++) {
        if (sequencer->tracks[channel].playing)
            memset(in[FIRST_MUSIC_TRACK + channel], 0, count * sizeof *samples);
    }
    for (size_t i = 0; i < count; i++) {
        const int32_t effects =
            soft_add(soft_add(in[0][i], in[1][i]), soft_add(in[2][i], in[3][i]));
        const int32_t music = soft_add(soft_add(in[4][i], in[5][i]), soft_add(in[6][i], in[7][i]));
        samples[i] = (int16_t)soft_add(effects, music);
    }
}

static void mix_frame(struct machine *machine, int16_t *samples, size_t count)
{
    enum { FIRST_HEARD_SAMPLES = 4 * TICK_SAMPLES };
    struct sound *sound = &machine->sound;
    // Observed: no more than four ticks of the very first frame are reported as heard.
    const bool trails = sound->samples_played == 0 && count > FIRST_HEARD_SAMPLES;
    if (trails) {
        sound->heard = sound->sequencer;
        run_tracks(machine, &sound->heard, NULL, FIRST_HEARD_SAMPLES);
    }
    for (size_t done = 0; done < count; done += BLOCK_SAMPLES)
        mix_block(machine, samples ? &samples[done] : NULL,
                  count - done < BLOCK_SAMPLES ? count - done : BLOCK_SAMPLES);
    if (!trails)
        sound->heard = sound->sequencer;
    pcm_mix(machine, samples, count);
}

void sound_skip_frame(struct machine *machine)
{
    struct sound *sound = &machine->sound;
    if (sound->paused_until <= sound->samples_played)
        sound->paused_until = sound->samples_played + 1;
}

void sound_mix(struct machine *machine, int16_t *samples, size_t count)
{
    struct sound *sound = &machine->sound;
    const int64_t end = sound->samples_played + (int64_t)count;
    if (sound->samples_played == 0)
        set_initial_state(sound);
    if (machine->ram[ADDR_AUDIO_PAUSE] == PAUSE_SOUND)
        sound->paused_until = end + PAUSE_TAIL_SAMPLES;

    if (sound->samples_played >= sound->paused_until)
        mix_frame(machine, samples, count);
    else if (samples)
        memset(samples, 0, count * sizeof *samples);
    sound->samples_played = end;
    music_end_frame(sound);
}
