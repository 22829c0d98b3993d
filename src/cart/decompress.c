#include "cart/decompress.h"

#include <string.h>
#include <sys/param.h>

enum { MAGIC_SIZE = 4 };
static const uint8_t old_magic[MAGIC_SIZE] = {':', 'c', ':', 0};
static const uint8_t new_magic[MAGIC_SIZE] = {0, 'p', 'x', 'a'};

struct unpacker {
    const uint8_t *bytes;
    size_t bit_count, bits_taken;
    char *code;
    size_t length, full_length;
    bool damaged;
};

static bool unfinished(const struct unpacker *unpacker)
{
    return unpacker->length < unpacker->full_length && !unpacker->damaged;
}

// The lowest bit comes first.
static inline uint32_t take_bits(struct unpacker *unpacker, uint32_t count)
{
    if (unpacker->bit_count - unpacker->bits_taken < count) {
        unpacker->damaged = true;
        return 0;
    }
    const size_t first = unpacker->bits_taken;
    unpacker->bits_taken += count;
    uint32_t window = 0;
    for (size_t at = howmany(unpacker->bits_taken, 8); at-- > first / 8;)
        window = window << 8 | unpacker->bytes[at];
    return window >> first % 8 & ((1U << count) - 1);
}

static void put(struct unpacker *unpacker, uint32_t character)
{
    if (unfinished(unpacker))
        unpacker->code[unpacker->length++] = (char)character;
}

// The copy may overlap what it writes.
static void repeat(struct unpacker *unpacker, size_t distance, size_t count)
{
    if (distance == 0 || distance > unpacker->length)
        unpacker->damaged = true;
    if (!unfinished(unpacker))
        return;
    char *to = unpacker->code + unpacker->length;
    count = MIN(count, unpacker->full_length - unpacker->length);
    unpacker->length += count;
    for (const char *from = to - distance; count > 0; count--)
        *to++ = *from++;
}

// Before 0.2.0: a byte is an escape, a common character, or the first half of a copy.
static void unpack_old(struct unpacker *unpacker)
{
    static const char common[] = "\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_";
    enum { FIRST_COPY = sizeof common };
    while (unfinished(unpacker)) {
        const uint32_t first = take_bits(unpacker, 8);
        if (first == 0) {
            put(unpacker, take_bits(unpacker, 8));
        } else if (first < FIRST_COPY) {
            put(unpacker, (uint8_t)common[first - 1]);
        } else {
            const uint32_t distance = (first - FIRST_COPY) * 16 + take_bits(unpacker, 4);
            repeat(unpacker, distance, take_bits(unpacker, 4) + 2);
        }
    }
}

// Old versions appended one of these, so that still older ones could play a 60 fps cart.
static void drop_60_fps_shim(char *code)
{
    static const char *const shims[] = {
        "if(_update60)_update=function()_update60()_update60()end",
        "if(_update60)_update=function()_update60()_update_buttons()_update60()end",
    };
    for (size_t i = 0; i < sizeof shims / sizeof *shims; i++) {
        char *shim = strstr(code, shims[i]);
        if (shim && strcmp(shim, shims[i]) == 0)
            *shim = '\0';
    }
}

// A character, by its place in a list that keeps the latest at the front.
static void unpack_recent(struct unpacker *unpacker, uint8_t recent[UINT8_MAX + 1])
{
    uint32_t width = 4;
    while (width <= 8 && take_bits(unpacker, 1))
        width++;
    const uint32_t place = take_bits(unpacker, width) + (1U << width) - 16;
    if (place > UINT8_MAX) {
        unpacker->damaged = true;
        return;
    }
    const uint8_t character = recent[place];
    memmove(recent + 1, recent, place);
    recent[0] = character;
    put(unpacker, character);
}

// A copy; or, marked by a distance of 1 written in ten bits, plain bytes up to a zero.
static void unpack_run(struct unpacker *unpacker)
{
    uint32_t width = 15;
    if (take_bits(unpacker, 1))
        width = take_bits(unpacker, 1) ? 5 : 10;
    const uint32_t distance = take_bits(unpacker, width) + 1;
    if (width == 10 && distance == 1) {
        for (uint32_t byte; unfinished(unpacker) && (byte = take_bits(unpacker, 8)) != 0;)
            put(unpacker, byte);
        return;
    }
    size_t count = 3;
    for (uint32_t more = 7; more == 7; count += more)
        more = take_bits(unpacker, 3);
    repeat(unpacker, distance, count);
}

static void unpack_new(struct unpacker *unpacker)
{
    uint8_t recent[UINT8_MAX + 1];
    for (size_t i = 0; i < sizeof recent; i++)
        recent[i] = (uint8_t)i;
    while (unfinished(unpacker)) {
        if (take_bits(unpacker, 1))
            unpack_recent(unpacker, recent);
        else
            unpack_run(unpacker);
    }
}

bool code_is_compressed(const uint8_t *bytes, size_t size)
{
    return size >= COMPRESSED_HEADER_SIZE &&
           (memcmp(bytes, old_magic, MAGIC_SIZE) == 0 || memcmp(bytes, new_magic, MAGIC_SIZE) == 0);
}

bool decompress_code(const uint8_t *bytes, size_t size, char code[DECOMPRESSED_LIMIT + 1])
{
    if (!code_is_compressed(bytes, size)) {
        const size_t length = size < DECOMPRESSED_LIMIT ? size : DECOMPRESSED_LIMIT;
        memcpy(code, bytes, length);
        code[length] = '\0';
        return true;
    }
    struct unpacker unpacker = {
        .bytes = bytes + COMPRESSED_HEADER_SIZE,
        .bit_count = (size - COMPRESSED_HEADER_SIZE) * 8,
        .code = code,
        .full_length = (size_t)bytes[MAGIC_SIZE] << 8 | bytes[MAGIC_SIZE + 1],
    };
    const bool is_old = bytes[0] == old_magic[0];
    (is_old ? unpack_old : unpack_new)(&unpacker);
    code[unpacker.length] = '\0';
    if (is_old)
        drop_60_fps_shim(code);
    return !unpacker.damaged;
}
