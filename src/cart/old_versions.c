// These rules were observed in PICO-8 0.2.7.
#include "cart/old_versions.h"

#include "base/rom.h"

enum { FIRST_MODERN_VERSION = 5, FIRST_SLIDING_VERSION = 11, NOISE = 6, LOUDEST_NOISE = 5 };

static void soften_noise(uint8_t *sfx)
{
    for (size_t i = 0; i < SFX_NOTES; i++) {
        uint8_t *note = &sfx[2 * i];
        const int32_t instrument = note[0] >> 6 | (note[1] & 1) << 2, volume = note[1] >> 1 & 7;
        if (instrument == NOISE && volume > LOUDEST_NOISE)
            note[1] = (uint8_t)((note[1] & ~(7 << 1)) | LOUDEST_NOISE << 1);
    }
}

// Whether any sound has a bit set that the editor of those versions could not set.
static bool keeps_data_in_sounds(const uint8_t *rom)
{
    enum { CUSTOM_INSTRUMENT = 0x80, LAST_LOOP_POINT = 63 };
    for (size_t i = 0; i < SFX_COUNT; i++) {
        const uint8_t *sfx = &rom[ADDR_SFX + i * SFX_SIZE];
        if ((sfx[SFX_LOOP_START] | sfx[SFX_LOOP_END]) > LAST_LOOP_POINT)
            return true;
        for (size_t note = 0; note < SFX_NOTES; note++)
            if (sfx[2 * note + 1] & CUSTOM_INSTRUMENT)
                return true;
    }
    return false;
}

// A slide to volume 0 used to be a rest.
static void drop_silent_slides(uint8_t *sfx)
{
    enum { VOLUME_AND_EFFECT = 0x7e, SILENT_SLIDE = 0x10, FIRST_HIGH_BYTE = 1 };
    for (size_t i = 0; i < SFX_NOTES; i++) {
        uint8_t *high = &sfx[FIRST_HIGH_BYTE + 2 * i];
        if ((*high & VOLUME_AND_EFFECT) == SILENT_SLIDE)
            *high ^= SILENT_SLIDE;
    }
}

// A pattern now ends with the first of its sounds that does not loop, where it ended with the
// slowest. So that one moves to the front, unless one that loops is slower still.
static void lead_with_slowest(const uint8_t *rom, uint8_t *pattern)
{
    size_t slowest = 0;
    int32_t first_speed = -1, slowest_speed = -1, slowest_loop_speed = -1;
    for (size_t i = 0; i < SOUND_CHANNELS; i++) {
        if (pattern[i] & CHANNEL_OFF)
            continue;
        const uint8_t *sfx = &rom[ADDR_SFX + pattern[i] % SFX_COUNT * SFX_SIZE];
        const int32_t speed = sfx[SFX_SPEED];
        if (sfx[SFX_LOOP_END] > sfx[SFX_LOOP_START]) {
            slowest_loop_speed = speed > slowest_loop_speed ? speed : slowest_loop_speed;
        } else if (speed > slowest_speed) {
            first_speed = first_speed < 0 ? speed : first_speed;
            slowest_speed = speed;
            slowest = i;
        }
    }
    if (slowest_speed == first_speed || slowest_speed < slowest_loop_speed)
        return;
    const uint8_t difference = (pattern[0] ^ pattern[slowest]) & (CHANNEL_FLAG - 1);
    pattern[0] ^= difference;
    pattern[slowest] ^= difference;
}

void upgrade_rom(uint8_t rom[CART_ROM_SIZE], int32_t version)
{
    const bool has_old_slides = version < FIRST_SLIDING_VERSION && !keeps_data_in_sounds(rom);
    for (size_t i = 0; has_old_slides && i < SFX_COUNT; i++)
        drop_silent_slides(&rom[ADDR_SFX + i * SFX_SIZE]);
    if (version >= FIRST_MODERN_VERSION)
        return;
    for (size_t i = 0; i < SFX_COUNT; i++)
        soften_noise(&rom[ADDR_SFX + i * SFX_SIZE]);
    for (size_t i = 0; i < PATTERN_COUNT; i++)
        lead_with_slowest(rom, &rom[ADDR_MUSIC + i * SOUND_CHANNELS]);
}
