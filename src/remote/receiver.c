#include "remote/receiver.h"

#include <sys/param.h>

static bool take(struct receiver *receiver, struct packet packet)
{
    switch (packet.kind) {
    case PACKET_PICTURE: return picture_unpack(&receiver->picture, packet);
    case PACKET_TEXT:
        if (!text_unpack(&receiver->text, packet))
            return false;
        text_from_bytes(&receiver->printed, &receiver->text);
        return true;
    case PACKET_SOUND:
        receiver->sample_count = MIN(packet.size / 2, MOST_PACKET_SAMPLES);
        for (size_t i = 0; i < receiver->sample_count; i++)
            receiver->samples[i] = (int16_t)packet_take_number(&packet, 2);
        return true;
    case PACKET_FRAME: receiver->frame = packet_take_frame_end(&packet); return true;
    case PACKET_SEAT:
        receiver->player = (uint8_t)packet_take_number(&packet, 1);
        receiver->is_owner = packet_take_number(&packet, 1);
        return true;
    case PACKET_TOKEN:
    case PACKET_NOTICE:
    case PACKET_END:
        receiver->exit_status = packet_take_number(&packet, 1) != 0;
        receiver->line = packet_take_line(&packet);
        return true;
    default: return false;
    }
}

uint8_t receiver_take(struct receiver *receiver, struct link *link, uint8_t wants)
{
    struct packet packet;
    if (!link_receive(link, &packet))
        return 0;
    if (!take(receiver, packet)) {
        link->state = LINK_BROKEN;
        return 0;
    }
    if (packet.kind == PACKET_FRAME)
        link_send(link, PACKET_ACK, &wants, 1);
    return packet.kind;
}
