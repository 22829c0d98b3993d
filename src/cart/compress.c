// Finds the cheapest series of characters, copies and plain runs, as a shortest path through the
// code. What a character costs depends on those before it, so each position keeps the list of
// recent characters that its own cheapest path leaves. decompress.c describes the format.
#include "cart/compress.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "cart/decompress.h"

enum { SHORTEST_COPY = 3, COUNT_BITS = 3, COUNT_GOES_ON = 7, RUN_FRAME_BITS = 13 + 8 };
enum { HASH_SIZE = 1 << 16, NOWHERE = -1 };

// A plain run does nothing to make later characters cheap, which a shortest path cannot foresee. So
// a second search charges this much extra for each.
enum { RUN_SURCHARGE_BITS = 256 };

// These two bound the time that repetitive code takes.
enum { MOST_CANDIDATES = 512, COPY_TAKEN_AT_ONCE = 512 };

// The three ways to write a copy's distance, the nearest first.
static const struct reach {
    uint32_t prefix, prefix_bits, distance_bits;
} reaches[] = {{6, 3, 5}, {2, 3, 10}, {0, 2, 15}};
enum { REACH_COUNT = sizeof reaches / sizeof *reaches, RUN_REACH = 1 };

enum step_kind { STEP_CHARACTER, STEP_COPY, STEP_RUN };

struct step {
    enum step_kind kind;
    int32_t length, distance;
};

struct position {
    int32_t bits;     // of the cheapest path to here, or 0 if none is known yet
    struct step last; // of that path
    int32_t next;     // where the chosen path goes from here
    uint8_t recent[UINT8_MAX + 1];
};

struct packer {
    const uint8_t *code;
    int32_t length;
    int32_t latest[HASH_SIZE];           // the last position with each hash
    int32_t earlier[DECOMPRESSED_LIMIT]; // for each position, the last before it with its hash
    uint8_t bytes[COMPRESSED_LIMIT];
    size_t bit_count;
    struct position positions[];
};

static uint32_t recent_place(const struct packer *packer, int32_t at)
{
    const uint8_t *recent = packer->positions[at].recent;
    return (uint32_t)((const uint8_t *)memchr(recent, packer->code[at], UINT8_MAX + 1) - recent);
}

static uint32_t place_width(uint32_t place)
{
    return 31 - (uint32_t)__builtin_clz(place + 16);
}

static const struct reach *reach_of(int32_t distance)
{
    const struct reach *reach = reaches;
    while (distance > 1 << reach->distance_bits)
        reach++;
    return reach;
}

static void offer(struct packer *packer, int32_t from, struct step step, int32_t bits)
{
    struct position *to = &packer->positions[from + step.length];
    bits += packer->positions[from].bits;
    if (to->bits == 0 || bits < to->bits) {
        to->bits = bits;
        to->last = step;
    }
}

// Offers each length of copy from the nearest place that has it, and returns the longest.
static int32_t offer_copies(struct packer *packer, int32_t at)
{
    const uint8_t *code = packer->code;
    const int32_t most = packer->length - at;
    const int32_t oldest = MAX(at - (1 << reaches[REACH_COUNT - 1].distance_bits), 0);
    int32_t longest = SHORTEST_COPY - 1, from = packer->earlier[at];
    for (int32_t tries = 0; from >= oldest && longest < most && tries < MOST_CANDIDATES;
         tries++, from = packer->earlier[from]) {
        if (code[from + longest] != code[at + longest])
            continue;
        int32_t length = 0;
        while (length < most && code[from + length] == code[at + length])
            length++;
        const struct reach *reach = reach_of(at - from);
        while (longest < length) {
            const int32_t counts = (++longest - SHORTEST_COPY) / COUNT_GOES_ON + 1;
            offer(packer, at, (struct step){STEP_COPY, longest, at - from},
                  (int32_t)(reach->prefix_bits + reach->distance_bits) + counts * COUNT_BITS);
        }
    }
    return longest;
}

static void link_equal_hashes(struct packer *packer)
{
    for (size_t i = 0; i < HASH_SIZE; i++)
        packer->latest[i] = NOWHERE;
    for (int32_t at = 0; at < packer->length; at++) {
        uint32_t hash = 0;
        for (int32_t i = at; i < MIN(at + SHORTEST_COPY, packer->length); i++)
            hash = hash * 251 + packer->code[i];
        packer->earlier[at] = packer->latest[hash % HASH_SIZE];
        packer->latest[hash % HASH_SIZE] = at;
    }
}

// Once no cheaper path can reach a position, its list follows from its last step.
static void settle(struct packer *packer, int32_t at)
{
    struct position *here = &packer->positions[at];
    memcpy(here->recent, here[-here->last.length].recent, sizeof here->recent);
    if (here->last.kind == STEP_CHARACTER) {
        memmove(here->recent + 1, here->recent, recent_place(packer, at - 1));
        here->recent[0] = packer->code[at - 1];
    }
}

static void find_path(struct packer *packer, int32_t run_surcharge)
{
    struct position *positions = packer->positions;
    for (int32_t at = 0; at <= packer->length; at++)
        positions[at].bits = 0;
    for (size_t i = 0; i <= UINT8_MAX; i++)
        positions[0].recent[i] = (uint8_t)i;
    for (int32_t at = 0, run_start = 0; at < packer->length;) {
        if (positions[at].bits < positions[run_start].bits + 8 * (at - run_start))
            run_start = at;
        const int32_t width = (int32_t)place_width(recent_place(packer, at));
        const int32_t run = at + 1 - run_start;
        offer(packer, at, (struct step){STEP_CHARACTER, 1, 0}, 2 * width - 2);
        offer(packer, run_start, (struct step){STEP_RUN, run, 0},
              RUN_FRAME_BITS + run_surcharge + 8 * run);
        const int32_t longest = offer_copies(packer, at);
        at += longest >= COPY_TAKEN_AT_ONCE ? longest : 1;
        settle(packer, at);
    }
    for (int32_t at = packer->length; at > 0; at -= positions[at].last.length)
        positions[at - positions[at].last.length].next = at;
}

static void put_bits(struct packer *packer, uint32_t value, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++, packer->bit_count++)
        if (packer->bit_count / 8 < COMPRESSED_LIMIT)
            packer->bytes[packer->bit_count / 8] |=
                (uint8_t)((value >> i & 1) << packer->bit_count % 8);
}

static void put_distance(struct packer *packer, const struct reach *reach, int32_t distance)
{
    put_bits(packer, reach->prefix, reach->prefix_bits);
    put_bits(packer, (uint32_t)distance - 1, reach->distance_bits);
}

static void put_step(struct packer *packer, int32_t at, struct step step)
{
    if (step.kind == STEP_CHARACTER) {
        const uint32_t place = recent_place(packer, at), width = place_width(place);
        put_bits(packer, (1U << (width - 3)) - 1, width - 2);
        put_bits(packer, place + 16 - (1U << width), width);
    } else if (step.kind == STEP_COPY) {
        put_distance(packer, reach_of(step.distance), step.distance);
        for (int32_t rest = step.length - SHORTEST_COPY; rest >= 0; rest -= COUNT_GOES_ON)
            put_bits(packer, (uint32_t)MIN(rest, COUNT_GOES_ON), COUNT_BITS);
    } else {
        put_distance(packer, &reaches[RUN_REACH], 1);
        for (int32_t i = 0; i < step.length; i++)
            put_bits(packer, packer->code[at + i], 8);
        put_bits(packer, 0, 8);
    }
}

// Returns the size in bytes.
static size_t put_path(struct packer *packer)
{
    const struct position *positions = packer->positions;
    memset(packer->bytes, 0, sizeof packer->bytes);
    packer->bit_count = (size_t)COMPRESSED_HEADER_SIZE * 8;
    for (int32_t at = 0; at < packer->length; at = positions[at].next)
        put_step(packer, at, positions[positions[at].next].last);
    const size_t length = (size_t)packer->length, size = howmany(packer->bit_count, 8);
    const uint8_t header[COMPRESSED_HEADER_SIZE] = {0,
                                                    'p',
                                                    'x',
                                                    'a',
                                                    (uint8_t)(length >> 8),
                                                    (uint8_t)length,
                                                    (uint8_t)(size >> 8),
                                                    (uint8_t)size};
    memcpy(packer->bytes, header, sizeof header);
    return size;
}

size_t code_character_count(const struct cart *cart)
{
    const size_t length = cart->code_length;
    return length - (length > 0 && cart->code[length - 1] == '\n');
}

bool compress_code(const char *code, size_t length, enum code_form form,
                   uint8_t bytes[COMPRESSED_LIMIT], size_t *size)
{
    struct packer *packer = calloc(1, sizeof *packer + (length + 1) * sizeof *packer->positions);
    if (!packer)
        return false;
    packer->code = (const uint8_t *)code;
    packer->length = (int32_t)length;
    link_equal_hashes(packer);
    *size = SIZE_MAX;
    if (form == CODE_SMALLEST && length < COMPRESSED_LIMIT) {
        memcpy(memset(bytes, 0, COMPRESSED_LIMIT), code, length);
        *size = length;
    }
    for (int32_t surcharge = 0; surcharge <= RUN_SURCHARGE_BITS; surcharge += RUN_SURCHARGE_BITS) {
        find_path(packer, surcharge);
        const size_t packed_size = put_path(packer);
        if (packed_size < *size) {
            memcpy(bytes, packer->bytes, COMPRESSED_LIMIT);
            *size = packed_size;
        }
    }
    free(packer);
    return true;
}
