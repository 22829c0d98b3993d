#include "remote/seat.h"

#include <string.h>
#include <sys/param.h>

// How long frames may be queued on a link, beyond its round trip, before each thing happens.
enum { SOUND_STOPS_MS = 100, PICTURE_WAITS_MS = 130, FROZEN_MS = 2000 };
enum { MUTE_SECONDS = 3, LAG_FORGOTTEN_FRAMES = 600 };

static bool has_press(const struct seat_controls *sent)
{
    return memcmp(sent->controls.pressed, (uint8_t[PLAYER_COUNT]){0}, PLAYER_COUNT) != 0;
}

// What is merged has the time of its first press, or else of its first change.
static void merge_controls(struct seat *seat, const struct seat_controls *sent)
{
    const struct seat_controls earlier = seat->next;
    struct controls *next = &seat->next.controls;
    seat->latest = seat->next = *sent;
    if (seat->has_news) {
        if (has_press(&earlier) || !has_press(sent))
            seat->next.seen_frame = earlier.seen_frame;
        for (size_t player = 0; player < PLAYER_COUNT; player++) {
            next->held[player] |= earlier.controls.held[player];
            next->pressed[player] |= earlier.controls.pressed[player];
            next->guessed[player] |= earlier.controls.guessed[player];
            next->repeated[player] |= earlier.controls.repeated[player];
        }
        for (size_t i = 0; i < sizeof next->keys; i++)
            next->keys[i] |= earlier.controls.keys[i];
        next->mouse.buttons |= earlier.controls.mouse.buttons;
        next->mouse.wheel = (int8_t)(next->mouse.wheel + earlier.controls.mouse.wheel);
        next->mouse.dx = (int16_t)(next->mouse.dx + earlier.controls.mouse.dx);
        next->mouse.dy = (int16_t)(next->mouse.dy + earlier.controls.mouse.dy);
        const size_t before = earlier.controls.typed_count;
        next->typed_count = (uint8_t)MIN(before + sent->controls.typed_count, TYPED_PER_FRAME);
        memcpy(next->typed, earlier.controls.typed, before);
        memcpy(next->typed + before, sent->controls.typed, next->typed_count - before);
    }
    seat->has_news = true;
}

// When the game stalls, the frames that were on their way seem to have taken less than they did. So
// a shorter lag is believed only once it has outlasted that many frames.
static void measure_lag(struct seat *seat, int64_t lag)
{
    seat->quick_count = lag < seat->least_lag ? seat->quick_count + 1 : 0;
    if (seat->acknowledged_count++ == 0 || seat->quick_count > seat->least_lag) {
        seat->least_lag = lag;
        seat->quick_count = 0;
    } else if (lag > seat->least_lag && seat->acknowledged_count % LAG_FORGOTTEN_FRAMES == 0) {
        seat->least_lag++; // in case the route has become longer
    }
}

static void take_command(struct seat *seat, uint64_t command)
{
    if (command == OWNER_PAUSE || command == OWNER_PLAY_ON)
        seat->has_paused = command == OWNER_PAUSE;
    else if (command <= OWNER_SHARE)
        seat->command = (enum owner_command)command;
}

void seat_take_packet(struct seat *seat, struct packet packet, int64_t frame)
{
    if (packet.kind == PACKET_CONTROLS) {
        const struct seat_controls sent = packet_take_controls(&packet);
        merge_controls(seat, &sent);
    } else if (packet.kind == PACKET_ACK && seat->acknowledged_count < seat->sent_count) {
        measure_lag(seat,
                    frame - seat->unacknowledged[seat->acknowledged_count % MOST_UNACKNOWLEDGED]);
        seat->wants = (uint8_t)packet_take_number(&packet, 1);
    } else if (packet.kind == PACKET_COMMAND && seat->is_owner) {
        take_command(seat, packet_take_number(&packet, 1));
    } else if (packet.kind == PACKET_LEAVE) {
        seat->has_left = true;
    } else {
        seat->link->state = LINK_BROKEN;
    }
}

static int64_t queued_ms(const struct seat *seat, int64_t frame, int32_t fps)
{
    if (seat->acknowledged_count == seat->sent_count)
        return 0;
    const int64_t oldest = seat->unacknowledged[seat->acknowledged_count % MOST_UNACKNOWLEDGED];
    return (frame - oldest - 1 - seat->least_lag) * 1000 / fps;
}

bool seat_is_frozen(const struct seat *seat, int64_t frame, int32_t fps)
{
    return queued_ms(seat, frame, fps) > FROZEN_MS;
}

struct seat_controls seat_take_controls(struct seat *seat)
{
    const struct seat_controls taken = seat->next;
    seat->next = seat->latest;
    controls_clear_events(&seat->next.controls);
    seat->has_news = false;
    return taken;
}

static void send_sound(struct seat *seat, const struct broadcast *broadcast)
{
    uint8_t bytes[PACKET_LIMIT];
    const size_t count = MIN(broadcast->sample_count, sizeof bytes / 2);
    bool is_silent = true;
    for (size_t i = 0; i < count; i++) {
        packet_put_number(bytes + 2 * i, (uint16_t)broadcast->samples[i], 2);
        is_silent &= broadcast->samples[i] == 0;
    }
    if (!is_silent)
        link_send(seat->link, PACKET_SOUND, bytes, 2 * count);
}

// Whether `packed` has yet to be filled for a seat that has `base_frame`.
static bool must_pack(struct packed_frame *packed, int64_t frame, int64_t base_frame)
{
    const bool is_stale = packed->frame != frame || packed->base_frame != base_frame;
    packed->frame = frame;
    packed->base_frame = base_frame;
    return is_stale;
}

static void send_picture(struct seat *seat, const struct broadcast *broadcast,
                         struct packed_frame *packed)
{
    if (memcmp(&seat->picture, broadcast->picture, sizeof seat->picture) != 0) {
        if (must_pack(packed, broadcast->frame, seat->picture_frame))
            packed->size = picture_pack(packed->bytes, broadcast->picture, &seat->picture);
        link_send(seat->link, PACKET_PICTURE, packed->bytes, packed->size);
        seat->picture = *broadcast->picture;
    }
    seat->picture_frame = broadcast->frame;
}

static void send_text(struct seat *seat, const struct broadcast *broadcast,
                      struct frame_cache *cache)
{
    const struct text_bytes *text = &cache->text_bytes;
    if (cache->text_frame != broadcast->frame)
        text_to_bytes(&cache->text_bytes, broadcast->printed);
    cache->text_frame = broadcast->frame;
    if (text->size != seat->text.size || memcmp(text->bytes, seat->text.bytes, text->size) != 0) {
        if (must_pack(&cache->text, broadcast->frame, seat->text_frame))
            cache->text.size = text_pack(cache->text.bytes, text, &seat->text);
        link_send(seat->link, PACKET_TEXT, cache->text.bytes, cache->text.size);
        seat->text.size = text->size;
        memcpy(seat->text.bytes, text->bytes, text->size);
    }
    seat->text_frame = broadcast->frame;
}

void seat_send_frame(struct seat *seat, const struct broadcast *broadcast,
                     struct frame_cache *cache)
{
    const int64_t frame = broadcast->frame, queued = queued_ms(seat, frame, broadcast->fps);
    if (queued > SOUND_STOPS_MS && seat->acknowledged_count > 0)
        seat->mute_until = frame + (int64_t)MUTE_SECONDS * broadcast->fps;
    if (queued > PICTURE_WAITS_MS || seat->link->queued > 0 ||
        seat->sent_count - seat->acknowledged_count == MOST_UNACKNOWLEDGED)
        return;
    if (seat->wants & WANTS_SOUND && frame >= seat->mute_until)
        send_sound(seat, broadcast);
    send_picture(seat, broadcast, &cache->picture);
    if (seat->wants & WANTS_TEXT)
        send_text(seat, broadcast, cache);

    struct frame_end end = {(uint16_t)frame, .volume_percent = 100};
    if (seat->is_owner)
        end = (struct frame_end){(uint16_t)frame, broadcast->volume_percent,
                                 .interest = broadcast->interest};
    if (seat->player != NO_PLAYER) {
        end.interest.held[0] = broadcast->interest.held[seat->player];
        end.interest.pressed[0] = broadcast->interest.pressed[seat->player];
    }
    uint8_t bytes[FRAME_PACKET_SIZE];
    packet_put_frame_end(bytes, &end);
    link_send(seat->link, PACKET_FRAME, bytes, sizeof bytes);
    seat->unacknowledged[seat->sent_count++ % MOST_UNACKNOWLEDGED] = frame;
}
