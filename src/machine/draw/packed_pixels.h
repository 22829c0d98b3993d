// Handles many 4-bit pixels at once: 16 in a 64-bit word, and 32 in a vector. The vectors are GCC's
// and clang's, which compile to the processor's baseline SIMD instructions, or else to words.
#ifndef TP8_MACHINE_DRAW_PACKED_PIXELS_H
#define TP8_MACHINE_DRAW_PACKED_PIXELS_H

#include <stddef.h>
#include <stdint.h>

#include "base/box.h"
#include "base/bytes.h"

enum {
    SCREEN_SIZE = 128,
    SCREEN_PITCH = 64, // bytes in a row, of the sprite sheet too
    WORD_PIXELS = 16,
    WORD_BYTES = 8,
    VECTOR_PIXELS = 32,
    VECTOR_BYTES = 16,
};

// Four bits for each of 16 pixels, the leftmost lowest: their colours, or a mask of 0 and 0xf.
typedef uint64_t pixel_word;

// Two words, side by side or one above the other.
typedef pixel_word pixel_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint8_t byte_vector __attribute__((vector_size(VECTOR_BYTES)));

#define EVEN_PIXELS UINT64_C(0x0f0f0f0f0f0f0f0f)

// 16 pixels of the colour in the low four bits.
static inline pixel_word word_of(uint32_t colour)
{
    return (colour & 0xf) * UINT64_C(0x1111111111111111);
}

// A mask of the first `count` pixels, for any count.
static inline pixel_word word_first(int32_t count)
{
    if (count >= WORD_PIXELS)
        return ~(pixel_word)0;
    return ((pixel_word)1 << 4 * greater(count, 0)) - 1;
}

// A mask from pixel `first` to the one before `end`, either of which may lie outside the word.
static inline pixel_word word_between(int32_t first, int32_t end)
{
    return word_first(end) & ~word_first(first);
}

// A mask with a pixel for each of `bits`, the lowest on the left.
static inline pixel_word word_from_bits(uint16_t bits)
{
    pixel_word spread = bits;
    spread = (spread | spread << 24) & UINT64_C(0x000000ff000000ff);
    spread = (spread | spread << 12) & UINT64_C(0x000f000f000f000f);
    spread = (spread | spread << 6) & UINT64_C(0x0303030303030303);
    spread = (spread | spread << 3) & UINT64_C(0x1111111111111111);
    return spread * 0xf;
}

static inline pixel_vector vector_of(pixel_word both)
{
    return (pixel_vector){both, both};
}

static inline pixel_vector vector_load(const uint8_t *bytes)
{
    pixel_vector pixels;
    memcpy(&pixels, bytes, sizeof pixels);
    return (pixel_vector){little_endian(pixels[0]), little_endian(pixels[1])};
}

static inline void vector_store(uint8_t *bytes, pixel_vector pixels)
{
    const pixel_vector ordered = {little_endian(pixels[0]), little_endian(pixels[1])};
    memcpy(bytes, &ordered, sizeof ordered);
}

// The vector that starts at pixel `x` of a row. If that is odd, it reads 17 bytes.
static inline pixel_vector vector_at(const uint8_t *row, int32_t x)
{
    const uint8_t *const bytes = row + (x >> 1);
    return x & 1 ? vector_load(bytes) >> 4 | vector_load(bytes + 1) << 4 : vector_load(bytes);
}

// A pixel from the low half of each of 32 bytes.
static inline pixel_vector vector_pack(const uint8_t *bytes)
{
    uint8_t pairs[VECTOR_BYTES];
    for (size_t i = 0; i < VECTOR_BYTES; i++)
        pairs[i] = (uint8_t)((bytes[2 * i] & 0xf) | bytes[2 * i + 1] << 4);
    return vector_load(pairs);
}

// The even pixels of `even`, and the odd pixels of `odd`.
static inline pixel_vector vector_interleave(pixel_vector even, pixel_vector odd)
{
    return (even & EVEN_PIXELS) | (odd & ~EVEN_PIXELS);
}

// A mask of the bytes that are equal.
static inline pixel_vector vector_same_bytes(pixel_vector a, pixel_vector b)
{
    return (pixel_vector)((byte_vector)a == (byte_vector)b);
}

// A mask of the pixels that equal those of `colour`.
static inline pixel_vector vector_matches(pixel_vector pixels, pixel_vector colour)
{
    return vector_interleave(vector_same_bytes(pixels & EVEN_PIXELS, colour & EVEN_PIXELS),
                             vector_same_bytes(pixels & ~EVEN_PIXELS, colour & ~EVEN_PIXELS));
}

// Where the screen's vector that holds pixel `x` starts.
static inline int32_t vector_start(int32_t x)
{
    return x & -VECTOR_PIXELS;
}

// A mask of the pixels from `left` to the one before `right`, for the vector at `x`, which is even.
// All lie within the screen's width.
static inline pixel_vector vector_between(int32_t x, int32_t left, int32_t right)
{
#define TIMES_4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
    // 64 bytes of set pixels and then 64 of clear ones; the second table sets one more pixel.
    static const uint8_t edges[2][2 * SCREEN_PITCH] = {{TIMES_4(TIMES_4(TIMES_4(0xff)))},
                                                       {TIMES_4(TIMES_4(TIMES_4(0xff))), 0x0f}};
#undef TIMES_4
    return vector_load(&edges[right & 1][SCREEN_PITCH - (right >> 1)] + (x >> 1)) &
           ~vector_load(&edges[left & 1][SCREEN_PITCH - (left >> 1)] + (x >> 1));
}

#endif
