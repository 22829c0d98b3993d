#include "capture/frame_ring.h"

#include <stdlib.h>
#include <sys/param.h>

#include "machine/sound/sound.h"
#include "runtime/host.h"

enum { PICTURE_SAMPLES = SOUND_RATE_HZ / GIF_FPS };

static int64_t ring_size(const struct frame_ring *frames)
{
    return (int64_t)(frames->seconds > 0 ? frames->seconds : VIDEO_SECONDS) * GIF_FPS;
}

bool frame_ring_open(struct frame_ring *frames)
{
    if (!frames->ring)
        frames->ring = malloc((size_t)ring_size(frames) * sizeof *frames->ring);
    return frames->ring != NULL;
}

static void pass_on_last(struct frame_ring *frames)
{
    if (frames->whole && frames->count > 0)
        gif_add(frames->whole, &frames->ring[(frames->count - 1) % ring_size(frames)]);
}

bool frame_ring_close(struct frame_ring *frames)
{
    pass_on_last(frames);
    free(frames->ring);
    return !frames->whole || gif_close(frames->whole);
}

void frame_ring_add(struct frame_ring *frames, const struct picture *picture, size_t samples)
{
    frames->samples += (int64_t)samples;
    const int64_t count = howmany(frames->samples, PICTURE_SAMPLES);
    if (frames->count == count)
        frames->ring[(count - 1) % ring_size(frames)] = *picture;
    for (; frames->count < count; frames->count++) {
        pass_on_last(frames);
        frames->ring[frames->count % ring_size(frames)] = *picture;
    }
}

void *frame_ring_encode(const struct frame_ring *frames, int64_t first, int32_t scale, size_t *size)
{
    char *bytes = NULL;
    FILE *stream = first < frames->count ? open_memstream(&bytes, size) : NULL;
    if (!stream)
        return NULL;
    const int64_t oldest = MAX(frames->count - ring_size(frames), 0);
    struct gif *gif = gif_open(stream, scale);
    for (int64_t i = MAX(first, oldest); gif && i < frames->count; i++)
        gif_add(gif, &frames->ring[i % ring_size(frames)]);
    const bool complete = gif && gif_close(gif);
    if (fclose(stream) == 0 && complete)
        return bytes;
    free(bytes);
    return NULL;
}
