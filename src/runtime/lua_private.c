#include "runtime/lua_private.h"

#include <lauxlib.h>

enum { HASH_SEED = 0x7038 };

// Lua's Node. `next` follows the key's tag, so on 32-bit ARM it fills the key's padding.
struct lua_node {
    struct lua_value value;
    union {
        struct lua_value key;
        struct {
            char key_fields[offsetof(struct lua_value, tag) + sizeof(int)];
            struct lua_node *next;
        };
    };
};

int lua_table_node_count(const struct lua_table *table)
{
    return 1 << table->log2_node_count;
}

const struct lua_value *lua_table_node_key(const struct lua_table *table, int index)
{
    return lua_value_is_nil(&table->nodes[index].value) ? NULL : &table->nodes[index].key;
}

// Lua's CClosure, with one upvalue.
struct lua_closure {
    void *next;
    uint8_t tag, marked, upvalue_count;
    void *next_to_mark;
    lua_CFunction function;
    struct lua_value upvalue;
};

// The loop changes nothing, but saves about 4% of a busy cart's time. Lua, as gcc 12 builds it,
// finds a call's place on the stack by a load that stalls. Counting down from the top finds the
// same place by branches, which the processor predicts, so the built-in need not wait to read its
// arguments.
static int call_built_in(lua_State *lua)
{
    struct lua_call *const call = lua_private(lua)->call;
    struct lua_value *slot = lua_private(lua)->top, *disguised;
    do {
        disguised = --slot;
        __asm__("" : "+r"(disguised)); // or the C compiler would remove the loop
    } while (disguised != call->function);
    call->function = slot;
    const struct lua_closure *closure = slot->payload.object;
    return closure->upvalue.payload.function(lua);
}

void lua_private_push_built_in(lua_State *lua, lua_CFunction function)
{
    lua_pushcfunction(lua, function);
    lua_pushcclosure(lua, call_built_in, 1);
    const struct lua_closure *closure = lua_topointer(lua, -1);
    if (closure->upvalue.payload.function != function)
        luaL_error(lua, LUA_PRIVATE_MISMATCH);
}

struct seeding_allocator {
    lua_Alloc allocate;
    void *data;
    struct lua_thread *thread;
    bool seeded;
};

// Lua's first allocation is its state. By the second it has chosen a seed, but made no string.
static void *allocate_and_seed(void *data, void *block, size_t old_size, size_t new_size)
{
    struct seeding_allocator *allocator = data;
    struct lua_thread *thread = allocator->thread;
    if (thread && !allocator->seeded && thread->global->allocator_data == allocator) {
        thread->global->seed = HASH_SEED;
        allocator->seeded = true;
    }
    void *result = allocator->allocate(allocator->data, block, old_size, new_size);
    if (!thread)
        allocator->thread = result;
    return result;
}

static bool has_expected_tables(lua_State *lua)
{
    enum { ARRAY_SIZE = 5, NODE_COUNT = 2, KEY = -1 };
    lua_createtable(lua, ARRAY_SIZE, NODE_COUNT);
    for (int key = KEY - 1; key <= KEY; key++) {
        lua_pushboolean(lua, true);
        lua_rawseti(lua, -2, key);
    }
    const struct lua_table *table = lua_topointer(lua, -1);
    lua_pop(lua, 1);
    return table->array_size == ARRAY_SIZE && lua_table_node_count(table) == NODE_COUNT &&
           table->nodes[1].key.number == KEY;
}

static bool has_expected_strings(lua_State *lua)
{
    size_t length;
    const char *text = lua_pushliteral(lua, "four");
    const bool same_text = lua_value_text(lua_private_argument(lua, 1), &length) == text;
    lua_pop(lua, 1);
    return same_text && length == sizeof "four" - 1;
}

static bool has_expected_stack(lua_State *lua)
{
    const struct lua_thread *thread = lua_private(lua);
    const double number = 0.5;
    lua_pushnumber(lua, number);
    lua_pushboolean(lua, true);
    const struct lua_value *values = lua_private_argument(lua, 1);
    const bool expected =
        lua_private_argument_count(lua) == 2 && lua_value_is_number(&values[0]) &&
        values[0].number == number && values[1].tag == (LUA_TAG_MARK | LUA_TBOOLEAN) &&
        values[1].payload.boolean == 1 && thread->unyieldable_calls == 1 &&
        lua_value_table(&thread->global->registry) == lua_topointer(lua, LUA_REGISTRYINDEX);
    lua_settop(lua, 0);
    return expected;
}

lua_State *lua_private_new_state(lua_Alloc allocate, void *data)
{
    struct seeding_allocator allocator = {.allocate = allocate, .data = data};
    lua_State *lua = lua_newstate(allocate_and_seed, &allocator);
    if (!lua || !allocator.seeded || !has_expected_stack(lua) || !has_expected_tables(lua) ||
        !has_expected_strings(lua))
        return NULL;
    lua_setallocf(lua, allocate, data);
    return lua;
}
