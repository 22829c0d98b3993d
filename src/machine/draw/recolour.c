#include "machine/draw/recolour.h"

static void add_change(struct palette_changes *changes, uint32_t colour, uint8_t difference)
{
    const bool hides = difference & PALETTE_HIDDEN;
    vector_store(changes->list[changes->count].colour, vector_of(word_of(colour)));
    memset(changes->list[changes->count].difference, hides ? PALETTE_HIDDEN : difference,
           VECTOR_BYTES);
    changes->only_hides_one = ++changes->count == 1 && hides;
}

__attribute__((noinline)) void recolouring_list_changes(struct palette_changes *changes,
                                                        pixel_vector differences)
{
    vector_store(changes->differences, differences);
    changes->count = 0;
    changes->only_hides_one = false;
    for (uint32_t half = 0; half < 2; half++) {
        for (uint64_t left = differences[half]; left != 0;) {
            const uint32_t byte = (uint32_t)__builtin_ctzll(left) / 8;
            add_change(changes, half * WORD_BYTES + byte, (uint8_t)(left >> 8 * byte));
            left &= ~(UINT64_C(0xff) << 8 * byte);
        }
    }
}
