// The keys that work time itself: rewind, pause, step, fast-forward, quick save and load, resume,
// and those that keep a picture of it. It also shows a comeback's progress.
#ifndef TP8_FRONT_TRANSPORT_H
#define TP8_FRONT_TRANSPORT_H

#include "player/player.h"
#include "terminal/terminal.h"

// Set the first two, and zero the rest.
struct transport {
    struct player *player;
    struct terminal *terminal;

    bool paused;
    bool awaits_key;   // after resuming, so that the game does not run on unattended
    micros held_until; // after a jump, to let the player find their place
    micros fast_until;
    micros reminder_at; // when the notice of a pause gives its row back to the picture

    enum command last_command;
    micros last_command_at;
};

// Names the key that resumes an earlier run of the cart, if there is one.
void transport_offer_run(struct transport *transport);

// Carries out one of its commands, and ignores any other. True if a frame is to be played at once.
bool transport_obey(struct transport *transport, enum command command);

// Returns 0 if the game may go on, and otherwise when to ask again.
micros transport_hold(struct transport *transport);

// Plays a frame with the terminal's controls, or several while fast-forwarding.
enum player_status transport_play(struct transport *transport);

#endif
