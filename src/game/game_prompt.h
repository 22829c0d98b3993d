// What the prompt does with a game. Texts are P8SCII, and a reply lasts until the next call.
#ifndef TP8_GAME_GAME_PROMPT_H
#define TP8_GAME_GAME_PROMPT_H

#include "game/game.h"

// See runtime/prompt/prompt.h.
struct prompt_status {
    bool is_possible, is_at_stop, is_editable;
    bool is_replaying; // see game_make_editable()
    int64_t frames;    // that the cart has played, which leaves out the prompt's
    const struct cart *cart;
    const struct runtime_error *error;
};
struct prompt_status game_prompt_status(const struct game *game);

// Starts a replay on editable code, which game_continue_making_editable() carries on until it has
// finished or the clock reaches `deadline`. That returns the percentage done. A replay that fails
// or is abandoned leaves the game as it was.
void game_make_editable(struct game *game);
int32_t game_continue_making_editable(struct game *game, micros deadline);
void game_abandon_making_editable(struct game *game);

// Makes a game that has not begun editable from its start.
void game_start_editable(struct game *game);

const struct reply *game_run_line(struct game *game, const char *line);
const struct reply *game_write_stack(struct game *game);
const struct reply *game_list_names(struct game *game, const char *path);

// As game_rewind(), but it keeps the controls of the frames that it undoes, and undoes at least one
// of the cart's frames besides any of the prompt's. False if it cannot.
bool game_undo(struct game *game, game_time duration);

// The controls that the next frame had before it was rewound, or else none.
struct controls game_take_undone(struct game *game);

// Abandons any replay, and forgets the controls that were kept.
void game_leave_prompt(struct game *game);

#endif
