// What lies where in a cart's ROM, and so in the first part of the console's memory.
#ifndef TP8_BASE_ROM_H
#define TP8_BASE_ROM_H

enum {
    ADDR_SPRITES = 0x0000,
    ADDR_SHARED_MAP = 0x1000, // the lower half of both the sprite sheet and the map
    ADDR_MAP = 0x2000,
    ADDR_SPRITE_FLAGS = 0x3000,
    ADDR_MUSIC = 0x3100,
    ADDR_SFX = 0x3200,
    ADDR_USER = 0x4300, // all below is loaded from the cart
};

// A pattern is a byte for each channel. The top bits of the first three are its flags.
enum { PATTERN_COUNT = 64, SOUND_CHANNELS = 4 };
enum { CHANNEL_SFX = 0x3f, CHANNEL_OFF = 0x40, CHANNEL_FLAG = 0x80 };

enum { SFX_COUNT = 64, SFX_NOTES = 32 };

// What follows an sfx's notes, which take two bytes each.
enum { SFX_FILTERS = 2 * SFX_NOTES, SFX_SPEED, SFX_LOOP_START, SFX_LOOP_END, SFX_SIZE };

#endif
