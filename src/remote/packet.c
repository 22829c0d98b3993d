#include "remote/packet.h"

#include <string.h>
#include <sys/param.h>

#include "base/bytes.h"

static void take_bytes(struct packet *packet, void *bytes, size_t size)
{
    size = MIN(size, packet->size);
    memcpy(bytes, packet->bytes, size);
    packet->bytes += size;
    packet->size -= size;
}

uint64_t packet_take_number(struct packet *packet, size_t size)
{
    uint8_t bytes[sizeof(uint64_t)] = {0};
    take_bytes(packet, bytes, size);
    return bytes_load(bytes, size);
}

struct message packet_take_line(struct packet *packet)
{
    struct message line = message_format("%.*s", (int)packet->size, (const char *)packet->bytes);
    for (char *at = line.text; (at = strpbrk(at, "\t\n"));)
        *at = ' ';
    packet->size = 0;
    return line;
}

uint8_t *packet_put_number(uint8_t *at, uint64_t value, size_t size)
{
    bytes_store(at, size, value);
    return at + size;
}

static uint8_t *put_bytes(uint8_t *at, const void *bytes, size_t size)
{
    return (uint8_t *)memcpy(at, bytes, size) + size;
}

size_t packet_put_controls(uint8_t bytes[CONTROLS_PACKET_SIZE], const struct seat_controls *sent)
{
    const struct controls *controls = &sent->controls;
    const struct mouse *mouse = &controls->mouse;
    const int32_t numbers[] = {sent->seen_frame, sent->round_trip_ms, mouse->x,
                               mouse->y,         mouse->dx,           mouse->dy};
    uint8_t *at = bytes;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        at = packet_put_number(at, (uint16_t)numbers[i], 2);
    *at++ = mouse->buttons;
    *at++ = (uint8_t)mouse->wheel;
    at = put_bytes(at, controls->held, PLAYER_COUNT);
    at = put_bytes(at, controls->pressed, PLAYER_COUNT);
    at = put_bytes(at, controls->guessed, PLAYER_COUNT);
    at = put_bytes(at, controls->repeated, PLAYER_COUNT);
    at = put_bytes(at, controls->keys, sizeof controls->keys);
    return (size_t)(put_bytes(at, controls->typed, controls->typed_count) - bytes);
}

// A recording has letters only for the buttons that there are.
static void take_buttons(struct packet *packet, uint8_t buttons[PLAYER_COUNT])
{
    for (size_t player = 0; player < PLAYER_COUNT; player++)
        buttons[player] = packet_take_number(packet, 1) & ((1 << BUTTON_COUNT) - 1);
}

struct seat_controls packet_take_controls(struct packet *packet)
{
    struct seat_controls sent = {0};
    struct controls *controls = &sent.controls;
    sent.seen_frame = (uint16_t)packet_take_number(packet, 2);
    sent.round_trip_ms = (uint16_t)packet_take_number(packet, 2);
    controls->mouse.x = (int16_t)packet_take_number(packet, 2);
    controls->mouse.y = (int16_t)packet_take_number(packet, 2);
    controls->mouse.dx = (int16_t)packet_take_number(packet, 2);
    controls->mouse.dy = (int16_t)packet_take_number(packet, 2);
    controls->mouse.buttons =
        packet_take_number(packet, 1) & (MOUSE_LEFT | MOUSE_RIGHT | MOUSE_MIDDLE);
    controls->mouse.wheel = (int8_t)packet_take_number(packet, 1);
    take_buttons(packet, controls->held);
    take_buttons(packet, controls->pressed);
    take_buttons(packet, controls->guessed);
    take_buttons(packet, controls->repeated);
    take_bytes(packet, controls->keys, sizeof controls->keys);
    controls->typed_count = (uint8_t)MIN(packet->size, TYPED_PER_FRAME);
    take_bytes(packet, controls->typed, controls->typed_count);
    return sent;
}

void packet_put_frame_end(uint8_t bytes[FRAME_PACKET_SIZE], const struct frame_end *end)
{
    uint8_t *at = packet_put_number(bytes, end->stamp, 2);
    *at++ = end->volume_percent;
    *at++ = end->interest.held[0];
    *at++ = end->interest.pressed[0];
    *at = (uint8_t)(end->interest.devkit | end->interest.keyboard << 1);
}

struct frame_end packet_take_frame_end(struct packet *packet)
{
    struct frame_end end = {.stamp = (uint16_t)packet_take_number(packet, 2)};
    const uint64_t volume = packet_take_number(packet, 1);
    end.volume_percent = (uint8_t)MIN(volume, 100);
    end.interest.held[0] = (uint8_t)packet_take_number(packet, 1);
    end.interest.pressed[0] = (uint8_t)packet_take_number(packet, 1);
    const uint64_t flags = packet_take_number(packet, 1);
    end.interest.devkit = flags & 1;
    end.interest.keyboard = flags & 2;
    return end;
}
