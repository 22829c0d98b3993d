#include "replay/rollback.h"

#include <string.h>
#include <sys/param.h>

enum {
    SHORTEST_ROUND_TRIP = 20 * MILLISECOND, // any less, and a key is hardly a frame late
    REACH_MARGIN = 50 * MILLISECOND,        // for the wait until the next frame, and for jitter
};

static struct provisional_frame *frame_at(struct rollback *rollback, int64_t frame)
{
    return &rollback->frames[frame % (MOST_PROVISIONAL_FRAMES + 1)];
}

void rollback_allow_for(struct rollback *rollback, micros round_trip)
{
    const game_time wanted = (earlier(round_trip, SECOND) + REACH_MARGIN) * GAME_SECOND / SECOND;
    if (round_trip < SHORTEST_ROUND_TRIP / 2 && rollback->reach > 0) {
        rollback_settle(rollback);
        rollback->reach = 0;
        rollback->sound_length = 0;
    } else if (round_trip >= SHORTEST_ROUND_TRIP && (wanted > rollback->reach + GAME_SECOND / 50 ||
                                                     wanted < rollback->reach - GAME_SECOND / 15)) {
        rollback->reach = MIN(wanted, LONGEST_REACH);
    }
}

void rollback_backdate(struct rollback *rollback, struct controls *controls, uint8_t players,
                       int32_t late_frames)
{
    const int64_t present = rollback->timeline->console.frame;
    if (!rollback->base || rollback->settled == present)
        return;
    players &= controls_changed_players(&frame_at(rollback, present - 1)->controls, controls);
    struct controls held = *controls;
    controls_clear_events(&held);
    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        // Each change has a frame of its own, so that a quick tap is never lost.
        const int64_t earliest = MAX(rollback->settled, rollback->changed_at[player] + 1);
        const int64_t first = MAX(present - late_frames, earliest);
        if (!(players >> player & 1) || first >= present)
            continue;
        for (int64_t frame = first; frame < present; frame++)
            controls_copy_player(&frame_at(rollback, frame)->controls,
                                 frame == first ? controls : &held, player);
        controls_copy_player(controls, &held, player);
        rollback->changed_at[player] = first;
        rollback->must_replay = true;
    }
}

static void drop_checkpoint(struct checkpoint **checkpoint)
{
    checkpoint_free(*checkpoint);
    *checkpoint = NULL;
}

void rollback_settle(struct rollback *rollback)
{
    struct recording_host *recorder = &rollback->timeline->recorder;
    held_effects_release(&recorder->held, recorder->system, INT64_MAX);
    drop_checkpoint(&rollback->base);
    drop_checkpoint(&rollback->next_base);
    rollback->must_replay = false;
}

// Plays the next frame as its entry in the ring says. False if it has made itself final.
static bool play_frame(struct rollback *rollback)
{
    struct timeline *timeline = rollback->timeline;
    struct provisional_frame *frame = frame_at(rollback, timeline->console.frame);
    frame->is_heard &= rollback->sound_length <= LONGEST_REACH + MOST_FRAME_SAMPLES;
    frame->start = timeline->console.now;
    timeline->recorder.is_provisional = rollback->base != NULL;
    timeline->recorder.is_final = false;
    timeline_play(timeline, NULL, &frame->controls,
                  frame->is_heard ? rollback->sound + rollback->sound_length : NULL);
    timeline->recorder.is_provisional = false;
    console_picture(&timeline->console); // which a frame that is cut short would go on showing
    frame->sample_count = frame->is_heard ? (size_t)(timeline->console.now - frame->start) : 0;
    rollback->sound_length += frame->sample_count;
    const bool is_final = timeline->recorder.is_final || timeline->recording.full ||
                          timeline->console.status == RUNTIME_FAILED;
    if (is_final)
        rollback_settle(rollback);
    return !is_final;
}

static struct checkpoint *take_checkpoint(struct rollback *rollback)
{
    const int64_t start_ns = clock_cpu_ns();
    struct checkpoint *checkpoint =
        checkpoint_take(&rollback->timeline->console, &rollback->timeline->recording.end);
    rollback->checkpoint_ns = (double)(clock_cpu_ns() - start_ns);
    return checkpoint;
}

// How many frames may be provisional. A replay covers up to three times as many, and restores and
// takes a checkpoint; all that must fit in half of a frame's time.
static int64_t affordable_frames(const struct rollback *rollback)
{
    const int32_t fps = console_fps(&rollback->timeline->console);
    const double spare_ns = 0.5e9 / fps - 2 * rollback->checkpoint_ns;
    const int64_t wanted = MIN(rollback->reach * fps / GAME_SECOND, MOST_PROVISIONAL_FRAMES);
    return (int64_t)MAX(MIN(spare_ns / (3 * rollback->frame_ns + 1), (double)wanted), 0);
}

static bool is_stopped(const struct timeline *timeline)
{
    return timeline->console.status == RUNTIME_FAILED || timeline->recording.full;
}

static void replay(struct rollback *rollback, int16_t *samples)
{
    struct timeline *timeline = rollback->timeline;
    const int64_t present = timeline->console.frame;
    for (int64_t frame = rollback->settled; frame < present; frame++)
        rollback->sound_length -=
            MIN(frame_at(rollback, frame)->sample_count, rollback->sound_length);
    held_effects_discard(&timeline->recorder.held);
    drop_checkpoint(&rollback->next_base);
    rollback->must_replay = false;
    timeline_roll_back(timeline, rollback->base, rollback->settled, samples);
    struct checkpoint *newer =
        rollback->settled - rollback->base->console.frame >= present - rollback->settled
            ? take_checkpoint(rollback)
            : NULL;
    if (newer) {
        checkpoint_free(rollback->base);
        rollback->base = newer;
    }
    while (timeline->console.frame < present && !is_stopped(timeline))
        play_frame(rollback);
}

// Settles the frames that have passed out of reach, and keeps a checkpoint close behind them.
static void advance(struct rollback *rollback)
{
    struct timeline *timeline = rollback->timeline;
    const int64_t present = timeline->console.frame, most = affordable_frames(rollback);
    if (most == 0 || !rollback->base) {
        rollback_settle(rollback);
        rollback->checkpoint_ns *= 0.995; // so that a heap that has shrunk gets another try
        rollback->base = most > 0 ? take_checkpoint(rollback) : NULL;
        rollback->settled = present;
        memset(rollback->changed_at, 0, sizeof rollback->changed_at);
        return;
    }
    while (rollback->settled < present &&
           (present - rollback->settled > most ||
            timeline->console.now - frame_at(rollback, rollback->settled)->start > rollback->reach))
        rollback->settled++;
    held_effects_release(&timeline->recorder.held, timeline->recorder.system, rollback->settled);
    if (rollback->next_base && rollback->next_base->console.frame <= rollback->settled) {
        checkpoint_free(rollback->base);
        rollback->base = rollback->next_base;
        rollback->next_base = NULL;
    }
    if (!rollback->next_base && rollback->settled - rollback->base->console.frame > most)
        rollback->next_base = take_checkpoint(rollback);
}

static size_t give_sound(struct rollback *rollback, int16_t *samples)
{
    const size_t kept = MIN((size_t)rollback->reach, rollback->sound_length);
    const size_t count = MIN(rollback->sound_length - kept, MOST_FRAME_SAMPLES);
    memcpy(samples, rollback->sound, count * sizeof *samples);
    rollback->sound_length -= count;
    memmove(rollback->sound, rollback->sound + count, rollback->sound_length * sizeof *samples);
    return count;
}

size_t rollback_step(struct rollback *rollback, const struct controls *controls, int16_t *samples)
{
    struct timeline *timeline = rollback->timeline;
    if (rollback->must_replay)
        replay(rollback, samples);
    if (is_stopped(timeline)) {
        rollback_settle(rollback);
        return 0;
    }
    const int64_t present = timeline->console.frame;
    const uint8_t changed = controls_changed_players(
        &frame_at(rollback, present + MOST_PROVISIONAL_FRAMES)->controls, controls);
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        if (changed >> player & 1)
            rollback->changed_at[player] = present;
    *frame_at(rollback, present) =
        (struct provisional_frame){*controls, .is_heard = samples != NULL};

    const int64_t start_ns = clock_cpu_ns();
    if (play_frame(rollback)) {
        rollback->frame_ns += ((double)(clock_cpu_ns() - start_ns) - rollback->frame_ns) / 8;
        advance(rollback);
    }
    return samples ? give_sound(rollback, samples) : 0;
}
