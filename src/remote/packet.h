// The packets that pass between a game and a seat, which is one person's screen, controls and
// speaker. docs/together.md has the protocol. A change to it needs a new PROTOCOL_VERSION.
#ifndef TP8_REMOTE_PACKET_H
#define TP8_REMOTE_PACKET_H

#include "base/controls.h"
#include "base/message.h"

#define PROTOCOL_NAME "tp8 protocol "
#define PROTOCOL_VERSION "1"

enum packet_kind {
    // From a seat.
    PACKET_JOIN = 1, // JOIN_ bits; the game's name
    PACKET_OPEN,     // whether to resume; the path of a cart or a folder on the server
    PACKET_CONTROLS, // see struct seat_controls
    PACKET_ACK,      // for each PACKET_FRAME; what the seat wants, as WANTS_ bits
    PACKET_COMMAND,  // an owner_command
    PACKET_LEAVE,

    // To a seat.
    PACKET_LIST = 32, // lines that start with a list_mark
    PACKET_TOKEN,     // the name to join by, after the link has dropped
    PACKET_SEAT,      // the player's number from 0, or NO_PLAYER; whether the seat owns the game
    PACKET_PICTURE,   // see frame_codec.h
    PACKET_TEXT,      // the same
    PACKET_SOUND,     // 16-bit samples
    PACKET_FRAME,     // ends a frame; see struct frame_end
    PACKET_NOTICE,    // a line of text
    PACKET_END,       // an exit status; why
};

enum { PACKET_LIMIT = UINT16_MAX, SEAT_PACKET_LIMIT = 1024 + 8, NO_PLAYER = UINT8_MAX };
// A seat that comes back after a dropped link has its player's number above these bits.
enum { JOIN_TO_WATCH = 1, JOIN_PLAYER_SHIFT = 1 };
enum { WANTS_TEXT = 1, WANTS_SOUND = 2 };
enum list_mark { LIST_CART = 'c', LIST_FOLDER = 'f', LIST_GAME = 'g', LIST_REMARK = '!' };
enum owner_command {
    OWNER_NONE,
    OWNER_REWIND,
    OWNER_QUICK_SAVE,
    OWNER_QUICK_LOAD,
    OWNER_RESUME,
    OWNER_PAUSE,
    OWNER_PLAY_ON,
    OWNER_SHARE
};

// The part of a received packet that is yet to be read.
struct packet {
    uint8_t kind;
    const uint8_t *bytes;
    size_t size;
};

// Past the packet's end, a number reads as 0. Numbers are little-endian, of up to 8 bytes.
uint64_t packet_take_number(struct packet *packet, size_t size);

// The rest of the packet, as one line of UTF-8 that is safe to show.
struct message packet_take_line(struct packet *packet);

// Returns the end of what it has written.
uint8_t *packet_put_number(uint8_t *at, uint64_t value, size_t size);

struct seat_controls {
    uint16_t seen_frame;      // the stamp of the frame that was on screen
    uint16_t round_trip_ms;   // from the seat to its terminal
    struct controls controls; // without a paste
};

enum { CONTROLS_PACKET_SIZE = 4 + 4 * PLAYER_COUNT + 10 + SCANCODE_COUNT / 8 + TYPED_PER_FRAME };
size_t packet_put_controls(uint8_t bytes[CONTROLS_PACKET_SIZE], const struct seat_controls *sent);
struct seat_controls packet_take_controls(struct packet *packet);

struct frame_end {
    uint16_t stamp;
    uint8_t volume_percent;
    struct interest interest; // only player 0's, which stands for the seat's own
};

enum { FRAME_PACKET_SIZE = 6 };
void packet_put_frame_end(uint8_t bytes[FRAME_PACKET_SIZE], const struct frame_end *end);
struct frame_end packet_take_frame_end(struct packet *packet);

#endif
