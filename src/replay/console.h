// A runtime and its sound, stepped a frame at a time: all of a run that a replay must repeat.
#ifndef TP8_REPLAY_CONSOLE_H
#define TP8_REPLAY_CONSOLE_H

#include "runtime/prompt/prompt.h"

// Time in the game, counted in samples of sound since the first frame.
typedef int64_t game_time;

enum { GAME_SECOND = SOUND_RATE_HZ };

// As "12:34".
struct message game_time_text(game_time time);

struct console {
    struct runtime *runtime;
    bool is_real_time; // false if headless, where slowdown does not lengthen a frame
    enum runtime_status status;
    int64_t frame;         // how many have been played
    int64_t prompt_frames; // of those, how many ran a line of the prompt's and not the cart
    game_time now;
    double samples_owed;

    struct picture picture;
    struct printed_text printed; // on the picture
    bool picture_is_current;
};

enum { MOST_FRAME_SAMPLES = SOUND_RATE_HZ + 1 };

// Plays a frame, and returns how many samples it lasts. `samples` may be NULL.
size_t console_play(struct console *console, const struct controls *controls, int16_t *samples);

// The same for a frame that only runs a line of the prompt's, in silence.
size_t console_run_line(struct console *console, const char *line, struct reply *reply,
                        int16_t *samples);

// What the last frame displays. It is rendered only when asked for.
const struct picture *console_picture(struct console *console);

// How many frames like the last make a second.
int32_t console_fps(const struct console *console);

bool console_is_paused_in_silence(const struct console *console);

#endif
