// Carries packets over a byte stream, and never blocks. Each end first sends a line with its
// version of the protocol. A packet is then its kind, its size in two bytes, and so many bytes.
#ifndef TP8_REMOTE_LINK_H
#define TP8_REMOTE_LINK_H

#include "remote/packet.h"

enum { PACKET_HEADER_SIZE = 3, LINK_QUEUE_LIMIT = 4 * PACKET_LIMIT };

enum link_state {
    LINK_NEW, // the other end's version has not come yet
    LINK_OPEN,
    LINK_CLOSED,
    LINK_OTHER_VERSION,
    LINK_BROKEN, // the other end has broken the protocol, or has stopped reading
};

struct link {
    int in, out; // the same, for a socket
    enum link_state state;
    size_t size_limit; // of a packet from the other end
    size_t read_start, read_end, queued;
    uint8_t received[PACKET_HEADER_SIZE + PACKET_LIMIT];
    uint8_t queue[LINK_QUEUE_LIMIT];
};

// Takes over the descriptors. NULL for want of memory.
struct link *link_open(int in, int out, size_t size_limit);
void link_close(struct link *link);

static inline bool link_is_up(const struct link *link)
{
    return link->state <= LINK_OPEN;
}

// These queue a packet, which link_flush() writes as far as it can.
void link_send(struct link *link, uint8_t kind, const void *bytes, size_t size);
void link_send_text(struct link *link, uint8_t kind, uint8_t first_byte, const char *text);
void link_flush(struct link *link);

// False if no whole packet has come. The packet's bytes last until the next call.
bool link_receive(struct link *link, struct packet *packet);

// Flushes, and waits until the link can be read or written, or for `timeout`.
void link_wait(struct link *link, micros timeout);

#endif
