// What every pass of one compilation shares: its memory, its names and its way out on an error.
#ifndef TP8_COMPILER_UNIT_H
#define TP8_COMPILER_UNIT_H

#include <setjmp.h>
#include <stdnoreturn.h>

#include "compiler/compiler.h"
#include "compiler/operators.h"

// An identifier or a string constant. There is one for each spelling, so pointers compare.
struct name {
    struct name *next_in_bucket;
    struct variable *binding; // the innermost variable so named, while parsing
    struct variable *global;
    struct fact *field;
    struct expression *key; // shared by every .name and every global so named
    uint32_t length;
    uint32_t ordinal; // from 1, once effects.c has met it
    uint8_t keyword;  // an enum token_kind, or 0
    char text[];      // with a terminator
};

#define ARRAY(type)              \
    struct {                     \
        type *items;             \
        int32_t count, capacity; \
    }

#define ITEM_SIZE(array) sizeof((array).items[0]) // NOLINT(bugprone-sizeof-expression)

// Appends to an ARRAY in the unit's memory.
#define APPEND(unit, array, ...)                                                                 \
    do {                                                                                         \
        if ((array).count == (array).capacity)                                                   \
            (array).items = unit_grow(unit, (array).items, &(array).capacity, ITEM_SIZE(array)); \
        (array).items[(array).count++] = (__VA_ARGS__);                                          \
    } while (0)

// Lets another ARRAY have its memory.
#define RECYCLE(unit, array) \
    unit_recycle(unit, (array).items, (size_t)(array).capacity *ITEM_SIZE(array))

#define NEW(unit, type) ((type *)unit_allocate(unit, sizeof(type)))

typedef ARRAY(char) byte_array;

enum { NAME_BUCKETS = 2048 };

struct unit {
    const struct compile_options *options;
    struct compile_error *error;
    jmp_buf on_error;
    uintptr_t stack_floor; // the lowest address that the passes may recurse to

    bool is_large;
    struct pool_chunk *chunks;
    char *spare;
    size_t spare_size;
    void *outgrown[32];
    struct name *names[NAME_BUCKETS];

    // Upvalues of the whole chunk.
    struct variable *environment, *fuel, *refuel, *bound, *time, *operators[OPERATOR_COUNT];

    bool names_environment; // the cart says _ENV, so any global may change unseen
    bool overloads;         // it may have metamethods for operators
    bool inherits;          // it may have an __index
    bool watches_tables;    // it may have that, a __newindex or a __mode
    bool overloads_order;   // it may have an __lt or an __le
    bool has_metamethods;   // it may have any at all
    bool has_weak_tables;
    bool has_coroutines;
    bool has_menu;        // it may have items in the pause menu
    bool numerals_escape; // a TYPE_NUMERAL may reach a table or an unknown function

    ARRAY(struct variable *) globals;
    ARRAY(struct expression *) global_uses;
    int32_t most_locals_in_scope;
    uint32_t names_met;
    bool ran_out_of_registers;

    byte_array sites;
};

// NULL for want of memory.
struct unit *unit_new(size_t code_length, const struct compile_options *options,
                      struct compile_error *error);

// Zeroed memory that lasts until unit_free.
void *unit_allocate(struct unit *unit, size_t size);
void *unit_grow(struct unit *unit, void *items, int32_t *capacity, size_t item_size);
void unit_recycle(struct unit *unit, void *items, size_t size);
void unit_append_bytes(struct unit *unit, byte_array *array, const void *bytes, size_t size);
void unit_free(struct unit *unit);

struct name *unit_intern(struct unit *unit, const char *text, size_t length);
struct name *unit_name(struct unit *unit, const char *text);

noreturn void unit_fail(struct unit *unit, int32_t line, int32_t column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Every recursion passes through this, since a chain such as a+a+a is as deep as it is long.
static inline void unit_mind_stack(struct unit *unit, int32_t line)
{
    if ((uintptr_t)__builtin_frame_address(0) < unit->stack_floor)
        unit_fail(unit, line, 1, "code too complex for the stack; see 'ulimit -s'");
}

#endif
