// Pixels side by side: 16 in a word, and 32 in a vector. Vectors are those of GCC and clang, which
// use the instructions that every processor of a kind has, or else words.
#ifndef TP8_MACHINE_DRAW_STRIP_H
#define TP8_MACHINE_DRAW_STRIP_H

#include <stddef.h>
#include <stdint.h>

#include "base/box.h"
#include "base/bytes.h"

enum {
    SCREEN_SIZE = 128,
    SCREEN_PITCH = 64, // bytes in a row, of the sprite sheet too
    STRIP_PIXELS = 16,
    STRIP_BYTES = 8,
    BLOCK_PIXELS = 32,
    BLOCK_BYTES = 16,
};

// Four bits for each of 16 pixels, the leftmost lowest: their colours, or a mask of 0 and 0xf.
typedef uint64_t strip;

// Two strips, side by side or one above the other.
typedef strip block __attribute__((vector_size(BLOCK_BYTES)));
typedef uint8_t block_bytes __attribute__((vector_size(BLOCK_BYTES)));

#define EVEN_PIXELS UINT64_C(0x0f0f0f0f0f0f0f0f)

// 16 pixels of the colour in the low four bits.
static inline strip strip_of(uint32_t colour)
{
    return (colour & 0xf) * UINT64_C(0x1111111111111111);
}

// A mask of the first `count` pixels, for any count.
static inline strip strip_first(int32_t count)
{
    if (count >= STRIP_PIXELS)
        return ~(strip)0;
    return ((strip)1 << 4 * greater(count, 0)) - 1;
}

// A mask from pixel `first` to the one before `end`, either of which may lie outside the strip.
static inline strip strip_between(int32_t first, int32_t end)
{
    return strip_first(end) & ~strip_first(first);
}

// A mask with a pixel for each of `bits`, the lowest on the left.
static inline strip strip_from_bits(uint16_t bits)
{
    strip spread = bits;
    spread = (spread | spread << 24) & UINT64_C(0x000000ff000000ff);
    spread = (spread | spread << 12) & UINT64_C(0x000f000f000f000f);
    spread = (spread | spread << 6) & UINT64_C(0x0303030303030303);
    spread = (spread | spread << 3) & UINT64_C(0x1111111111111111);
    return spread * 0xf;
}

static inline block block_of(strip both)
{
    return (block){both, both};
}

static inline block block_load(const uint8_t *bytes)
{
    block pixels;
    memcpy(&pixels, bytes, sizeof pixels);
    return (block){little_endian(pixels[0]), little_endian(pixels[1])};
}

static inline void block_store(uint8_t *bytes, block pixels)
{
    const block ordered = {little_endian(pixels[0]), little_endian(pixels[1])};
    memcpy(bytes, &ordered, sizeof ordered);
}

// The block that starts at pixel `x` of a row. If that is odd, it reads 17 bytes.
static inline block block_at(const uint8_t *row, int32_t x)
{
    const uint8_t *const bytes = row + (x >> 1);
    return x & 1 ? block_load(bytes) >> 4 | block_load(bytes + 1) << 4 : block_load(bytes);
}

// A pixel from the low half of each of 32 bytes.
static inline block block_pack(const uint8_t *bytes)
{
    uint8_t pairs[BLOCK_BYTES];
    for (size_t i = 0; i < BLOCK_BYTES; i++)
        pairs[i] = (uint8_t)((bytes[2 * i] & 0xf) | bytes[2 * i + 1] << 4);
    return block_load(pairs);
}

// The even pixels of one block, and the odd ones of another.
static inline block block_weave(block even, block odd)
{
    return (even & EVEN_PIXELS) | (odd & ~EVEN_PIXELS);
}

// A mask of the bytes that are equal.
static inline block block_same_bytes(block a, block b)
{
    return (block)((block_bytes)a == (block_bytes)b);
}

// A mask of the pixels that have the colour of all those in `colour`.
static inline block block_matches(block pixels, block colour)
{
    return block_weave(block_same_bytes(pixels & EVEN_PIXELS, colour & EVEN_PIXELS),
                       block_same_bytes(pixels & ~EVEN_PIXELS, colour & ~EVEN_PIXELS));
}

// Where the screen's block that holds pixel `x` starts.
static inline int32_t block_start(int32_t x)
{
    return x & -BLOCK_PIXELS;
}

// A mask of the pixels from `left` to the one before `right`, for the block at `x`, which is even.
// All lie within the screen's width.
static inline block block_between(int32_t x, int32_t left, int32_t right)
{
#define TIMES_4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
    // A row of set pixels and then a row of clear ones, without and with one more that is set.
    static const uint8_t edges[2][2 * SCREEN_PITCH] = {{TIMES_4(TIMES_4(TIMES_4(0xff)))},
                                                       {TIMES_4(TIMES_4(TIMES_4(0xff))), 0x0f}};
#undef TIMES_4
    return block_load(&edges[right & 1][SCREEN_PITCH - (right >> 1)] + (x >> 1)) &
           ~block_load(&edges[left & 1][SCREEN_PITCH - (left >> 1)] + (x >> 1));
}

#endif
