// The file of --input: a recording, or a plain script of "FRAME BUTTONS" lines, which player 0
// holds until the next.
#ifndef TP8_REPLAY_INPUT_SCRIPT_H
#define TP8_REPLAY_INPUT_SCRIPT_H

#include "cart/cart.h"
#include "replay/recording.h"

struct script {
    struct recording recording;
    bool is_recording, has_end;
    int64_t end_frame; // the first frame not played: that of the `end` line, or of the last line
};

// Free the script even if these fail.
bool script_read(struct script *script, const char *path, struct problem *problem);
bool script_parse(struct script *script, const struct file_contents *file, struct problem *problem);

// For a recording that tp8 wrote. One that is torn or damaged is read up to its last good check,
// and then has no end.
bool script_salvage(struct script *script, const char *path, struct problem *problem);

// Reads only enough of such a recording to tell which cart it was made with.
bool script_read_opening(struct script *script, const char *path, struct problem *problem);

void script_free(struct script *script);

#endif
