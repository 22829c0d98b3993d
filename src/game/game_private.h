// The inside of a game, for this folder's files alone.
#ifndef TP8_GAME_GAME_PRIVATE_H
#define TP8_GAME_GAME_PRIVATE_H

#include "game/game.h"
#include "replay/editable_replay.h"
#include "replay/rollback.h"

struct game {
    struct system_host system;
    struct timeline timeline;
    struct recording_outputs outputs;
    struct resume resume;
    struct saved_state quick_save;
    struct rollback rollback;
    struct editable_replay editing;

    // The controls of the frames that the prompt has gone back over, the next one's last.
    struct controls *undone;
    size_t undone_count;
    struct profile profile;
    bool is_profiled, is_always_profiled;

    struct {
        const char *path; // NULL if the game has no script
        struct script script;
        struct playback playback;
        int64_t next_frame; // that the playback expects
        bool has_diverged, may_diverge;
    } input;
};

#endif
