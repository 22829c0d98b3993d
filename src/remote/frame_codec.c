#include "remote/frame_codec.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// A picture is a bit for each run of pixels that has changed, and then the pixels of those runs.
enum { RUN = 8, RUN_COUNT = PICTURE_SIZE * PICTURE_SIZE / RUN, BITMAP_SIZE = RUN_COUNT / 8 };
enum { LARGEST_GLYPH = 8, LARGEST_SCALE = 4, RAW_DEFLATE = -MAX_WBITS, MEMORY_LEVEL = 8 };

static size_t pack(uint8_t packed[PACKET_LIMIT], const uint8_t *bytes, size_t size,
                   const void *last, size_t last_size)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size, .avail_out = PACKET_LIMIT};
    stream.next_out = packed;
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return 0;
    deflateSetDictionary(&stream, last, (uInt)last_size);
    const bool is_whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return is_whole ? stream.total_out : 0;
}

// `*size` is the room in `bytes`, and becomes how much is filled. `last` may be `bytes` itself.
static bool unpack(uint8_t *bytes, size_t *size, struct packet packet, const void *last,
                   size_t last_size)
{
    z_stream stream = {
        .next_in = packet.bytes, .avail_in = (uInt)packet.size, .avail_out = (uInt)*size};
    stream.next_out = bytes;
    if (inflateInit2(&stream, RAW_DEFLATE) != Z_OK)
        return false;
    inflateSetDictionary(&stream, last, (uInt)last_size);
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    *size = stream.total_out;
    return is_whole;
}

size_t picture_pack(uint8_t packed[PACKET_LIMIT], const struct picture *picture,
                    const struct picture *last)
{
    const uint8_t *pixels = (const uint8_t *)picture, *old = (const uint8_t *)last;
    uint8_t changes[BITMAP_SIZE + sizeof *picture];
    memset(changes, 0, BITMAP_SIZE);
    size_t size = BITMAP_SIZE;
    for (size_t run = 0; run < RUN_COUNT; run++) {
        if (memcmp(pixels + run * RUN, old + run * RUN, RUN) == 0)
            continue;
        changes[run / 8] |= (uint8_t)(1 << run % 8);
        memcpy(changes + size, pixels + run * RUN, RUN);
        size += RUN;
    }
    return pack(packed, changes, size, last, sizeof *last);
}

bool picture_unpack(struct picture *picture, struct packet packet)
{
    uint8_t changes[BITMAP_SIZE + sizeof *picture];
    size_t size = sizeof changes, at = BITMAP_SIZE;
    if (!unpack(changes, &size, packet, picture, sizeof *picture) || size < BITMAP_SIZE)
        return false;
    for (size_t run = 0; run < RUN_COUNT; run++) {
        if (!(changes[run / 8] >> run % 8 & 1))
            continue;
        if (size - at < RUN)
            return false;
        for (size_t i = 0; i < RUN; i++)
            ((uint8_t *)picture)[run * RUN + i] = changes[at++] % PICTURE_COLOURS;
    }
    return at == size;
}

void text_to_bytes(struct text_bytes *bytes, const struct printed_text *printed)
{
    const struct box menu = box_intersect(printed->menu, WHOLE_PICTURE);
    const int32_t edges[MENU_BYTES] = {menu.left, menu.top, menu.right, menu.bottom};
    uint8_t *at = bytes->bytes;
    for (size_t i = 0; i < MENU_BYTES; i++)
        *at++ = (uint8_t)edges[i];
    for (const struct printed_glyph *glyph = printed->glyphs;
         glyph < printed->glyphs + printed->count; glyph++) {
        at = packet_put_number(at, glyph->shape, 8);
        at = packet_put_number(at, glyph->showing, 8);
        at = packet_put_number(at, (uint16_t)glyph->x, 2);
        at = packet_put_number(at, (uint16_t)glyph->y, 2);
        *at++ = (uint8_t)(glyph->width | glyph->height << 4);
        *at++ = glyph->scale_x;
        *at++ = glyph->scale_y;
        *at++ = glyph->character;
        *at++ = glyph->colour;
        *at++ = glyph->call;
        *at++ =
            (uint8_t)(glyph->is_cut_out | glyph->has_outline << 1 | glyph->has_custom_font << 2);
    }
    bytes->size = (size_t)(at - bytes->bytes);
}

static bool is_within(int32_t value, int32_t most)
{
    return value >= 1 && value <= most;
}

static bool take_glyph(struct packet *packet, struct printed_glyph *glyph)
{
    glyph->shape = packet_take_number(packet, 8);
    glyph->showing = packet_take_number(packet, 8);
    glyph->x = (int16_t)packet_take_number(packet, 2);
    glyph->y = (int16_t)packet_take_number(packet, 2);
    const uint8_t size = (uint8_t)packet_take_number(packet, 1);
    glyph->width = size & 0xf;
    glyph->height = size >> 4;
    glyph->scale_x = (uint8_t)packet_take_number(packet, 1);
    glyph->scale_y = (uint8_t)packet_take_number(packet, 1);
    glyph->character = (uint8_t)packet_take_number(packet, 1);
    glyph->colour = (uint8_t)packet_take_number(packet, 1);
    glyph->call = (uint8_t)packet_take_number(packet, 1);
    const uint64_t flags = packet_take_number(packet, 1);
    glyph->is_cut_out = flags & 1;
    glyph->has_outline = flags & 2;
    glyph->has_custom_font = flags & 4;
    return is_within(glyph->width, LARGEST_GLYPH) && is_within(glyph->height, LARGEST_GLYPH) &&
           is_within(glyph->scale_x, LARGEST_SCALE) && is_within(glyph->scale_y, LARGEST_SCALE) &&
           glyph->character && glyph->colour < PICTURE_COLOURS && glyph->shape &&
           !(glyph->shape & ~printed_dots(glyph)) &&
           !box_is_empty(box_intersect(printed_box(glyph), WHOLE_PICTURE));
}

void text_from_bytes(struct printed_text *printed, const struct text_bytes *bytes)
{
    struct packet packet = {.bytes = bytes->bytes, .size = bytes->size};
    int32_t edges[MENU_BYTES];
    for (size_t i = 0; i < MENU_BYTES; i++)
        edges[i] = lesser((int32_t)packet_take_number(&packet, 1), PICTURE_SIZE);
    printed->menu = (struct box){edges[0], edges[1], edges[2], edges[3]};
    printed->count = 0;
    while (packet.size >= GLYPH_BYTES)
        printed->count += take_glyph(&packet, &printed->glyphs[printed->count]);
}

size_t text_pack(uint8_t packed[PACKET_LIMIT], const struct text_bytes *text,
                 const struct text_bytes *last)
{
    return pack(packed, text->bytes, text->size, last->bytes, last->size);
}

bool text_unpack(struct text_bytes *text, struct packet packet)
{
    const size_t last_size = text->size;
    text->size = sizeof text->bytes;
    return unpack(text->bytes, &text->size, packet, text->bytes, last_size);
}
