#include "remote/link.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/bytes.h"
#include "os/wait.h"

enum { MOST_BEFORE_GREETING = 16 * 1024 }; // a shell's start-up files may print a banner

static const char greeting[] = PROTOCOL_NAME PROTOCOL_VERSION "\n";

static void queue_bytes(struct link *link, const void *bytes, size_t size)
{
    if (size > LINK_QUEUE_LIMIT - link->queued) {
        link->state = LINK_BROKEN;
    } else if (size > 0) {
        memcpy(link->queue + link->queued, bytes, size);
        link->queued += size;
    }
}

struct link *link_open(int in, int out, size_t size_limit)
{
    struct link *link = calloc(1, sizeof *link);
    if (!link) {
        close(in);
        return NULL;
    }
    link->in = in;
    link->out = out;
    link->size_limit = size_limit;
    fcntl(in, F_SETFD, FD_CLOEXEC);
    fcntl(in, F_SETFL, O_NONBLOCK);
    fcntl(out, F_SETFL, O_NONBLOCK);
    queue_bytes(link, greeting, strlen(greeting));
    return link;
}

void link_close(struct link *link)
{
    if (!link)
        return;
    link_flush(link);
    close(link->in);
    if (link->out != link->in)
        close(link->out);
    free(link);
}

static void queue_header(struct link *link, uint8_t kind, size_t size)
{
    uint8_t header[PACKET_HEADER_SIZE] = {kind};
    packet_put_number(header + 1, size, 2);
    queue_bytes(link, header, sizeof header);
}

void link_send(struct link *link, uint8_t kind, const void *bytes, size_t size)
{
    queue_header(link, kind, size);
    queue_bytes(link, bytes, size);
}

void link_send_text(struct link *link, uint8_t kind, uint8_t first_byte, const char *text)
{
    const size_t length = strnlen(text, SEAT_PACKET_LIMIT - 1);
    queue_header(link, kind, 1 + length);
    queue_bytes(link, &first_byte, 1);
    queue_bytes(link, text, length);
}

// A link that cannot be written is closed only by reading, so that its last packets still arrive.
void link_flush(struct link *link)
{
    if (link->queued == 0 || link->state == LINK_BROKEN)
        return;
    const ssize_t sent = link->in == link->out
                             ? send(link->out, link->queue, link->queued, MSG_NOSIGNAL)
                             : write(link->out, link->queue, link->queued);
    if (sent >= 0) {
        link->queued -= (size_t)sent;
        memmove(link->queue, link->queue + sent, link->queued);
    } else if (errno != EAGAIN && errno != EINTR) {
        link->queued = 0;
    }
}

static void take_greeting(struct link *link)
{
    const uint8_t *end = link->received + link->read_end;
    const uint8_t *name =
        memmem(link->received, link->read_end, PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    if (name && (size_t)(end - name) >= strlen(greeting)) {
        link->state =
            memcmp(name, greeting, strlen(greeting)) == 0 ? LINK_OPEN : LINK_OTHER_VERSION;
        link->read_start = (size_t)(name - link->received) + strlen(greeting);
    } else if (link->read_end > MOST_BEFORE_GREETING) {
        link->state = LINK_BROKEN;
    }
}

static bool take_packet(struct link *link, struct packet *packet)
{
    if (link->state == LINK_NEW)
        take_greeting(link);
    const uint8_t *start = link->received + link->read_start;
    const size_t available = link->read_end - link->read_start;
    if (link->state != LINK_OPEN || available < PACKET_HEADER_SIZE)
        return false;
    const size_t size = (size_t)bytes_load(start + 1, 2);
    if (size > link->size_limit)
        link->state = LINK_BROKEN;
    if (size > link->size_limit || size > available - PACKET_HEADER_SIZE)
        return false;
    *packet = (struct packet){start[0], start + PACKET_HEADER_SIZE, size};
    link->read_start += PACKET_HEADER_SIZE + size;
    return true;
}

bool link_receive(struct link *link, struct packet *packet)
{
    while (!take_packet(link, packet)) {
        if (!link_is_up(link))
            return false;
        link->read_end -= link->read_start;
        memmove(link->received, link->received + link->read_start, link->read_end);
        link->read_start = 0;
        const ssize_t size =
            read(link->in, link->received + link->read_end, sizeof link->received - link->read_end);
        if (size <= 0) {
            if (size == 0 || (errno != EAGAIN && errno != EINTR))
                link->state = LINK_CLOSED;
            return false;
        }
        link->read_end += (size_t)size;
    }
    return true;
}

void link_wait(struct link *link, micros timeout)
{
    link_flush(link);
    struct awaited_fd fds[] = {{link->in, .readable = true},
                               {link->out, .writable = link->queued > 0}};
    wait_for_fds(fds, 2, timeout);
}
