// Where the data folder keeps each cart's last runs and its quick save. All are recordings.
#ifndef TP8_REPLAY_RESUME_FILES_H
#define TP8_REPLAY_RESUME_FILES_H

#include "host/sandbox.h"
#include "replay/resume_list.h"

// Whether this run may write such files.
bool may_keep_runs(const struct sandbox *sandbox);

// Each path is empty if there is no data folder.
struct path resume_folder(const struct sandbox *sandbox);
struct path resume_run_path(const struct sandbox *sandbox, int64_t serial);
struct path quick_save_path(const struct sandbox *sandbox);

// The kept runs of the sandbox's first cart.
struct run_list resume_list_runs(const struct sandbox *sandbox);

// Whether a run is kept of a cart that has yet to be loaded.
bool resume_has_run(const struct host_settings *settings);

#endif
