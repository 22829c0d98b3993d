// The keys that control time: rewind, pause, step, fast-forward, quick save, quick load and resume.
// It also takes the screenshot and GIF keys, and shows the progress of a replay.
#ifndef TP8_APP_PLAY_TIME_KEYS_H
#define TP8_APP_PLAY_TIME_KEYS_H

#include "app/run/run.h"
#include "terminal/terminal.h"

// Set `run` and `terminal`, and zero the rest.
struct time_keys {
    struct run *run;
    struct terminal *terminal;
    bool paused;
    bool awaits_key;    // after resuming, so that the game does not run on unattended
    micros held_until;  // the game waits after a jump, to let the player find their place
    micros fast_until;  // NEVER while fast-forward is switched on
    micros reminder_at; // when the notice of a pause gives its row back to the picture
    enum command last_command;
    micros last_command_at;
};

// Names the key that resumes an earlier run of the cart, if there is one.
void time_keys_offer_run(struct time_keys *keys);

// Carries out a command of time or capture, and ignores any other. True if a frame is to be played
// at once.
bool time_keys_run_command(struct time_keys *keys, enum command command);

// Ends any pause or fast-forward.
void time_keys_play_on(struct time_keys *keys);

// Returns 0 if the game may go on, and otherwise when to ask again.
micros time_keys_hold(struct time_keys *keys);

// Plays a frame with the terminal's controls, or several while fast-forwarding. As run_step().
bool time_keys_play(struct time_keys *keys);

#endif
