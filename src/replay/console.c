#include "replay/console.h"

#include <inttypes.h>
#include <string.h>

enum { MENU_FPS = 60, AUDIO_PLAYS_IN_MENU = 2 };

struct message game_time_text(game_time time)
{
    const int64_t seconds = time / GAME_SECOND;
    return message_format("%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
}

static size_t end_frame(struct console *console, bool is_silent, int16_t *samples)
{
    console->samples_owed += (double)SOUND_RATE_HZ / console_fps(console);
    const size_t count = (size_t)console->samples_owed;
    console->samples_owed -= (double)count;
    if (!is_silent)
        sound_mix(runtime_machine(console->runtime), samples, count);
    else if (samples)
        memset(samples, 0, count * sizeof *samples);

    console->frame++;
    console->now += (game_time)count;
    return count;
}

size_t console_play(struct console *console, const struct controls *controls, int16_t *samples)
{
    console->status = runtime_run_frame(console->runtime, controls);
    console->picture_is_current &= runtime_holds_picture(console->runtime);
    return end_frame(console, console_is_paused_in_silence(console), samples);
}

size_t console_run_line(struct console *console, const char *line, struct reply *reply,
                        int16_t *samples)
{
    console->status = prompt_run_line(console->runtime, line, reply);
    console->picture_is_current = false;
    console->prompt_frames++;
    return end_frame(console, true, samples);
}

const struct picture *console_picture(struct console *console)
{
    if (!console->picture_is_current)
        runtime_render(console->runtime, &console->picture, &console->printed);
    console->picture_is_current = true;
    return &console->picture;
}

int32_t console_fps(const struct console *console)
{
    if (runtime_is_paused(console->runtime))
        return MENU_FPS;
    return console->is_real_time ? runtime_actual_fps(console->runtime)
                                 : runtime_fps(console->runtime);
}

bool console_is_paused_in_silence(const struct console *console)
{
    return runtime_is_paused(console->runtime) &&
           runtime_machine(console->runtime)->ram[ADDR_AUDIO_PAUSE] != AUDIO_PLAYS_IN_MENU;
}
