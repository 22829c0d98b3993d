#include "replay/checkpoints.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/clock.h"

enum {
    BUDGET = 48 << 20, // with the recording; the rest of 64 MB is left to the GIF and the allocator
    PROMISED_REACH = 30 * GAME_SECOND,
    USUAL_REACH = 60 * GAME_SECOND,
    LEAST_GAP = GAME_SECOND / 4,
    QUICK_REPLAY_NS = 10 * 1000 * 1000,
    PLAYED_PER_COPIED = 32, // the processor's time for playing, against that for copying
};

struct checkpoint *checkpoint_take(const struct console *console,
                                   const struct recording_position *position)
{
    struct checkpoint *checkpoint = malloc(sizeof *checkpoint);
    if (!checkpoint)
        return NULL;
    *checkpoint =
        (struct checkpoint){snapshot_take(console->runtime), *console, *position, .size = 0};
    if (checkpoint->snapshot)
        return checkpoint;
    free(checkpoint);
    return NULL;
}

void checkpoint_restore(const struct checkpoint *checkpoint, struct console *console)
{
    *console = checkpoint->console;
    snapshot_restore(checkpoint->snapshot, console->runtime);
}

void checkpoint_free(struct checkpoint *checkpoint)
{
    if (checkpoint)
        snapshot_free(checkpoint->snapshot);
    free(checkpoint);
}

static game_time time_of(const struct checkpoints *checkpoints, size_t index)
{
    return checkpoints->list[index]->console.now;
}

static void drop(struct checkpoints *checkpoints, size_t index)
{
    checkpoints->size -= checkpoints->list[index]->size;
    checkpoint_free(checkpoints->list[index]);
    checkpoints->count--;
    for (size_t i = index; i < checkpoints->count; i++)
        checkpoints->list[i] = checkpoints->list[i + 1];
}

// The checkpoint that would be missed least, or `count` if all are needed. Gaps may grow with age.
static size_t least_needed(const struct checkpoints *checkpoints, game_time now)
{
    size_t least = checkpoints->count;
    double least_loss = 0;
    for (size_t i = 1; i < checkpoints->count; i++) {
        const game_time next = i + 1 < checkpoints->count ? time_of(checkpoints, i + 1) : now;
        const game_time gap = next - time_of(checkpoints, i - 1);
        const double loss = (double)gap / (double)(now - time_of(checkpoints, i) + PROMISED_REACH);
        if (gap <= PROMISED_REACH && (least == checkpoints->count || loss < least_loss)) {
            least = i;
            least_loss = loss;
        }
    }
    if (least < checkpoints->count)
        return least;
    const bool oldest_can_go = checkpoints->count > 1
                                   ? now - time_of(checkpoints, 1) >= PROMISED_REACH
                                   : now - time_of(checkpoints, 0) >= USUAL_REACH;
    return oldest_can_go ? 0 : checkpoints->count;
}

static bool make_room(struct checkpoints *checkpoints, game_time now, size_t size)
{
    while (checkpoints->count > 1 && now - time_of(checkpoints, 1) >= USUAL_REACH)
        drop(checkpoints, 0);
    while (checkpoints->count == MOST_CHECKPOINTS ||
           (checkpoints->count > 0 && checkpoints->size + size > BUDGET)) {
        const size_t index = least_needed(checkpoints, now);
        if (index == checkpoints->count)
            return false;
        drop(checkpoints, index);
    }
    return true;
}

static void postpone(struct checkpoints *checkpoints)
{
    checkpoints->due_ns =
        clock_cpu_ns() + MAX(QUICK_REPLAY_NS, PLAYED_PER_COPIED * checkpoints->copied_ns);
}

void checkpoints_add(struct checkpoints *checkpoints, const struct console *console,
                     const struct recording_position *position)
{
    const int64_t start_ns = clock_cpu_ns();
    const size_t size = sizeof(struct checkpoint) + snapshot_size(console->runtime);
    struct checkpoint *checkpoint = make_room(checkpoints, console->now, size + position->offset)
                                        ? checkpoint_take(console, position)
                                        : NULL;
    if (checkpoint) {
        checkpoint->size = size;
        checkpoints->list[checkpoints->count++] = checkpoint;
        checkpoints->size += checkpoint->size;
    }
    checkpoints->copied_ns = clock_cpu_ns() - start_ns;
    postpone(checkpoints);
}

void checkpoints_add_if_due(struct checkpoints *checkpoints, const struct console *console,
                            const struct recording_position *position)
{
    if (console->now < checkpoints->next_poll || console->status == RUNTIME_FAILED)
        return;
    checkpoints->next_poll = console->now + LEAST_GAP;
    if (checkpoints->count == 0 || clock_cpu_ns() >= checkpoints->due_ns)
        checkpoints_add(checkpoints, console, position);
}

const struct checkpoint *checkpoints_go_back(struct checkpoints *checkpoints, game_time time)
{
    if (checkpoints->count == 0)
        return NULL;
    checkpoints_drop_after(checkpoints,
                           time > time_of(checkpoints, 0) ? time : time_of(checkpoints, 0));
    return checkpoints->list[checkpoints->count - 1];
}

void checkpoints_drop_after(struct checkpoints *checkpoints, game_time time)
{
    while (checkpoints->count > 0 && time_of(checkpoints, checkpoints->count - 1) > time)
        drop(checkpoints, checkpoints->count - 1);
    checkpoints->next_poll = 0;
    postpone(checkpoints);
}
