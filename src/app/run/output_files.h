// The files that options ask a run to fill: --dump, --wav, --gif, --screenshot and --profile.
#ifndef TP8_APP_RUN_OUTPUT_FILES_H
#define TP8_APP_RUN_OUTPUT_FILES_H

#include "app/options/options.h"

// All zeroes to begin with. Each is NULL without its option.
struct output_files {
    FILE *dump, *wav, *screenshot, *gif, *profile;
    struct frame_ring gif_frames;
};

// Close the files even if this fails.
bool output_files_open(struct output_files *files, const struct options *options,
                       struct problem *problem);

// Adds the frame that the game has just played. `samples` is needed only for --wav.
void output_files_add(struct output_files *files, struct game *game, const int16_t *samples,
                      size_t count);

// False, having told the log, if a file is not whole.
bool output_files_close(struct output_files *files, const struct options *options,
                        struct game *game, struct log *log);

#endif
