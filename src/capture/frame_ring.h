// A ring buffer of the last seconds of what was shown, resampled to a GIF's rate.
#ifndef TP8_CAPTURE_FRAME_RING_H
#define TP8_CAPTURE_FRAME_RING_H

#include <stddef.h>

#include "capture/gif.h"

// All zeroes is a ring that is not open.
struct frame_ring {
    struct picture *ring;
    int32_t seconds;   // that it holds, or 0 for as many as a cart's video may have
    int64_t samples;   // of sound, which is how long all the frames have lasted
    int64_t count;     // of all the pictures taken; a later frame may yet replace the last
    struct gif *whole; // gets every picture, unless it is NULL
};

// The ring may be open already. False for want of memory.
bool frame_ring_open(struct frame_ring *frames);

// Closes `whole` too, and returns whether that was written.
bool frame_ring_close(struct frame_ring *frames);

// Adds a frame that lasts so many samples of sound.
void frame_ring_add(struct frame_ring *frames, const struct picture *picture, size_t samples);

// A GIF from picture `first` on, or of as much as is left. The caller frees it. NULL if there is no
// such picture yet, or no memory.
void *frame_ring_encode(const struct frame_ring *frames, int64_t first, int32_t scale,
                        size_t *size);

#endif
