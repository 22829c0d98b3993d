// Carries samples from the game's clock to the sound device's. The two never quite agree, so it
// plays a shade faster or slower to keep a little in hand; where it must jump, it does so smoothly.
// One thread may push while another pulls.
#ifndef TP8_AUDIO_SOUND_QUEUE_H
#define TP8_AUDIO_SOUND_QUEUE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOUND_QUEUE_CAPACITY = 1 << 15 };

struct sound_queue {
    int16_t samples[SOUND_QUEUE_CAPACITY];
    _Atomic uint32_t pushed, pulled; // counts, which wrap

    // The rest is the pulling thread's.
    int32_t device_hz;
    bool is_playing;
    double fraction;              // how far it is from one sample to the next
    double speed;                 // 1 is true pitch
    double level;                 // the last sample played
    double old_level, old_share;  // the level before the last jump, and how much of it remains
    uint32_t least_held, watched; // the low point of the queue, over so many samples played
};

void sound_queue_init(struct sound_queue *queue, int32_t device_hz);

// Takes samples at the console's rate, and drops those that it has no room for.
void sound_queue_push(struct sound_queue *queue, const int16_t *samples, size_t count);

// Gives samples at the device's rate, and silence if it has run dry.
void sound_queue_pull(struct sound_queue *queue, int16_t *samples, size_t count);

#endif
