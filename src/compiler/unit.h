// A compilation unit: the arena, interned names, results and error exit that all passes share.
#ifndef TP8_COMPILER_UNIT_H
#define TP8_COMPILER_UNIT_H

#include <setjmp.h>
#include <stdnoreturn.h>

#include "compiler/compiler.h"
#include "compiler/operator_table.h"

// An interned identifier or string constant: equal spellings are equal pointers.
struct name {
    struct name *next_in_bucket;
    struct variable *binding; // the innermost variable in scope that has this name
    struct variable *global;
    struct expression *key; // shared by every .name and every global so named
    int32_t id;
    uint32_t length;
    uint8_t keyword; // an enum token_kind, or 0
    char text[];     // with a terminator
};

#define ARRAY(type)              \
    struct {                     \
        type *items;             \
        int32_t count, capacity; \
    }

#define ITEM_SIZE(array) sizeof((array).items[0]) // NOLINT(bugprone-sizeof-expression)

// Appends to an ARRAY in the unit's arena.
#define APPEND(unit, array, ...)                                                                 \
    do {                                                                                         \
        if ((array).count == (array).capacity)                                                   \
            (array).items = unit_grow(unit, (array).items, &(array).capacity, ITEM_SIZE(array)); \
        (array).items[(array).count++] = (__VA_ARGS__);                                          \
    } while (0)

#define NEW(unit, type) ((type *)unit_allocate(unit, sizeof(type)))
// A side table: one zeroed item for each id of some kind of node.
#define NEW_TABLE(unit, type, count) ((type *)unit_allocate(unit, (size_t)(count) * sizeof(type)))

typedef ARRAY(char) byte_array;

enum { NAME_BUCKETS = 2048 };

struct unit {
    const struct compile_options *options;
    struct compile_error *error;
    jmp_buf on_error;
    uintptr_t stack_floor; // the lowest address that the passes may recurse to

    // The arena.
    bool wants_huge_pages;
    struct arena_block *blocks;
    char *spare;
    size_t spare_size;

    struct name *names[NAME_BUCKETS];
    // Upvalues of the whole chunk.
    struct variable *environment, *budget, *refill_budget, *bound, *time,
        *operators[OPERATOR_COUNT];
    // How many ids have been given to each kind of node.
    int32_t name_count, variable_count, expression_count, statement_count, label_count,
        function_count;

    // What each pass leaves for later ones, which the header beside it explains.
    struct features *may_use; // parse/features.h
    ARRAY(struct global_use) global_uses;
    int32_t most_locals_in_scope;
    struct inferred *inferred; // analyse/infer.h
    struct static_type *variable_types;
    struct charge *charges; // analyse/cycle_charges.h
    int32_t *entry_cycles;
    struct effects_cache *effects_cache;  // analyse/effects.h
    struct variable_plan *variable_plans; // optimise/optimise.h
    struct expression_plan *expression_plans;
    struct statement_plan *statement_plans;
    byte_array sites; // compiler.h
    ARRAY(int32_t) joined_lines;
    bool ran_out_of_registers;
};

// Returns NULL if out of memory.
struct unit *unit_new(size_t code_length, const struct compile_options *options,
                      struct compile_error *error);

// Zeroed memory that lasts until unit_free.
void *unit_allocate(struct unit *unit, size_t size);
void *unit_grow(struct unit *unit, void *items, int32_t *capacity, size_t item_size);
void unit_append_bytes(struct unit *unit, byte_array *array, const void *bytes, size_t size);
void unit_free(struct unit *unit);

struct name *unit_intern(struct unit *unit, const char *text, size_t length);
struct name *unit_name(struct unit *unit, const char *text);

noreturn void unit_fail(struct unit *unit, int32_t line, int32_t column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Every recursion checks the stack, since a chain such as a+a+a is as deep as it is long.
static inline void unit_check_stack(struct unit *unit, int32_t line)
{
    if ((uintptr_t)__builtin_frame_address(0) < unit->stack_floor)
        unit_fail(unit, line, 1, "code too complex for the stack; see 'ulimit -s'");
}

#endif
