// Lists the runs that are kept in resume/. Each is LABEL.SERIAL.txt, where LABEL is the cart's
// storage name and a later run has a higher serial. tp8 0.1 wrote LABEL.txt and LABEL.old.txt,
// which count as the earliest.
#ifndef TP8_REPLAY_RESUME_LIST_H
#define TP8_REPLAY_RESUME_LIST_H

#include <stdint.h>

#include "host/files.h"
#include "os/file_version.h"

#define RUN_ENDING ".txt"

// The last line of a recording that filled, if the game went on and saved.
#define RUN_OUTDATED_LINE "# the game was saved after this recording ended\n"

enum { SHORT_RUN_FRAMES = 1800 };

struct kept_run {
    char name[NAME_MAX + 1];
    size_t label_length;
    int64_t serial;
    int64_t frames; // that can be resumed; 0 if the file cannot be read
    struct file_version version;
    bool is_outdated;
};

// The runs of one cart are together, from the latest to the earliest.
struct run_list {
    struct kept_run *runs;
    size_t count;
};

// The runs with that label, or with any if it is NULL. A folder that cannot be read has none.
struct run_list run_list_read(const char *folder, const char *label);
void run_list_free(struct run_list *list);

bool kept_run_is_short(const struct kept_run *run);
bool kept_runs_share_cart(const struct kept_run *a, const struct kept_run *b);

// Deletes a run's file, unless it has changed since it was listed or a tp8 is still writing it.
bool kept_run_remove(const char *folder, const struct kept_run *run);

#endif
