// sfx(), music(), and the part of stat() that reports on sound.
#include "runtime/api/api.h"

// What sfx() takes in place of a sound's number, or of a channel's number.
enum { SFX_STOP = -1, SFX_RELEASE = -2, CHANNEL_STOP_SFX = -2 };
enum { MUSIC_STOP = -1 };

enum {
    STAT_SEQUENCER = 16,
    STAT_HEARD = 46,
    STAT_MUSIC_PLAYING = 57,
    STAT_PCM_QUEUED = 108,
    STAT_PCM_WANTED = 109,
    STAT_PCM_WANTED_ON_WEB = 111,
};

// sfx(n, [channel], [offset], [length])
static int api_sfx(lua_State *lua)
{
    struct machine *machine = api_machine(lua);
    const int32_t sfx = arg_int(lua, 1, 0);
    const int32_t named = arg_int(lua, 2, SOUND_ANY_CHANNEL);
    const int32_t channel = named < 0 ? SOUND_ANY_CHANNEL : named;
    if (arg_count(lua) == 0 || named < CHANNEL_STOP_SFX || named >= SOUND_CHANNELS)
        return 0;
    if (sfx == SFX_STOP) {
        sound_stop_channel(machine, channel);
        return push_int(lua, -1);
    }
    if (sfx == SFX_RELEASE) {
        sound_release_channel(machine, channel);
        return 0;
    }
    if (named == CHANNEL_STOP_SFX) {
        sound_stop_sfx(machine, sfx);
        return 0;
    }
    return push_int(lua,
                    sound_play_sfx(machine, sfx, channel, arg_int(lua, 3, 0), arg_int(lua, 4, 0)));
}

// music(n, [fade_ms], [reserved_channels])
static int api_music(lua_State *lua)
{
    const int32_t pattern = arg_int(lua, 1, 0);
    const int32_t fade_ms = arg_int(lua, 2, 0);
    if (pattern == MUSIC_STOP)
        sound_stop_music(api_machine(lua), fade_ms);
    else
        sound_play_music(api_machine(lua), pattern, fade_ms, arg_int(lua, 3, 0));
    return 0;
}

int api_sound_stat(lua_State *lua, int32_t which)
{
    const struct machine *machine = api_machine(lua);
    if (which >= STAT_SEQUENCER && which < STAT_SEQUENCER + SOUND_STAT_COUNT)
        return push_int(lua, sound_stat(machine, which - STAT_SEQUENCER));
    if (which >= STAT_HEARD && which < STAT_HEARD + SOUND_STAT_COUNT)
        return push_int(lua, sound_stat_heard(machine, which - STAT_HEARD));
    switch (which) {
    case STAT_MUSIC_PLAYING: return push_bool(lua, sound_music_is_playing(machine));
    case STAT_PCM_QUEUED: return push_int(lua, sound_pcm_queued(machine));
    case STAT_PCM_WANTED: return push_int(lua, 256);
    case STAT_PCM_WANTED_ON_WEB: return push_fixed(lua, 0x01000100);
    default: return -1;
    }
}

const luaL_Reg api_sound[] = {{"sfx", api_sfx}, {"music", api_music}, {NULL, NULL}};
