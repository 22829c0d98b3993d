// The synthesizer's samples, and the sequencer's independence of them.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "machine/random.h"
#include "machine/sound/sfx.h"
#include "machine/sound/tone.h"

enum { FRAME_SAMPLES = 735, BUZZ = 0x04, DETUNE_2 = 0x10, PROBES = 5 };

static void write_sfx(struct machine *machine, enum wave wave, uint8_t filters)
{
    const uint32_t note = 24U | (uint32_t)wave << 6 | 7U << 9;
    struct sfx sfx = {.filters = filters, .speed = 16};
    for (int32_t i = 0; i < SFX_NOTES; i++) {
        sfx.notes[i][0] = (uint8_t)note;
        sfx.notes[i][1] = (uint8_t)(note >> 8);
    }
    memcpy(&machine->ram[ADDR_SFX], &sfx, sizeof sfx);
}

// From PICO-8 0.2.7, playing each for a frame and resting for two. Phases carry over.
static void waves_are_pico8s(void **state)
{
    (void)state;
    static const int32_t probes[PROBES] = {30, 100, 120, 140, 300};
    static const struct {
        enum wave wave;
        uint8_t filters;
        int16_t levels[PROBES];
    } cases[] = {
        {WAVE_TRIANGLE, 0, {3195, -4153, 11143, 5815, 12461}},
        {WAVE_TILTED_SAW, 0, {-3060, 13091, -15026, -6286, -10083}},
        {WAVE_SAW, 0, {-1005, -5802, -703, 4394, 2178}},
        {WAVE_SQUARE, 0, {3779, 8062, 8062, -8062, -8062}},
        {WAVE_PULSE, 0, {-3779, -8062, -8062, -8062, -8062}},
        {WAVE_ORGAN, 0, {672, -8316, 1887, -9314, -5802}},
        {WAVE_NOISE, 0, {-5364, 1995, 6510, 4095, 10605}},
        {WAVE_PHASER, 0, {2517, 9392, 1251, -8930, -6985}},
        {WAVE_TRIANGLE, BUZZ, {-6887, -1224, -10833, 2822, -3108}},
        {WAVE_TILTED_SAW, BUZZ, {-104, -6072, 2084, 10241, 6696}},
        {WAVE_SAW, BUZZ, {1762, 2807, 6630, -7462, -9124}},
        {WAVE_SQUARE, BUZZ, {-3779, -8062, -8062, 8062, -8062}},
        {WAVE_PULSE, BUZZ, {-3779, -8062, 8062, -8062, 8062}},
        {WAVE_ORGAN, BUZZ, {1710, -6104, 4156, -5205, -3533}},
        {WAVE_NOISE, BUZZ, {3002, -6615, 2625, 6090, 315}},
        {WAVE_PHASER, BUZZ, {-3070, -7040, -2872, 6956, 4480}},
        {WAVE_TRIANGLE, DETUNE_2, {4322, 1642, 14117, -5930, 3793}},
        {WAVE_TILTED_SAW, DETUNE_2, {-867, 8905, -7281, -8109, -14739}},
        {WAVE_SAW, DETUNE_2, {-1117, -8556, -80, -564, 4527}},
        {WAVE_SQUARE, DETUNE_2, {1575, 10077, 3360, -3360, -3360}},
        {WAVE_PULSE, DETUNE_2, {-1575, -10077, -10077, -10077, -10077}},
        {WAVE_ORGAN, DETUNE_2, {1031, -8582, -270, -7415, -4330}},
        {WAVE_NOISE, DETUNE_2, {984, -3150, -7875, 4095, 1890}},
        {WAVE_PHASER, DETUNE_2, {2033, 6712, 3955, -5212, 3186}},
    };
    struct machine *machine = calloc(1, sizeof *machine);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const int64_t wait =
            (TICK_SAMPLES - machine->sound.samples_played % TICK_SAMPLES) % TICK_SAMPLES;
        int16_t samples[FRAME_SAMPLES];
        write_sfx(machine, cases[i].wave, cases[i].filters);
        sound_play_sfx(machine, 0, 1, 0, 0);
        sound_mix(machine, samples, FRAME_SAMPLES);
        for (int32_t probe = 0; probe < PROBES; probe++)
            assert_int_equal(samples[wait + probes[probe]], cases[i].levels[probe]);
        sound_stop_channel(machine, 1);
        sound_mix(machine, samples, FRAME_SAMPLES);
        sound_mix(machine, samples, FRAME_SAMPLES);
    }
    free(machine);
}

static int32_t below(uint32_t generator[2], uint32_t limit)
{
    return (int32_t)((random_step(generator) >> 8) % limit);
}

// Any bytes at all as notes, patterns and registers, and any call on them.
static void disturb(struct machine *machine, uint32_t seed)
{
    uint32_t generator[] = {seed * 0x9e3779b9U, 0x12345678};
    for (int32_t i = 0; i < 300; i++)
        machine->ram[ADDR_MUSIC + below(generator, ADDR_USER - ADDR_MUSIC)] =
            (uint8_t)below(generator, 256);
    machine->ram[ADDR_AUDIO_EFFECTS + below(generator, 4)] = (uint8_t)below(generator, 256);
    const int32_t number = below(generator, 80) - 8, amount = below(generator, 65536) - 32768;
    switch (below(generator, 12)) {
    case 0: sound_play_music(machine, number, amount / 64, amount); break;
    case 1: sound_stop_music(machine, amount); break;
    case 2: sound_queue_pcm(machine, (uint16_t)amount, amount); break;
    case 3: sound_release_channel(machine, number % SOUND_CHANNELS); break;
    default: sound_play_sfx(machine, number, amount % SOUND_CHANNELS, amount % 40, amount); break;
    }
}

static void keeps_the_same_time_unheard(void **state)
{
    (void)state;
    struct machine *heard = calloc(1, sizeof *heard), *unheard = calloc(1, sizeof *unheard);
    for (uint32_t frame = 0; frame < 1000; frame++) {
        int16_t samples[2 * FRAME_SAMPLES];
        const size_t count = frame * 367 % (2 * FRAME_SAMPLES);
        disturb(heard, frame);
        disturb(unheard, frame);
        sound_mix(heard, samples, count);
        sound_mix(unheard, NULL, count);
        for (int32_t item = 0; item < SOUND_STAT_COUNT; item++) {
            assert_int_equal(sound_stat(heard, item), sound_stat(unheard, item));
            assert_int_equal(sound_stat_heard(heard, item), sound_stat_heard(unheard, item));
        }
        assert_int_equal(sound_pcm_queued(heard), sound_pcm_queued(unheard));
    }
    free(heard);
    free(unheard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_are_pico8s),
        cmocka_unit_test(keeps_the_same_time_unheard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
