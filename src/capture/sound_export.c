#include "capture/sound_export.h"

#include <stdlib.h>

#include "capture/wav.h"
#include "machine/sound/sfx.h"

bool sound_export_has_music(const uint8_t rom[CART_ROM_SIZE], int32_t pattern)
{
    for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
        if (!(rom[ADDR_MUSIC + pattern * SOUND_CHANNELS + channel] & CHANNEL_OFF))
            return true;
    return false;
}

static void play_tick(FILE *stream, struct machine *machine)
{
    int16_t samples[TICK_SAMPLES];
    sound_mix(machine, samples, TICK_SAMPLES);
    wav_write(stream, samples, TICK_SAMPLES);
}

static void play_sfx(FILE *stream, struct machine *machine, int32_t sfx)
{
    sound_play_sfx(machine, sfx, 0, 0, sfx_loops(sfx_at(machine, sfx)) ? SFX_NOTES : 0);
    while (sound_sfx_is_playing(machine, sfx))
        play_tick(stream, machine);
}

static void play_music(FILE *stream, struct machine *machine, int32_t pattern)
{
    bool played[PATTERN_COUNT] = {false};
    sound_play_music(machine, pattern, 0, 0);
    while (sound_music_is_playing(machine) && pattern >= 0 && !played[pattern]) {
        played[pattern] = true;
        const int32_t count = sound_stat(machine, SOUND_STAT_PATTERNS_PLAYED);
        while (sound_stat(machine, SOUND_STAT_PATTERNS_PLAYED) == count)
            play_tick(stream, machine);
        pattern = sound_stat(machine, SOUND_STAT_PATTERN);
    }
}

static bool record(FILE *stream, const uint8_t rom[CART_ROM_SIZE], int32_t number,
                   void (*play)(FILE *stream, struct machine *machine, int32_t number))
{
    struct machine *machine = calloc(1, sizeof *machine);
    if (!machine)
        return false;
    machine_load_rom(machine, rom);
    sound_reset(machine);
    wav_begin(stream);
    play(stream, machine, number);
    free(machine);
    const off_t end = ftello(stream); // a stream in memory ends wherever it is left
    return wav_finish(stream) && fseeko(stream, end, SEEK_SET) == 0;
}

bool sound_export_sfx(FILE *stream, const uint8_t rom[CART_ROM_SIZE], int32_t sfx)
{
    return record(stream, rom, sfx, play_sfx);
}

bool sound_export_music(FILE *stream, const uint8_t rom[CART_ROM_SIZE], int32_t pattern)
{
    return record(stream, rom, pattern, play_music);
}
