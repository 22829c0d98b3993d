#include "compiler/unit.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>

// A chunk is one huge page, which takes as long to get as 80 ordinary ones. Shorter code than
// LONG_CODE is not likely to need so many.
enum { POOL_CHUNK_SIZE = 2 << 20, LONG_CODE = 5000 };
enum { SPARE_STACK = 128 * 1024 }; // the callers alone take that much

struct pool_chunk {
    struct pool_chunk *next;
    size_t size;
    alignas(double) char bytes[];
};

// An eighth of the stack and a little more is left for the callers, and for the deepest callee.
static uintptr_t find_stack_floor(void)
{
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur > here)
        return 0;
    return here - (uintptr_t)(limit.rlim_cur - limit.rlim_cur / 8) + SPARE_STACK;
}

struct unit *unit_new(size_t code_length, const struct compile_options *options,
                      struct compile_error *error)
{
    struct unit *unit = calloc(1, sizeof *unit);
    if (!unit)
        return NULL;
    unit->options = options;
    unit->error = error;
    unit->is_large = code_length >= LONG_CODE;
    unit->stack_floor = find_stack_floor();
    return unit;
}

static void add_chunk(struct unit *unit, size_t room)
{
    const size_t size =
        howmany(sizeof(struct pool_chunk) + room, POOL_CHUNK_SIZE) * POOL_CHUNK_SIZE;
    struct pool_chunk *chunk =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (chunk == MAP_FAILED)
        unit_fail(unit, 1, 1, "out of memory");
#ifdef MADV_HUGEPAGE
    if (unit->is_large)
        madvise(chunk, size, MADV_HUGEPAGE);
#endif
    *chunk = (struct pool_chunk){unit->chunks, size};
    unit->chunks = chunk;
    unit->spare = chunk->bytes;
    unit->spare_size = size - sizeof *chunk;
}

void *unit_allocate(struct unit *unit, size_t size)
{
    size = roundup(size, alignof(double));
    if (size > unit->spare_size)
        add_chunk(unit, size);
    void *memory = unit->spare;
    unit->spare += size;
    unit->spare_size -= size;
    return memory;
}

// An array's block is a power of two in size, and waits in a list when it is outgrown.
static int size_class(size_t size)
{
    return size <= sizeof(void *) ? 3 : 64 - __builtin_clzll(size - 1);
}

void unit_recycle(struct unit *unit, void *items, size_t size)
{
    if (!items)
        return;
    void **list = &unit->outgrown[size_class(size)];
    *(void **)items = *list;
    *list = items;
}

void *unit_grow(struct unit *unit, void *items, int32_t *capacity, size_t item_size)
{
    const size_t size = (size_t)*capacity * item_size;
    const int class = size_class(size ? 2 * size : 2 * item_size);
    void *larger = unit->outgrown[class];
    if (larger)
        unit->outgrown[class] = *(void **)larger;
    else
        larger = unit_allocate(unit, (size_t)1 << class);
    if (items)
        memcpy(larger, items, size);
    unit_recycle(unit, items, size);
    *capacity = (int32_t)(((size_t)1 << class) / item_size);
    return larger;
}

void unit_append_bytes(struct unit *unit, byte_array *array, const void *bytes, size_t size)
{
    while (!array->items || (size_t)(array->capacity - array->count) < size)
        array->items = unit_grow(unit, array->items, &array->capacity, 1);
    memcpy(array->items + array->count, bytes, size);
    array->count += (int32_t)size;
}

void unit_free(struct unit *unit)
{
    while (unit->chunks) {
        struct pool_chunk *next = unit->chunks->next;
        munmap(unit->chunks, unit->chunks->size);
        unit->chunks = next;
    }
    free(unit);
}

struct name *unit_intern(struct unit *unit, const char *text, size_t length)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = hash * 31 + (uint8_t)text[i];

    struct name **bucket = &unit->names[hash % NAME_BUCKETS];
    for (struct name *name = *bucket; name; name = name->next_in_bucket)
        if (name->length == length && memcmp(name->text, text, length) == 0)
            return name;

    struct name *name = unit_allocate(unit, sizeof *name + length + 1);
    memcpy(name->text, text, length);
    name->length = (uint32_t)length;
    name->next_in_bucket = *bucket;
    return *bucket = name;
}

struct name *unit_name(struct unit *unit, const char *text)
{
    return unit_intern(unit, text, strlen(text));
}

void unit_fail(struct unit *unit, int32_t line, int32_t column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(unit->error->cause, sizeof unit->error->cause, format, arguments);
    va_end(arguments);
    unit->error->line = line;
    unit->error->column = column;
    longjmp(unit->on_error, 1);
}
