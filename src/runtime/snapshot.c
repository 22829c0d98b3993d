#include "runtime/snapshot.h"

#include <string.h>
#include <sys/param.h>

#include "os/mapping.h"
#include "runtime/state.h"

// The carts are shared with the runtime, but cstore() changes their ROM, so that is copied.
struct snapshot {
    struct runtime runtime;
    uint8_t rom[CART_ROM_SIZE], next_rom[CART_ROM_SIZE];
    size_t mapped_size;
    uint32_t heap[];
};

// About half of the words in a Lua heap are zero. A group of words is packed as a bit for each
// word, followed by the words that are not zero.
enum { GROUP_WORDS = 32, GROUP_SIZE = GROUP_WORDS * sizeof(uint32_t) };

static size_t group_count(const struct heap *heap)
{
    return howmany(heap->extent, GROUP_SIZE);
}

static size_t packed_size(const struct heap *heap)
{
    size_t count = 0;
    heap_unpoison(heap);
    for (size_t group = 0; group < group_count(heap); group++) {
        uint32_t words[GROUP_WORDS], kept = 0;
        memcpy(words, heap->base + group * GROUP_SIZE, GROUP_SIZE);
        for (size_t i = 0; i < GROUP_WORDS; i++)
            kept += words[i] != 0;
        count += 1 + kept;
    }
    heap_poison(heap);
    return count * sizeof(uint32_t);
}

static void pack(const struct heap *heap, uint32_t *packed)
{
    heap_unpoison(heap);
    for (size_t group = 0; group < group_count(heap); group++) {
        uint32_t words[GROUP_WORDS], bits = 0, *head = packed++;
        memcpy(words, heap->base + group * GROUP_SIZE, GROUP_SIZE);
        for (size_t i = 0; i < GROUP_WORDS; i++) {
            const uint32_t is_kept = words[i] != 0;
            *packed = words[i];
            packed += is_kept;
            bits |= is_kept << i;
        }
        *head = bits;
    }
    heap_poison(heap);
}

// The heap must have been cleared, which also unpoisons it.
static void unpack(const uint32_t *packed, const struct heap *heap)
{
    for (size_t group = 0; group < group_count(heap); group++) {
        uint32_t words[GROUP_WORDS] = {0};
        for (uint32_t bits = *packed++; bits; bits &= bits - 1)
            words[__builtin_ctz(bits)] = *packed++;
        memcpy(heap->base + group * GROUP_SIZE, words, GROUP_SIZE);
    }
    heap_poison(heap);
}

static size_t cart_size(const struct cart *cart)
{
    return cart ? sizeof *cart + cart->code_length : 0;
}

size_t snapshot_size(const struct runtime *runtime)
{
    return sizeof(struct snapshot) + packed_size(&runtime->heap) + cart_size(runtime->cart) +
           cart_size(runtime->next_cart);
}

static void keep_cart(struct cart *cart, uint8_t rom[CART_ROM_SIZE])
{
    if (cart)
        memcpy(rom, cart_share(cart)->rom, CART_ROM_SIZE);
}

struct snapshot *snapshot_take(const struct runtime *runtime)
{
    // Mapped for the worst case, since the pages that packing does not reach cost nothing.
    const size_t size =
        sizeof(struct snapshot) + group_count(&runtime->heap) * (GROUP_SIZE + sizeof(uint32_t));
    struct snapshot *snapshot = map_memory(size);
    if (!snapshot)
        return NULL;
    snapshot->mapped_size = size;
    snapshot->runtime = *runtime;
    keep_cart(runtime->cart, snapshot->rom);
    keep_cart(runtime->next_cart, snapshot->next_rom);
    pack(&runtime->heap, snapshot->heap);
    return snapshot;
}

static void release_carts(const struct runtime *runtime)
{
    cart_free(runtime->cart);
    cart_free(runtime->next_cart);
}

static void restore_cart(struct cart *cart, const uint8_t rom[CART_ROM_SIZE])
{
    if (cart)
        memcpy(cart_share(cart)->rom, rom, CART_ROM_SIZE);
}

void snapshot_restore(const struct snapshot *snapshot, struct runtime *runtime)
{
    release_carts(runtime);
    heap_clear(&runtime->heap);
    *runtime = snapshot->runtime;
    restore_cart(runtime->cart, snapshot->rom);
    restore_cart(runtime->next_cart, snapshot->next_rom);
    unpack(snapshot->heap, &runtime->heap);
}

void snapshot_free(struct snapshot *snapshot)
{
    if (!snapshot)
        return;
    release_carts(&snapshot->runtime);
    unmap_memory(snapshot, snapshot->mapped_size);
}
