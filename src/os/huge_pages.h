// Huge pages, on the systems that give them when asked.
#ifndef TP8_OS_HUGE_PAGES_H
#define TP8_OS_HUGE_PAGES_H

#include <stddef.h>
#include <sys/mman.h>

enum { HUGE_PAGE_SIZE = 2 << 20 };

// Advises that a mapping will be filled, so that one page fault can stand for hundreds.
static inline void prefer_huge_pages(void *mapping, size_t size)
{
#ifdef MADV_HUGEPAGE
    madvise(mapping, size, MADV_HUGEPAGE);
#else
    (void)mapping;
    (void)size;
#endif
}

#endif
