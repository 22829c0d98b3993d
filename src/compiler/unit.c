#include "compiler/unit.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>

#include "os/huge_pages.h"
#include "os/mapping.h"

// A huge page takes as long to get as 80 ordinary ones, which shorter code is not likely to need.
enum { LONG_CODE = 5000 };
enum { SPARE_STACK = 128 * 1024 }; // for the compiler's callers

struct arena_block {
    struct arena_block *next;
    size_t size;
    alignas(double) char bytes[];
};

// An eighth of the stack and a little more is left for the callers and for the deepest callee.
static uintptr_t find_stack_floor(void)
{
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || (uintmax_t)limit.rlim_cur > here)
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
    unit->wants_huge_pages = code_length >= LONG_CODE;
    unit->stack_floor = find_stack_floor();
    return unit;
}

static void add_block(struct unit *unit, size_t room)
{
    const size_t size = roundup(sizeof(struct arena_block) + room, (size_t)HUGE_PAGE_SIZE);
    struct arena_block *block = map_memory(size);
    if (!block)
        unit_fail(unit, 1, 1, "out of memory");
    if (unit->wants_huge_pages)
        prefer_huge_pages(block, size);
    *block = (struct arena_block){unit->blocks, size};
    unit->blocks = block;
    unit->spare = block->bytes;
    unit->spare_size = size - sizeof *block;
}

void *unit_allocate(struct unit *unit, size_t size)
{
    size = roundup(size, alignof(double));
    if (size > unit->spare_size)
        add_block(unit, size);
    void *memory = unit->spare;
    unit->spare += size;
    unit->spare_size -= size;
    return memory;
}

void *unit_grow(struct unit *unit, void *items, int32_t *capacity, size_t item_size)
{
    const size_t size = (size_t)*capacity * item_size;
    *capacity = MAX(2 * *capacity, 4);
    void *larger = unit_allocate(unit, (size_t)*capacity * item_size);
    return items ? memcpy(larger, items, size) : larger;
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
    while (unit->blocks) {
        struct arena_block *next = unit->blocks->next;
        unmap_memory(unit->blocks, unit->blocks->size);
        unit->blocks = next;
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
    name->id = unit->name_count++;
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
