// Chooses which of a cart's kept runs to resume.
#ifndef TP8_REPLAY_RESUME_CHOICE_H
#define TP8_REPLAY_RESUME_CHOICE_H

#include "replay/recording_outputs.h"

struct run_choice {
    bool is_found;
    struct kept_run run;
    const char *obstacle; // if none is found: why not, or NULL if there is no earlier run at all
};

// The latest run of the cart as it now is, except that a short run yields to an earlier one that is
// longer. If the run being played was itself resumed, the search starts before its source, so that
// resuming again and again visits one run after another.
struct run_choice resume_choose(const struct recording_outputs *playing);

// Why the recording at `path` cannot be replayed on `cart`, as its file has it; or NULL if it can.
const char *resume_obstacle(struct system_host *system, const struct cart *cart, const char *path);

#endif
