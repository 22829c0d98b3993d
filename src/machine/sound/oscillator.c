// The pitched waveforms, fitted sample for sample to PICO-8 0.2.7's output, so the order of the
// divisions matters. Each is the sum of two oscillators, the second at half the amplitude. The two
// stay in phase unless detune or the phaser sets them apart.
#include "machine/sound/oscillator.h"

#include "machine/sound/sfx.h"
#include "machine/sound/tone.h"

enum { PHASE_MASK = PERIOD - 1, HALF = PERIOD / 2, QUARTER = PERIOD / 4 };

// Where the tilted saw peaks and the pulses rise, without buzz and with it.
static const int32_t tilt_peak[] = {0xe000, 0xf000}, square_edge[] = {0x8000, 0x9800},
                     pulse_edge[] = {0xb000, 0xc800};

// The functions below take any phase that is not negative.

static int32_t triangle(int32_t phase)
{
    phase &= PHASE_MASK;
    return 3 * (phase < HALF ? phase - QUARTER : HALF + QUARTER - phase);
}

static int32_t tilted_saw(int32_t phase, int32_t peak)
{
    enum { HEIGHT = 24572 };
    phase &= PHASE_MASK;
    if (phase < peak)
        return phase * HEIGHT / peak - HEIGHT / 2;
    return (PHASE_MASK - phase) * HEIGHT / (PERIOD - peak) - HEIGHT / 2;
}

static int32_t buzzing_triangle(int32_t phase)
{
    return triangle(phase) / 4 * 3 + tilted_saw(phase, tilt_peak[0]);
}

static int32_t saw(int32_t phase)
{
    return (phase & PHASE_MASK) - HALF;
}

// The second oscillator's phase spans two periods, so this gives it an undertone.
static int32_t buzzing_saw(int32_t phase)
{
    return saw(phase) / 4 + (phase / 2 - HALF) / 4;
}

static int32_t pulse(int32_t phase, int32_t edge)
{
    enum { LEVEL = 24575 };
    return (phase & PHASE_MASK) < edge ? -LEVEL : LEVEL;
}

static int32_t organ(int32_t phase)
{
    const int32_t within = phase & (HALF - 1);
    const int32_t rise = within < QUARTER ? within : HALF - within;
    return (phase & HALF ? rise * 2 / 3 : rise) - QUARTER / 2;
}

static int32_t table(const int8_t *levels, int32_t phase)
{
    enum { LENGTH = 64, SPAN = PERIOD / LENGTH };
    const int32_t index = phase / SPAN, fraction = phase % SPAN;
    return (levels[index % LENGTH] * (SPAN - fraction) + levels[(index + 1) % LENGTH] * fraction) >>
           3;
}

static int32_t wave_level(enum wave wave, bool buzz, const int8_t *levels, int32_t a, int32_t b)
{
    switch (wave) {
    case WAVE_TILTED_SAW:
        return tilted_saw(a, tilt_peak[buzz]) + tilted_saw(b, tilt_peak[buzz]) / 2;
    case WAVE_SAW: return buzz ? buzzing_saw(a) / 2 + buzzing_saw(b) / 4 : saw(a) / 4 + saw(b) / 8;
    case WAVE_SQUARE: return pulse(a, square_edge[buzz]) / 4 + pulse(b, square_edge[buzz]) / 8;
    case WAVE_PULSE: return pulse(a, pulse_edge[buzz]) / 4 + pulse(b, pulse_edge[buzz]) / 8;
    case WAVE_ORGAN: return organ(a) + (buzz ? pulse(b, HALF) / 16 : organ(b) / 2);
    case WAVE_TABLE: return table(levels, a) + table(levels, b) / 2;
    default:
        return buzz ? buzzing_triangle(a) / 4 + buzzing_triangle(b) / 8
                    : triangle(a) / 4 + triangle(b) / 8;
    }
}

// The second oscillator's frequency in 256ths of the first's, and the octaves that it is raised by.
struct detuning {
    int32_t ratio, octaves;
};

static struct detuning detuning_of(const struct tone *tone)
{
    static const struct detuning of_triangle[] = {{256, 0}, {193, 0}, {384, 0}},
                                 of_phaser[] = {{254, 0}, {250, 0}, {508, 0}},
                                 of_others[] = {{256, 0}, {255, 0}, {255, 1}};
    switch (tone->wave) {
    case WAVE_TRIANGLE: return of_triangle[tone->filters.detune];
    case WAVE_PHASER: return of_phaser[tone->filters.detune];
    default: return of_others[tone->filters.detune];
    }
}

void oscillator_play(struct machine *machine, struct oscillator *oscillator,
                     const struct tone *tone, int16_t *samples, int32_t count)
{
    enum { GAIN_UNIT = 3072 };
    const struct detuning detuning = detuning_of(tone);
    const int32_t step = tone->step, second_step = step * detuning.ratio / 256;
    const int32_t first = oscillator->phase;
    const int32_t second = second_step == step ? first : oscillator->second_phase;

    if (tone->wave == WAVE_NOISE) {
        noise_play(machine->sound.noise, oscillator, tone, samples, count);
        oscillator->second_phase = second;
        return;
    }
    const enum wave wave = tone->wave;
    const bool buzz = tone->filters.buzz, boosted = tone->filters.detune && wave <= WAVE_ORGAN;
    const int32_t gain = (boosted ? tone->volume * 5 / 4 : tone->volume) * 3 / 2;
    const int8_t *levels = (const int8_t *)sfx_at(machine, tone->table);
    for (int32_t i = 0; i < count; i++) {
        const int32_t a = (first + i * step) & PHASE_MASK;
        const int32_t b = ((second + i * second_step) & (2 * PERIOD - 1)) << detuning.octaves;
        samples[i] = (int16_t)(wave_level(wave, buzz, levels, a, b) * gain / GAIN_UNIT);
    }
    oscillator->phase = (first + count * step) % PERIOD;
    oscillator->second_phase = (second + count * second_step) % (2 * PERIOD);
}
