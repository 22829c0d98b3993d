// Both ends' readers of the protocol. An input is a run of packets, which is given to a game's
// server as from an owner and from a guest, and to a seat. A seat's picture and text are then
// painted.
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "remote/receiver.h"
#include "remote/server.h"
#include "remote/ssh.h"
#include "terminal/picture/painter.h"

// Returns a socket from which the greeting, `first` and the sample can be read.
static int feed(const char *first, size_t first_size, struct sample sample, int *other_end)
{
    static const char greeting[] = PROTOCOL_NAME PROTOCOL_VERSION "\n";
    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
                write(ends[1], greeting, strlen(greeting)) > 0 &&
                write(ends[1], first, first_size) >= 0 &&
                write(ends[1], sample.bytes, sample.size) >= 0,
            "the input is written");
    *other_end = ends[1];
    return ends[0];
}

static void feed_server(struct sample sample, bool is_owner)
{
    static struct server server;
    static const struct picture picture;
    static const struct printed_text printed;
    int other_end;
    server.admits_players = true;
    server_add_seat(&server, feed("\1\0\0", PACKET_HEADER_SIZE, sample, &other_end), is_owner);
    for (int32_t frame = 0; frame < 2; frame++) {
        struct controls controls = {0};
        server_poll(&server);
        server_take_controls(&server, &controls, &(struct players_lateness){0}, true);
        require(is_owner || !(controls.held[0] | controls.typed_count | controls.mouse.buttons |
                              controls.held[1] >> BUTTON_PAUSE),
                "a guest has only its own six buttons");
        server_broadcast(&server,
                         &(struct broadcast){.fps = 30, .picture = &picture, .printed = &printed});
    }
    server_close(&server, false, "");
    close(other_end);
}

static void paint(const struct receiver *receiver)
{
    const struct capabilities caps = {
        .columns = 80, .rows = 24, .depth = COLOURS_24_BIT, .utf8 = true, .quadrants = true};
    struct painter *painter = painter_new(&caps, &(struct presentation){0});
    size_t length;
    painter_paint(painter, &receiver->picture, &receiver->printed, SIZE_MAX, &length);
    painter_free(painter);
}

static void feed_seat(struct sample sample)
{
    struct receiver *receiver = calloc(1, sizeof *receiver);
    int other_end;
    const int socket = feed("", 0, sample, &other_end);
    struct link *link = link_open(socket, socket, PACKET_LIMIT);
    while (receiver_take(receiver, link, 0))
        if (receiver->line.text[0])
            require_printable(&(struct problem){.cause = receiver->line});
    link_close(link);
    close(other_end);

    // A fuzzer seldom finds valid deflate, so the glyphs are also given as they are.
    receiver->text.size =
        sample.size < sizeof receiver->text.bytes ? sample.size : sizeof receiver->text.bytes;
    memcpy(receiver->text.bytes, sample.bytes, receiver->text.size);
    text_from_bytes(&receiver->printed, &receiver->text);
    if (receiver->printed.count > 0)
        paint(receiver);
    free(receiver);
}

void fuzz(struct sample sample)
{
    feed_server(sample, false);
    feed_server(sample, true);
    feed_seat(sample);
    struct ssh_address address;
    struct problem problem;
    if (ssh_parse_address(
            &address, path_format("ssh://%.*s", (int)sample.size, (const char *)sample.bytes).text,
            &problem))
        require(address.host[0] != '-' && address.user[0] != '-' &&
                    !strpbrk(address.host, " $`;%'\""),
                "a host is only a name");
}
