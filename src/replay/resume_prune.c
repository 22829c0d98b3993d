#include "replay/resume_prune.h"

#include <stdlib.h>
#include <string.h>

#include "replay/recording.h"
#include "replay/resume_list.h"

// In the order in which runs are deleted.
enum worth {
    WORTH_SHORT,
    WORTH_EARLIER,
    WORTH_LATEST, // a cart's latest that is not short, apart from the run being played
    WORTH_PLAYED,
};

struct candidate {
    const struct kept_run *run; // NULL once it is deleted
    enum worth worth;
};

// The shortest go first; but of carts' latest runs, those that were played longest ago.
static int by_worth(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    if (a->worth != b->worth)
        return a->worth < b->worth ? -1 : 1;
    if (a->worth != WORTH_LATEST && a->run->frames != b->run->frames)
        return a->run->frames < b->run->frames ? -1 : 1;
    const time_t a_time = a->run->version.modified.tv_sec, b_time = b->run->version.modified.tv_sec;
    return (a_time > b_time) - (a_time < b_time);
}

static void rank(const struct run_list *list, const char *played, struct candidate *candidates)
{
    const struct kept_run *latest = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const struct kept_run *run = &list->runs[i];
        enum worth worth = WORTH_EARLIER;
        if (strcmp(run->name, played) == 0) {
            worth = WORTH_PLAYED;
        } else if (kept_run_is_short(run)) {
            worth = WORTH_SHORT;
        } else if (!latest || !kept_runs_share_cart(latest, run)) {
            worth = WORTH_LATEST;
            latest = run;
        }
        candidates[i] = (struct candidate){run, worth};
    }
    qsort(candidates, list->count, sizeof *candidates, by_worth);
}

// Brings the runs of the played cart within their limit, or else all runs within theirs.
static void delete_excess(const char *folder, struct candidate *candidates, size_t count,
                          const struct kept_run *played, bool is_one_cart)
{
    const enum worth highest_worth = kept_run_is_short(played) ? WORTH_SHORT : WORTH_LATEST;
    int64_t files = 0,
            bytes = RECORDING_LIMIT - played->version.size; // the played run has room to grow
    for (size_t i = 0; i < count; i++) {
        const struct kept_run *run = candidates[i].run;
        if (run && (!is_one_cart || kept_runs_share_cart(run, played))) {
            files++;
            bytes += run->version.size;
        }
    }
    for (size_t i = 0; i < count && candidates[i].worth <= highest_worth; i++) {
        if (is_one_cart ? files <= MOST_RUNS_OF_CART
                        : files <= MOST_RUNS && bytes <= MOST_RUN_BYTES)
            return;
        const struct kept_run *run = candidates[i].run;
        if (run && (!is_one_cart || kept_runs_share_cart(run, played)) &&
            kept_run_remove(folder, run)) {
            files--;
            bytes -= run->version.size;
            candidates[i].run = NULL;
        }
    }
}

void resume_prune(const char *folder, const char *name)
{
    struct run_list list = run_list_read(folder, NULL);
    struct candidate *candidates = list.count ? calloc(list.count, sizeof *candidates) : NULL;
    if (candidates) {
        rank(&list, name, candidates);
        const struct candidate last = candidates[list.count - 1];
        if (last.worth == WORTH_PLAYED) {
            delete_excess(folder, candidates, list.count, last.run, true);
            delete_excess(folder, candidates, list.count, last.run, false);
        }
    }
    free(candidates);
    run_list_free(&list);
}
