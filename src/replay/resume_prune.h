// Keeps resume/ within its limits, by deleting the runs that will be missed least.
#ifndef TP8_REPLAY_RESUME_PRUNE_H
#define TP8_REPLAY_RESUME_PRUNE_H

enum { MOST_RUNS_OF_CART = 8, MOST_RUNS = 64, MOST_RUN_BYTES = 64 << 20 };

// Makes room for the run in the file `name`, which has just been written. While that run is short
// it displaces only other short ones, even if the folder then stays over a limit.
void resume_prune(const char *folder, const char *name);

#endif
