// The allocator of Lua's arena, and the arena's address.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "runtime/heap.h"

enum { SLOTS = 500 };

struct block {
    uint8_t *bytes;
    size_t size;
};

static int open_heap(void **state)
{
    *state = malloc(sizeof(struct heap));
    return !heap_open(*state);
}

static int close_heap(void **state)
{
    heap_close(*state);
    free(*state);
    return 0;
}

static void blocks_keep_their_contents(void **state)
{
    struct block blocks[SLOTS] = {0};
    unsigned seed = 1;
    for (int i = 0; i < 40000; i++) {
        const int slot = rand_r(&seed) % SLOTS;
        struct block *block = &blocks[slot];
        const size_t most = (size_t)1 << rand_r(&seed) % 14;
        const size_t size = (size_t)rand_r(&seed) % most;
        block->bytes = heap_reallocate(*state, block->bytes, block->size, size);
        assert_true((block->bytes != NULL) == (size > 0));
        const size_t kept = size < block->size ? size : block->size;
        block->size = size;
        if (!block->bytes)
            continue;
        size_t intact = 0;
        while (intact < kept && block->bytes[intact] == (uint8_t)slot)
            intact++;
        assert_int_equal(intact, kept);
        memset(block->bytes, slot, size);
    }
}

static void memory_freed_at_one_size_serves_another(void **state)
{
    void *last = NULL;
    for (void **block; (block = heap_reallocate(*state, NULL, 0, 64)); last = block)
        *block = last;
    assert_null(heap_reallocate(*state, NULL, 0, 1));
    for (void *next; last; last = next) {
        next = *(void **)last;
        heap_reallocate(*state, last, 64, 0);
    }
    assert_non_null(heap_reallocate(*state, NULL, 0, HEAP_SIZE));
}

// As when a cart builds a long string a character at a time.
static void a_growing_block_leaves_little_waste(void **state)
{
    struct heap *heap = *state;
    void *block = NULL;
    for (size_t size = 16; size < 1 << 16; size += 16)
        block = heap_reallocate(heap, block, size - 16, size);
    assert_in_range(heap->extent, 1 << 16, 1 << 20);
}

// As on macOS, where the first choice is never free. A 32-bit system has no other choice.
static void another_address_has_the_same_low_bits(void **state)
{
    const struct heap *first = *state;
    struct heap second;
    assert_int_equal(heap_open(&second), UINTPTR_MAX > UINT32_MAX);
    if (!second.base)
        return;
    assert_ptr_not_equal(second.base, first->base);
    assert_int_equal((uint32_t)(uintptr_t)second.base, (uint32_t)(uintptr_t)first->base);
    heap_close(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(blocks_keep_their_contents, open_heap, close_heap),
        cmocka_unit_test_setup_teardown(memory_freed_at_one_size_serves_another, open_heap,
                                        close_heap),
        cmocka_unit_test_setup_teardown(a_growing_block_leaves_little_waste, open_heap, close_heap),
        cmocka_unit_test_setup_teardown(another_address_has_the_same_low_bits, open_heap,
                                        close_heap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
