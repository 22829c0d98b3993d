// A seat's end of a game: turns the packets that it receives into pictures, text and sound.
#ifndef TP8_REMOTE_RECEIVER_H
#define TP8_REMOTE_RECEIVER_H

#include "remote/frame_codec.h"
#include "remote/link.h"

enum { MOST_PACKET_SAMPLES = 4096 };

// All zeroes to begin with.
struct receiver {
    struct picture picture;
    struct printed_text printed;
    struct text_bytes text;
    struct frame_end frame;
    int16_t samples[MOST_PACKET_SAMPLES];
    size_t sample_count;

    uint8_t player; // or NO_PLAYER
    bool is_owner;
    uint8_t exit_status;
    struct message line; // of the last notice, token or end
};

// Takes in the next packet that has come, and returns its kind; or 0 if there is none. A frame is
// acknowledged with `wants`. A packet that is damaged breaks the link.
uint8_t receiver_take(struct receiver *receiver, struct link *link, uint8_t wants);

#endif
