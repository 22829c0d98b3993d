// Packs a picture, or the text on it, as its difference from the last that a seat was sent. Each is
// raw deflate, with the last as the dictionary, so whatever has only moved costs little.
#ifndef TP8_REMOTE_FRAME_CODEC_H
#define TP8_REMOTE_FRAME_CODEC_H

#include "base/picture.h"
#include "base/printed.h"
#include "remote/packet.h"

// Returns the size, or 0 for want of memory.
size_t picture_pack(uint8_t packed[PACKET_LIMIT], const struct picture *picture,
                    const struct picture *last);

// `picture` holds the last. False if the packet is damaged.
bool picture_unpack(struct picture *picture, struct packet packet);

// The glyphs of a picture, as bytes that are the same on every machine.
enum { GLYPH_BYTES = 27, MENU_BYTES = 4 };
struct text_bytes {
    size_t size;
    uint8_t bytes[MENU_BYTES + PRINTED_LIMIT * GLYPH_BYTES];
};

void text_to_bytes(struct text_bytes *bytes, const struct printed_text *printed);

// Glyphs that no cart could have printed are left out.
void text_from_bytes(struct printed_text *printed, const struct text_bytes *bytes);

size_t text_pack(uint8_t packed[PACKET_LIMIT], const struct text_bytes *text,
                 const struct text_bytes *last);
bool text_unpack(struct text_bytes *text, struct packet packet);

#endif
