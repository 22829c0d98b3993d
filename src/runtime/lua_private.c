#include "runtime/lua_private.h"

enum { HASH_SEED = 0x7038 };

struct birth {
    lua_Alloc allocate;
    void *data;
    struct lua_thread *thread;
    bool seeded;
};

// Lua's first allocation is its state. By the second it has chosen a seed, but made no string.
static void *allocate_at_birth(void *data, void *block, size_t old_size, size_t new_size)
{
    struct birth *birth = data;
    if (birth->thread && !birth->seeded && birth->thread->shared->allocator_data == birth) {
        birth->thread->shared->seed = HASH_SEED;
        birth->seeded = true;
    }
    void *result = birth->allocate(birth->data, block, old_size, new_size);
    if (!birth->thread)
        birth->thread = result;
    return result;
}

static bool has_expected_tables(lua_State *lua)
{
    enum { ARRAY_SIZE = 5, LOG2_NODE_COUNT = 1, KEY = -1 };
    lua_createtable(lua, ARRAY_SIZE, 1 << LOG2_NODE_COUNT);
    for (int key = KEY - 1; key <= KEY; key++) {
        lua_pushboolean(lua, true);
        lua_rawseti(lua, -2, key);
    }
    const struct lua_table *table = lua_topointer(lua, -1);
    const bool expected = table->array_size == ARRAY_SIZE &&
                          table->log2_node_count == LOG2_NODE_COUNT &&
                          table->nodes[1].key.number == KEY;
    lua_pop(lua, 1);
    return expected;
}

static bool has_expected_strings(lua_State *lua)
{
    const char *text = lua_pushliteral(lua, "four");
    const struct lua_string *string = lua_private_argument(lua, 1)->object;
    lua_pop(lua, 1);
    return string->text == text && string->length == sizeof "four" - 1;
}

static bool is_laid_out_as_expected(lua_State *lua)
{
    const struct lua_thread *thread = lua_private(lua);
    const double number = 0.5;
    lua_pushnumber(lua, number);
    lua_pushboolean(lua, true);
    const struct lua_value *first = lua_private_argument(lua, 1);
    const bool expected = lua_private_count(lua) == 2 && first[0].tag == LUA_TNUMBER &&
                          first[0].number == number && first[1].tag == LUA_TBOOLEAN &&
                          first[1].boolean == 1 && thread->unyieldable_calls == 1 &&
                          thread->shared->registry.object == lua_topointer(lua, LUA_REGISTRYINDEX);
    lua_settop(lua, 0);
    return expected;
}

lua_State *lua_private_new_state(lua_Alloc allocate, void *data)
{
    struct birth birth = {.allocate = allocate, .data = data};
    lua_State *lua = lua_newstate(allocate_at_birth, &birth);
    if (!lua || !birth.seeded || !is_laid_out_as_expected(lua) || !has_expected_tables(lua) ||
        !has_expected_strings(lua))
        return NULL;
    lua_setallocf(lua, allocate, data);
    return lua;
}
