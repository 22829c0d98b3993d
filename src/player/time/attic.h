// Where tp8 keeps recordings in the data folder: each cart's last runs, and its quick save.
#ifndef TP8_PLAYER_TIME_ATTIC_H
#define TP8_PLAYER_TIME_ATTIC_H

#include "player/sandbox.h"
#include "player/time/run_list.h"

#define ATTIC_ENDING ".txt"

// Whether this run may write there.
bool attic_is_open(const struct sandbox *sandbox);

// Whether this run is to offer a key that resumes an earlier one.
bool attic_offers_runs(const struct sandbox *sandbox);

// The same for a cart that has yet to be loaded, and only if a run of it is kept.
bool attic_has_run_to_offer(const struct options *options, const char *cart_path);

// Each is empty if there is no data folder.
struct path attic_runs_folder(const struct sandbox *sandbox);
struct path attic_run_path(const struct sandbox *sandbox, int64_t serial);
struct path attic_quick_save_path(const struct sandbox *sandbox);

// The kept runs of the sandbox's first cart.
struct run_list attic_list_runs(const struct sandbox *sandbox);

#endif
