// One running cart, with its saves and its past. Controls go in; pictures, their text and samples
// of sound come out. A game owns no speaker, terminal or command line.
#ifndef TP8_GAME_GAME_H
#define TP8_GAME_GAME_H

#include "replay/resume.h"
#include "runtime/profile.h"

struct game;

// How a game is recorded and replayed. Each string may be NULL.
struct replay_settings {
    const char *input_path;   // a script or recording that replaces the controls
    const char *record_path;  // where to write a recording
    const char *profile_path; // if it is set, every frame is profiled
    bool real_cpu, resume;
    bool is_watched; // the cart is being edited, so it may well differ from a recording
};

// Loads the cart. On failure it tells the log why and returns NULL; `*is_bad_setting` is then true
// if a setting was at fault. The arguments must outlive the game.
struct game *game_open(const struct host_settings *host, const struct replay_settings *replay,
                       struct log *log, bool *is_bad_setting);

// Writes the saves and recordings. False, having told the log, if the cart has failed, a file is
// incomplete, or the run differed from the recording that it was given.
bool game_close(struct game *game);

// Plays a frame, and returns how many samples of sound it gives. `samples` may be NULL, or must
// have room for MOST_FRAME_SAMPLES. It must not be called while a replay is under way.
size_t game_step(struct game *game, const struct controls *controls, int16_t *samples);

// Call it before game_step(), to have what `players` newly do in `controls` act on the frame that
// they saw. From then on the sound and the effects of each frame come a round trip later.
void game_backdate(struct game *game, struct controls *controls, uint8_t players,
                   struct lateness lateness);

// What the last frame displays, and the text on it. A headless game does not list the cart's text.
const struct picture *game_picture(struct game *game);
const struct printed_text *game_printed(struct game *game);

struct game_status {
    enum runtime_status cart;
    int64_t frames; // since the start of the run, less those that were rewound
    game_time time;
    int32_t fps;            // how many frames like the last make a second
    int32_t volume_percent; // 0 if it is muted
    bool is_idle;           // nothing will be seen or heard to change until the user does something
    bool is_in_menu;        // the pause menu
    bool is_quitting;       // "quit" was chosen in the pause menu, or the cart asked for it
    bool is_replaying;      // see game_continue_replay()
    int64_t script_frames;  // the length of the recording that it was given, or -1
};
struct game_status game_status(const struct game *game);

// Which controls the cart read in the last frame.
struct interest game_interest(const struct game *game);

// What the cart is using, as stat(1) and stat(99) measure it.
struct usage {
    struct cpu_load cpu;
    double memory_kib;
};
struct usage game_usage(const struct game *game);

// Whether the frames that game_step() plays from now on are added to the profile. No frame is ever
// added when it is replayed.
void game_set_profiling(struct game *game, bool is_wanted);
struct profile *game_profile(struct game *game);

// UTF-8 text that the cart has asked to copy since the last call, or NULL. The caller frees it.
char *game_take_clipboard(struct game *game);

// The last seconds as a GIF, which the caller frees; or NULL.
void *game_encode_gif(const struct game *game, int32_t seconds, size_t *size);

// Lets load("#id") download a cart. A scripted run or a kiosk ignores it.
void game_set_downloader(struct game *game, struct downloader downloader);

// As runtime_set_no_sound_reason().
void game_set_no_sound_reason(struct game *game, const char *reason);

// Writes the saves and the recordings now. Call it before a wait in which no frame is played.
void game_flush(struct game *game);

// Going back in time, in time_travel.c

// Goes back by `duration`, or as far as it can.
void game_rewind(struct game *game, game_time duration);

// On failure `problem` says why. The save may still last as long as the game does.
enum quick_save_result { QUICK_SAVE_FAILED, QUICK_SAVE_IN_MEMORY, QUICK_SAVE_DONE };
enum quick_save_result game_quick_save(struct game *game, struct problem *problem);

// The earlier run that game_resume() would choose.
enum earlier_run { EARLIER_RUN_NONE, EARLIER_RUN_SHORT, EARLIER_RUN_LONG };
enum earlier_run game_find_earlier_run(const struct game *game);

// Either of these may start a replay, which game_continue_replay() carries on until it has finished
// or the clock reaches `deadline`. It returns the percentage done.
void game_quick_load(struct game *game);
void game_resume(struct game *game);
int32_t game_continue_replay(struct game *game, micros deadline);

// How the last quick load or resume went. Its message is given once, and is empty after that.
struct load_outcome game_take_outcome(struct game *game);

#endif
