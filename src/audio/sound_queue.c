// A ring of samples, read by linear interpolation at a speed that follows how full it is.
#include "audio/sound_queue.h"

#include <math.h>

#include "machine/sound/sound.h"

// In samples at the console's rate.
enum {
    RESERVE = SOUND_RATE_HZ / 40,           // kept in hand for a frame that comes late
    PRIMED = RESERVE + SOUND_RATE_HZ / 30,  // enough to start on, even at 30 frames a second
    BACKLOG = RESERVE + SOUND_RATE_HZ / 15, // a delay too long to work off by speed
};

static const double most_speed_change = 0.005; // a twelfth of a semitone
static const double crossfade_seconds = 0.003;

void sound_queue_init(struct sound_queue *queue, int32_t device_hz)
{
    *queue = (struct sound_queue){.device_hz = device_hz, .speed = 1, .least_held = UINT32_MAX};
}

void sound_queue_push(struct sound_queue *queue, const int16_t *samples, size_t count)
{
    uint32_t pushed = queue->pushed;
    const uint32_t full = queue->pulled + SOUND_QUEUE_CAPACITY;
    for (size_t i = 0; i < count && pushed != full; i++)
        queue->samples[pushed++ % SOUND_QUEUE_CAPACITY] = samples[i];
    queue->pushed = pushed;
}

static double level_at(const struct sound_queue *queue, uint32_t position)
{
    const double here = queue->samples[position % SOUND_QUEUE_CAPACITY];
    const double next = queue->samples[(position + 1) % SOUND_QUEUE_CAPACITY];
    return here + (next - here) * queue->fraction;
}

// What comes next, sound or silence, fades in over the last level played.
static void start_crossfade(struct sound_queue *queue)
{
    queue->old_level = queue->level;
    queue->old_share = 1;
}

// Goes on from where only `held` samples are left.
static void skip_ahead(struct sound_queue *queue, uint32_t held)
{
    queue->pulled = queue->pushed - held;
    start_crossfade(queue);
    queue->is_playing = true;
    queue->least_held = UINT32_MAX;
    queue->watched = 0;
}

// Samples come and go in bursts, so it is the low point of each half second that tells.
static void adjust_speed(struct sound_queue *queue, size_t played)
{
    const uint32_t held = queue->pushed - queue->pulled;
    if (held < queue->least_held)
        queue->least_held = held;
    queue->watched += (uint32_t)played;
    if (queue->watched < (uint32_t)queue->device_hz / 2)
        return;
    if (queue->least_held > BACKLOG) {
        skip_ahead(queue, held - queue->least_held + RESERVE);
        return;
    }
    const double excess = ((double)queue->least_held - RESERVE) / RESERVE;
    queue->speed = 1 + most_speed_change * fmin(excess, 1);
    queue->least_held = UINT32_MAX;
    queue->watched = 0;
}

void sound_queue_pull(struct sound_queue *queue, int16_t *samples, size_t count)
{
    const double stride = queue->speed * SOUND_RATE_HZ / queue->device_hz;
    const double decay = 1 - 1 / (crossfade_seconds * queue->device_hz);
    const uint32_t pushed = queue->pushed;
    const uint32_t wanted = PRIMED + (uint32_t)((double)count * stride);
    if (!queue->is_playing && pushed - queue->pulled >= wanted)
        skip_ahead(queue, wanted);

    uint32_t position = queue->pulled;
    for (size_t i = 0; i < count; i++) {
        if (queue->is_playing && pushed - position < 2 + stride) {
            queue->is_playing = false;
            start_crossfade(queue);
        }
        queue->old_share = queue->old_share * INT16_MAX < 1 ? 0 : queue->old_share * decay;
        queue->level = queue->old_level * queue->old_share;
        if (queue->is_playing) {
            queue->level += level_at(queue, position) * (1 - queue->old_share);
            queue->fraction += stride;
            position += (uint32_t)queue->fraction;
            queue->fraction -= floor(queue->fraction);
        }
        samples[i] = (int16_t)queue->level;
    }
    queue->pulled = position;
    if (queue->is_playing)
        adjust_speed(queue, count);
}
