// Chooses which of a cart's kept runs to resume.
#ifndef TP8_PLAYER_TIME_RUN_CHOICE_H
#define TP8_PLAYER_TIME_RUN_CHOICE_H

#include "player/time/timeline.h"

struct run_choice {
    bool is_found;
    struct kept_run run;
    const char *obstacle; // if none is found: why not, or NULL if there is no earlier run at all
};

// The latest run of the cart as it now is, except that a short one yields to an earlier one that is
// longer. If the timeline is a resumed run already, the search starts from before its source, so
// that resuming again and again visits one run after another.
struct run_choice run_choose(const struct timeline *timeline);

// Why the recording at `path` cannot be replayed on `cart`, as its file has it; or NULL if it can.
const char *run_obstacle(struct world *world, const struct cart *cart, const char *path);

#endif
