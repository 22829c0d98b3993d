#include "os/mapping.h"

#include <errno.h>
#include <sys/mman.h>

// Linux and macOS use a suggested address if it is free. FreeBSD moves it at random, unless told.
#ifdef MAP_EXCL
enum { EXACT_ADDRESS_FLAGS = MAP_FIXED | MAP_EXCL };
#else
enum { EXACT_ADDRESS_FLAGS = 0 };
#endif

static void *map(void *address, size_t size, int flags)
{
    void *memory =
        mmap(address, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | flags, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void *map_memory(size_t size)
{
    return map(NULL, size, 0);
}

void *map_memory_at(uintptr_t address, size_t size)
{
    void *memory = map((void *)address, size, EXACT_ADDRESS_FLAGS); // NOLINT(*-no-int-to-ptr)
    if (!memory || (uintptr_t)memory == address)
        return memory;
    unmap_memory(memory, size);
    errno = EEXIST;
    return NULL;
}

void unmap_memory(void *memory, size_t size)
{
    munmap(memory, size);
}
