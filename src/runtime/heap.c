#include "runtime/heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "os/mapping.h"

#ifndef __has_feature // as in gcc before version 14
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { HAS_ASAN = true };
#else
enum { HAS_ASAN = false };
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION ASAN_POISON_MEMORY_REGION
#endif

// AddressSanitizer forbids access to free blocks, headers included, except in functions so marked.
#define READS_FREE_BLOCKS __attribute__((no_sanitize_address))

// Free blocks are merged once the arena is this much larger than twice the bytes in use.
enum { TOLERATED_WASTE = 1 << 19 };

enum { LARGE_LIST = 0 };

struct free_block {
    struct free_block *next;
    size_t size;
};

// Lua hashes tables and functions by the low 32 bits of their address, so those bits decide the
// order of pairs(). A 64-bit system has many addresses that share them, which macOS needs, as it
// reserves the lowest 4 GiB. A 32-bit system has one, clear of where programs are loaded.
#if UINTPTR_MAX > UINT32_MAX
static const uint64_t first_address = 0x40000000, last_address = UINT64_C(1) << 46;
#else
static const uint64_t first_address = 0x60000000, last_address = UINT32_MAX;
#endif

bool heap_open(struct heap *heap)
{
    *heap = (struct heap){0};
    for (uint64_t high = 0; !heap->base && high << 32 < last_address; high = 2 * high + 1)
        heap->base = map_memory_at((uintptr_t)(high << 32 | first_address), HEAP_SIZE);
    return heap->base;
}

void heap_clear(struct heap *heap)
{
    heap_unpoison(heap);
    *heap = (struct heap){.base = heap->base};
}

void heap_close(struct heap *heap)
{
    heap_clear(heap);
    unmap_memory(heap->base, HEAP_SIZE);
}

READS_FREE_BLOCKS void heap_poison(const struct heap *heap)
{
    for (size_t i = 0; HAS_ASAN && i < HEAP_LIST_COUNT; i++)
        for (const struct free_block *block = heap->free_lists[i]; block; block = block->next)
            ASAN_POISON_MEMORY_REGION(block, block->size);
}

void heap_unpoison(const struct heap *heap)
{
    ASAN_UNPOISON_MEMORY_REGION(heap->base, heap->extent);
}

static size_t rounded(size_t size)
{
    return (size + HEAP_GRANULE - 1) & ~(size_t)(HEAP_GRANULE - 1);
}

READS_FREE_BLOCKS static void add_free_block(struct heap *heap, void *memory, size_t size)
{
    struct free_block **list =
        &heap->free_lists[size <= HEAP_SMALL_MAX ? size / HEAP_GRANULE : LARGE_LIST];
    struct free_block *block = memory;
    block->next = *list;
    block->size = size;
    *list = block;
    ASAN_POISON_MEMORY_REGION(memory, size);
}

static void release(struct heap *heap, void *memory, size_t size)
{
    heap->live -= size;
    heap->freed_since_merging += size;
    add_free_block(heap, memory, size);
}

// Empties the list, and sets a flag for each granule of its blocks. The flags run from the top of
// the arena downwards.
READS_FREE_BLOCKS static void mark_free(const struct heap *heap, struct free_block **list,
                                        char *is_free)
{
    for (; *list; *list = (*list)->next) {
        const size_t end = (size_t)((char *)*list - heap->base) + (*list)->size;
        memset(is_free + (heap->extent - end) / HEAP_GRANULE, true, (*list)->size / HEAP_GRANULE);
    }
}

// Joins free neighbours, so that memory freed at one size can be had at another.
static void merge_free_blocks(struct heap *heap)
{
    const size_t count = heap->extent / HEAP_GRANULE;
    char *is_free = calloc(count + 1, 1); // the extra flag ends the last run
    if (!is_free)
        return;
    for (size_t i = 0; i < HEAP_LIST_COUNT; i++)
        mark_free(heap, &heap->free_lists[i], is_free);

    // Working from the top down leaves the lowest blocks first in their lists.
    const char *end = is_free + count;
    for (const char *run = is_free; (run = memchr(run, true, (size_t)(end - run)));) {
        const size_t length = strlen(run);
        run += length;
        add_free_block(heap, heap->base + (end - run) * HEAP_GRANULE, length * HEAP_GRANULE);
    }
    free(is_free);
    heap->freed_since_merging = 0;
}

// Cuts `size` bytes from the end of the first large free block that is big enough.
READS_FREE_BLOCKS static void *split_large_block(struct heap *heap, size_t size)
{
    struct free_block **link = &heap->free_lists[LARGE_LIST];
    while (*link && (*link)->size < size)
        link = &(*link)->next;
    struct free_block *block = *link;
    if (!block)
        return NULL;
    const size_t rest = block->size -= size;
    if (rest <= HEAP_SMALL_MAX) {
        *link = block->next;
        if (rest > 0)
            add_free_block(heap, block, rest);
    }
    return (char *)block + rest;
}

static void *find_room(struct heap *heap, size_t size)
{
    void *block = split_large_block(heap, size);
    const bool full = size > HEAP_SIZE - heap->extent;
    const bool wasteful = heap->extent > 2 * heap->live + TOLERATED_WASTE;
    if (!block && heap->freed_since_merging > (full ? 0 : heap->extent / 4) && (full || wasteful)) {
        merge_free_blocks(heap);
        block = split_large_block(heap, size);
    }
    if (block || full)
        return block;
    heap->extent += size;
    return heap->base + heap->extent - size;
}

READS_FREE_BLOCKS static void *acquire(struct heap *heap, size_t size)
{
    struct free_block *block =
        size <= HEAP_SMALL_MAX ? heap->free_lists[size / HEAP_GRANULE] : NULL;
    if (block) {
        heap->free_lists[size / HEAP_GRANULE] = block->next;
        __builtin_prefetch(block->next); // a freed block has usually left the cache
    } else if (!(block = find_room(heap, size))) {
        return NULL;
    }
    heap->live += size;
    ASAN_UNPOISON_MEMORY_REGION(block, size);
    return block;
}

void *heap_reallocate(void *data, void *block, size_t old_size, size_t new_size)
{
    struct heap *heap = data;
    if (new_size > HEAP_SIZE)
        return NULL;
    const size_t had = rounded(old_size), needs = rounded(new_size);
    if (!block)
        return needs ? acquire(heap, needs) : NULL;
    if (needs <= had) { // in place, since Lua counts on shrinking never failing
        if (needs < had)
            release(heap, (char *)block + needs, had - needs);
        return needs ? block : NULL;
    }
    void *larger = acquire(heap, needs);
    if (larger) {
        memcpy(larger, block, old_size);
        release(heap, block, had);
    }
    return larger;
}
