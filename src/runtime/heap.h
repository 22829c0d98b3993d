// The memory that Lua lives in: one arena, which bounds what a cart can take, sits at the same
// address in every run, and can be copied whole. Small blocks come from a free list for each size.
#ifndef TP8_RUNTIME_HEAP_H
#define TP8_RUNTIME_HEAP_H

#include <stdbool.h>
#include <stddef.h>

enum {
    // PICO-8 allows 2 MiB, but its values are half the size of Lua's, and garbage needs room.
    HEAP_SIZE = 32 << 20,
    HEAP_GRANULE = 16, // every block's size is a multiple of this
    HEAP_SMALL_MAX = 1024,
    HEAP_LIST_COUNT = HEAP_SMALL_MAX / HEAP_GRANULE + 1,
};

struct heap {
    char *base;
    size_t extent; // no byte from this offset on is in use
    size_t live;   // the bytes in use
    size_t freed_since_merging;
    struct free_block
        *free_lists[HEAP_LIST_COUNT]; // by size in granules; large blocks are in list 0
};

// On failure errno says why: EEXIST if every address that would do is taken.
bool heap_open(struct heap *heap);
void heap_close(struct heap *heap);

// Frees every block at once.
void heap_clear(struct heap *heap);

// AddressSanitizer lets free blocks be read, as a copy of the arena does, only between these calls.
void heap_unpoison(const struct heap *heap);
void heap_poison(const struct heap *heap);

// A lua_Alloc, whose `data` is the heap.
void *heap_reallocate(void *data, void *block, size_t old_size, size_t new_size);

#endif
