// One run of a cart with its files, saves and sound. The headless and the live front end differ
// only in when they step it and where its picture goes.
#ifndef TP8_PLAYER_PLAYER_H
#define TP8_PLAYER_PLAYER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/controls.h"
#include "base/picture.h"
#include "machine/machine.h"
#include "player/journal.h"
#include "player/options.h"

struct player;

enum player_status {
    PLAYER_RUNNING,
    PLAYER_STOPPED, // the cart has ended and its last picture stays; it may still be stepped
    PLAYER_DONE,    // --frames is reached, the user chose to quit, or something failed
};

// Loads the cart. On failure it tells the journal why, sets the exit status and returns NULL.
// `options` and `journal` must outlive the player.
struct player *player_open(const struct options *options, struct journal *journal,
                           int *exit_status);

// Plays one frame, and serves --input (which replaces `controls`), --dump, --wav, the sound device
// and the saves. It never writes to a terminal in a live run.
enum player_status player_step(struct player *player, const struct controls *controls);

// The same, but nothing goes to the sound device.
enum player_status player_step_unheard(struct player *player, const struct controls *controls);

// For going back in time. A comeback that is under way is finished by the next step.
struct timeline *player_timeline(struct player *player);
struct comeback *player_comeback(struct player *player);

const struct camera *player_camera(const struct player *player);

// What the last frame displays. It is rendered only when asked for.
const struct picture *player_picture(struct player *player);

// The text on that picture. A headless run does not keep the cart's own.
const struct printed_text *player_printed(struct player *player);

// How many frames like the last make a second.
int32_t player_fps(const struct player *player);

// Whether nothing will be seen or heard to change until the user does something.
bool player_is_idle(const struct player *player);

// For a front end that adapts to what the cart reads.
const struct machine *player_machine(const struct player *player);

// What the cart is using, as stat(1) and stat(99) measure it.
struct usage {
    double cpu_share, memory_kib;
};
struct usage player_usage(const struct player *player);

// UTF-8 text that the cart has asked to copy since the last call, or NULL. The caller frees it.
char *player_take_clipboard(struct player *player);

// Writes the saves and the recordings now. Call it before a wait in which no frame is played.
void player_save(struct player *player);

// Writes the saves, and tells the journal if the cart has failed. Returns the exit status.
int player_close(struct player *player);

#endif
