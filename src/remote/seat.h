// The game's end of one seat: what that person holds down, and how far behind their picture is.
#ifndef TP8_REMOTE_SEAT_H
#define TP8_REMOTE_SEAT_H

#include "remote/frame_codec.h"
#include "remote/link.h"

enum { MOST_UNACKNOWLEDGED = 128 };

struct seat {
    struct link *link;
    micros connected_at;
    bool is_owner; // of a game that has no terminal of its own
    bool has_joined, has_left;
    uint8_t player; // or NO_PLAYER
    uint8_t wants;

    // `next` is for the next frame. It has all that was down since the last, so no tap is lost.
    struct seat_controls latest, next;
    bool has_news;
    int64_t barred_frame; // the last on which a guest could not act
    enum owner_command command;
    bool has_paused;

    int64_t unacknowledged[MOST_UNACKNOWLEDGED]; // the frames that are on their way, as a ring
    int64_t sent_count, acknowledged_count;
    int64_t least_lag;   // in frames: the link's round trip when nothing is queued on it
    int64_t quick_count; // acknowledgements in a row that have taken less
    int64_t mute_until;  // a frame; sound has given way to the picture
    int64_t picture_frame, text_frame; // whose picture and text the seat has; 0 for none
    struct picture picture;
    struct text_bytes text;
};

enum play_state { PLAY_GOES_ON, PLAY_HELD, PLAY_ENDED };

// What the game gives all its seats after a frame.
struct broadcast {
    int64_t frame; // counts up from 1, whatever the game rewinds
    int32_t fps;
    enum play_state play_state;
    const struct picture *picture;
    const struct printed_text *printed;
    struct interest interest;
    const int16_t *samples;
    size_t sample_count;
    uint8_t volume_percent; // the owner's
};

// A frame is packed once for all the seats that are in step. All zeroes to begin with.
struct packed_frame {
    int64_t frame, base_frame;
    size_t size;
    uint8_t bytes[PACKET_LIMIT];
};
struct frame_cache {
    struct packed_frame picture, text;
    int64_t text_frame;
    struct text_bytes text_bytes;
};

// Acts on a packet from a seat that has joined. `frame` is the last that was broadcast.
void seat_take_packet(struct seat *seat, struct packet packet, int64_t frame);

// Whether the seat has acknowledged nothing for some seconds.
bool seat_is_frozen(const struct seat *seat, int64_t frame, int32_t fps);

// The seat's controls for the next frame.
struct seat_controls seat_take_controls(struct seat *seat);

// Sends as much of a frame as the seat's link has room for.
void seat_send_frame(struct seat *seat, const struct broadcast *broadcast,
                     struct frame_cache *cache);

#endif
