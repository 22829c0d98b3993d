// Zeroed memory straight from the kernel. A page costs nothing until it is written to, and every
// page goes back to the system when the memory is unmapped.
#ifndef TP8_OS_MAPPING_H
#define TP8_OS_MAPPING_H

#include <stddef.h>
#include <stdint.h>

// Returns NULL, with errno set, on failure.
void *map_memory(size_t size);

// As map_memory(), but at exactly `address`. It never replaces another mapping, and sets errno to
// EEXIST if the system offers only some other address.
void *map_memory_at(uintptr_t address, size_t size);

void unmap_memory(void *memory, size_t size);

#endif
