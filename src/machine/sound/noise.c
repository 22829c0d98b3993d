// The noise waveform. Its figures were fitted sample for sample to PICO-8 0.2.7's output.
#include "base/fixed.h"
#include "machine/random.h"
#include "machine/sound/oscillator.h"
#include "machine/sound/tone.h"

enum { LIMIT = 6143, GAIN_UNIT = 2048, TOP_PITCH = 63 };

// A random number within half of `range` from zero.
static int32_t random_level(uint32_t generator[2], int32_t range)
{
    if (range <= 0)
        return 0;
    return (int32_t)(random_step(generator) % (uint32_t)range) - range / 2;
}

// White noise, for the noiz filter: random levels, each held for longer at a lower pitch.
static void play_white(uint32_t generator[2], struct oscillator *oscillator,
                       const struct tone *tone, int16_t *samples, int32_t count)
{
    const int32_t pitch = fixed_to_int(tone->pitch);
    const int32_t hold = pitch < TOP_PITCH ? TOP_PITCH + 1 - pitch : 1;
    const int32_t gain = tone->volume * 3 / 2;
    for (int32_t i = 0; i < count; i++) {
        const int32_t age = oscillator->white.age;
        if (age == 0) {
            oscillator->white.level = oscillator->white.next;
            oscillator->white.next = random_level(generator, 2 * LIMIT);
        }
        int32_t level = oscillator->white.level;
        if (tone_is_smooth_noise(tone))
            level = level * (hold - age) / hold + oscillator->white.next * age / hold;
        samples[i] = (int16_t)(level * gain / GAIN_UNIT);
        oscillator->white.age = (age + 1) % hold;
    }
}

// Whether brown noise takes a leap at this phase: seldom at a low pitch, and often at a high one.
static bool crackles(uint32_t phase, int32_t step)
{
    return (int32_t)((phase + 101) * (phase + 317) % 8192) < (step + 500) / 3;
}

// Brown noise: a random walk whose strides grow with the pitch. The buzz filter stops its crackle.
static void play_brown(uint32_t generator[2], struct oscillator *oscillator,
                       const struct tone *tone, int16_t *samples, int32_t count)
{
    const int32_t step = tone->step, pitch = tone->written_pitch;
    const int32_t stride = step < 79 ? 1752 - 60 * (79 - step) : 1120 + 8 * step;
    const int32_t gain = tone->volume * 3 / 2 * (48 + 2048 / (pitch < 48 ? 64 : pitch + 16));
    const bool can_crackle = tone->crackle && !tone->filters.buzz;
    for (int32_t i = 0; i < count; i++) {
        int32_t level = oscillator->brown.level;
        if (!oscillator->brown.resting)
            level += random_level(generator, stride);
        if (can_crackle && crackles((uint32_t)(oscillator->phase + i * step), step))
            level += random_level(generator, 2 * LIMIT) * tone->crackle / FULL_VOLUME;
        samples[i] = (int16_t)((level >> 6) * gain / GAIN_UNIT); // the loudest notes wrap round
        oscillator->brown.level = level > LIMIT ? LIMIT : level < -LIMIT ? -LIMIT : level;
        oscillator->brown.resting = !oscillator->brown.resting;
    }
    oscillator->phase = (oscillator->phase + count * step) % PERIOD;
}

void noise_play(uint32_t generator[2], struct oscillator *oscillator, const struct tone *tone,
                int16_t *samples, int32_t count)
{
    if (tone->filters.noiz)
        play_white(generator, oscillator, tone, samples, count);
    else
        play_brown(generator, oscillator, tone, samples, count);
}
