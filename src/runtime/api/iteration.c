// The built-ins for iteration: all(), foreach(), pairs() and ipairs(). The compiler inlines all()
// and foreach() unless the cart may have rebound them (see compiler/emit/generate_loop.c).
#include <string.h>

#include "runtime/api/api.h"
#include "runtime/key_order.h"

static int push_registered(lua_State *lua, enum registered which)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, (int)which);
    return 1;
}

void api_iteration_prepare(lua_State *lua)
{
    lua_getfield(lua, -1, "next");
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTERED_NEXT);
    lua_getfield(lua, -1, "inext");
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTERED_INEXT);
    lua_private_push_built_in(lua, api_do_nothing);
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTERED_EMPTY_ITERATOR);
}

static double length_of(lua_State *lua, int list)
{
    lua_len(lua, list);
    const double length = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return length;
}

static void push_item(lua_State *lua, int list, double position)
{
    lua_pushnumber(lua, position);
    lua_gettable(lua, list);
}

// Pushes the list's next item, or nil at its end. The position moves on only if the last item is
// still there, so that deleting it skips nothing; and nils are skipped.
static void push_next_item(lua_State *lua, int list, int position_slot, int last)
{
    double position = lua_tonumber(lua, position_slot);
    push_item(lua, list, position);
    bool move_on = lua_compare(lua, -1, last, LUA_OPEQ);
    while (move_on || (lua_isnil(lua, -1) && position <= length_of(lua, list))) {
        lua_pop(lua, 1);
        push_item(lua, list, ++position);
        move_on = false;
    }
    lua_copy(lua, -1, last);
    lua_pushnumber(lua, position);
    lua_replace(lua, position_slot);
}

static bool is_empty(lua_State *lua)
{
    return lua_isnoneornil(lua, 1) || length_of(lua, 1) == 0;
}

static int next_of_all(lua_State *lua)
{
    push_next_item(lua, lua_upvalueindex(1), lua_upvalueindex(2), lua_upvalueindex(3));
    return 1;
}

static int api_all(lua_State *lua)
{
    if (is_empty(lua))
        return push_registered(lua, REGISTERED_EMPTY_ITERATOR);
    lua_settop(lua, 1);
    push_int(lua, 1);
    lua_pushnil(lua);
    lua_pushcclosure(lua, next_of_all, 3);
    return 1;
}

enum { LIST = 1, FUNCTION, POSITION, LAST };

static int continue_foreach(lua_State *lua)
{
    for (;;) {
        lua_pushvalue(lua, FUNCTION);
        push_next_item(lua, LIST, POSITION, LAST);
        if (lua_isnil(lua, -1))
            return 0;
        lua_callk(lua, 1, 0, 0, continue_foreach);
    }
}

static int api_foreach(lua_State *lua)
{
    if (is_empty(lua))
        return 0;
    lua_settop(lua, FUNCTION);
    push_int(lua, 1);
    lua_pushnil(lua);
    return continue_foreach(lua);
}

static int api_next(lua_State *lua)
{
    arg_require_table(lua, 1);
    if (arg_count(lua) != 2)
        lua_settop(lua, 2);
    if (table_next(lua, 1))
        return 2;
    lua_pushnil(lua);
    return 1;
}

static int api_inext(lua_State *lua)
{
    arg_require_table(lua, 1);
    const int32_t position = (int16_t)(arg_int(lua, 2, 0) + 1);
    push_int(lua, position);
    lua_rawgeti(lua, 1, position);
    return arg_type(lua, arg_count(lua)) == LUA_TNIL ? 0 : 2;
}

struct ordered_keys {
    int32_t visited, count;
    fixed keys[];
};

// pairs()' iterator under version 1's rules. It skips any key cleared since the loop began.
static int next_ordered_key(lua_State *lua)
{
    struct ordered_keys *order = lua_touserdata(lua, lua_upvalueindex(2));
    while (order->visited < order->count) {
        push_fixed(lua, order->keys[order->visited++]);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, lua_upvalueindex(1));
        if (!lua_isnil(lua, -1))
            return 2;
        lua_pop(lua, 2);
    }
    return 0;
}

static void push_pairs_iterator(lua_State *lua)
{
    fixed keys[KEY_ORDER_MAX];
    const int32_t count =
        api_machine(lua)->version_1_rules ? key_order(lua_topointer(lua, 1), keys) : 0;
    if (count == 0) {
        push_registered(lua, REGISTERED_NEXT);
        return;
    }
    const size_t size = (size_t)count * sizeof *keys;
    lua_pushvalue(lua, 1);
    struct ordered_keys *order = lua_newuserdata(lua, sizeof *order + size);
    *order = (struct ordered_keys){.count = count};
    memcpy(order->keys, keys, size);
    lua_pushcclosure(lua, next_ordered_key, 2);
}

static int start_pairs(lua_State *lua, const char *metamethod, enum registered iterator)
{
    if (lua_isnoneornil(lua, 1))
        return push_registered(lua, REGISTERED_EMPTY_ITERATOR);
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, metamethod)) {
        lua_pushvalue(lua, 1);
        lua_callk(lua, 1, 3, 3, api_return_results);
        return 3;
    }
    if (iterator == REGISTERED_INEXT) {
        push_registered(lua, REGISTERED_INEXT);
        lua_pushvalue(lua, 1);
        push_int(lua, 0);
    } else {
        push_pairs_iterator(lua);
        lua_pushvalue(lua, 1);
        lua_pushnil(lua);
    }
    return 3;
}

static int api_pairs(lua_State *lua)
{
    return start_pairs(lua, "__pairs", REGISTERED_NEXT);
}

static int api_ipairs(lua_State *lua)
{
    return start_pairs(lua, "__ipairs", REGISTERED_INEXT);
}

const luaL_Reg api_iteration[] = {
    {"all", api_all},     {"foreach", api_foreach}, {"next", api_next}, {"inext", api_inext},
    {"pairs", api_pairs}, {"ipairs", api_ipairs},   {NULL, NULL},
};
