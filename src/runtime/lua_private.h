// All that tp8 assumes about Lua 5.2.4's private structures, whose layout is frozen with that
// version. Each assumption is checked against the library before a cart runs.
//
// It is worth it for what the API cannot give: a fixed seed for string hashes, so that pairs()
// repeats; a table's shape, so that it follows PICO-8; whether a yield is possible; and numbers
// passed without a call for each.
#ifndef TP8_RUNTIME_LUA_PRIVATE_H
#define TP8_RUNTIME_LUA_PRIVATE_H

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <lua.h>

struct lua_value {
    union {
        double number;
        int boolean;
        void *object;
    };
    int tag; // LUA_TNIL, LUA_TBOOLEAN or LUA_TNUMBER for those types
};

struct lua_node {
    struct lua_value value, key;
    struct lua_node *next;
};

// These five are the beginnings of TString, Table, CallInfo, global_State and lua_State.
struct lua_string {
    void *next;
    uint8_t tag, marked, extra;
    unsigned hash;
    size_t length;
    alignas(double) char text[];
};

struct lua_table {
    void *next;
    uint8_t tag, marked, flags, log2_node_count;
    int array_size;
    struct lua_value *array;
    struct lua_node *nodes;
};

struct lua_call {
    struct lua_value *function;
};

struct lua_shared {
    lua_Alloc allocate;
    void *allocator_data;
    size_t collector_counts[4];
    void *strings;
    uint32_t string_count;
    int string_buckets;
    struct lua_value registry;
    unsigned seed;
};

struct lua_thread {
    void *next;
    uint8_t tag, marked, status;
    struct lua_value *top;
    struct lua_shared *shared;
    struct lua_call *call;
    const void *last_traced;
    struct lua_value *stack_last, *stack;
    int stack_size;
    unsigned short unyieldable_calls;
};

static inline struct lua_thread *lua_private(lua_State *lua)
{
    return (struct lua_thread *)lua;
}

static inline int lua_private_count(lua_State *lua)
{
    return (int)(lua_private(lua)->top - lua_private(lua)->call->function) - 1;
}

// Argument `index` of the running C function, or NULL if there are fewer.
static inline struct lua_value *lua_private_argument(lua_State *lua, int index)
{
    struct lua_value *value = lua_private(lua)->call->function + index;
    return value < lua_private(lua)->top ? value : NULL;
}

// A new slot on top of the stack, for the caller to fill.
static inline struct lua_value *lua_private_push(lua_State *lua)
{
    return lua_private(lua)->top++;
}

static inline bool lua_private_can_yield(lua_State *lua)
{
    return lua_private(lua)->unyieldable_calls == 0;
}

// As lua_newstate, but the same in every run. NULL if it fails, or if this Lua is laid out
// otherwise than the above says.
lua_State *lua_private_new_state(lua_Alloc allocate, void *data);

#endif
