// What every built-in function needs: its arguments, its results and the machine.
#ifndef TP8_RUNTIME_API_API_H
#define TP8_RUNTIME_API_API_H

#include <stdbool.h>
#include <stddef.h>

#include <lauxlib.h>
#include <lua.h>

#include "base/fixed.h"
#include "base/numeral.h"
#include "runtime/cpu.h"
#include "runtime/state.h"

// Each family of built-ins, ending in {NULL, NULL}.
extern const luaL_Reg api_cartdata[], api_carts[], api_coroutine[], api_draw[], api_draw_state[],
    api_frame[], api_input[], api_language[], api_maths[], api_memory[], api_menu[], api_sound[],
    api_string[], api_system[], api_table[], api_text[], api_walk[];

// What the registry keeps, out of the reach of a cart that rebinds names.
enum registered {
    REGISTERED_NEXT = LUA_RIDX_LAST + 1,
    REGISTERED_INEXT,
    REGISTERED_NOTHING,
    REGISTERED_CHARACTERS
};

// Built-ins that are listed, or called, outside their own files.
int api_print(lua_State *lua);
int api_stat(lua_State *lua);

// Makes the table that push_text() keeps characters in.
void api_prepare(lua_State *lua);

// Lets pairs() and its kin keep what they need of the new globals, which are on top of the stack.
void api_walk_prepare(lua_State *lua);

static inline struct machine *api_machine(lua_State *lua)
{
    return &runtime_of(lua)->machine;
}

static inline const struct host *api_host(lua_State *lua)
{
    return runtime_of(lua)->host;
}

static inline int32_t api_fps(lua_State *lua)
{
    return runtime_fps(runtime_of(lua));
}

// Arguments count from 1. Never read one with lua_tonumber or lua_tostring, which convert as
// stock Lua does; and the compiler may pass a number that it has neither rounded nor wrapped.
static inline int arg_count(lua_State *lua)
{
    return lua_private_argument_count(lua);
}

// As lua_type(), without a call.
static inline int arg_type(lua_State *lua, int index)
{
    const struct lua_value *argument = lua_private_argument(lua, index);
    return argument ? lua_value_type(argument) : LUA_TNONE;
}

// True for a string that reads as a number.
bool arg_try_numeral(lua_State *lua, int index, fixed *value);

// True for that, or a number.
static inline bool arg_try_fixed(lua_State *lua, int index, fixed *value)
{
    const struct lua_value *argument = lua_private_argument(lua, index);
    if (!argument)
        return false;
    if (__builtin_expect(!lua_value_is_number(argument), false))
        return arg_try_numeral(lua, index, value);
    *value = fixed_from_double(lua_value_number(argument));
    return true;
}

// What such a string reads as, or 0. It changes nothing, so the next argument is found sooner.
__attribute__((cold, pure)) fixed arg_numeral(lua_State *lua, int index);

// `absent` if the call has no such argument; 0 for nil, or anything else that is no number.
__attribute__((always_inline)) static inline fixed arg_fixed(lua_State *lua, int index,
                                                             fixed absent)
{
    const struct lua_value *argument = lua_private_argument(lua, index);
    if (!argument)
        return absent;
    if (__builtin_expect(lua_value_is_number(argument), true))
        return fixed_from_double(lua_value_number(argument));
    return lua_value_is_nil(argument) ? 0 : arg_numeral(lua, index);
}

__attribute__((always_inline)) static inline int32_t arg_int(lua_State *lua, int index,
                                                             int32_t absent)
{
    return lua_private_argument(lua, index) ? fixed_to_int(arg_fixed(lua, index, 0)) : absent;
}

// False for false, nil, or no such argument.
static inline bool arg_bool(lua_State *lua, int index)
{
    const struct lua_value *argument = lua_private_argument(lua, index);
    return argument && lua_value_is_true(argument);
}

static inline void arg_require_table(lua_State *lua, int index)
{
    if (arg_type(lua, index) != LUA_TTABLE)
        luaL_checktype(lua, index, LUA_TTABLE);
}

// Raises an error if it is no number.
int32_t arg_required_int(lua_State *lua, int index);

// A string, or a number written into `scratch`; otherwise NULL.
static inline const char *arg_text(lua_State *lua, int index, char scratch[NUMERAL_SIZE],
                                   size_t *length)
{
    if (arg_type(lua, index) == LUA_TSTRING)
        return lua_value_text(lua_private_argument(lua, index), length);
    const bool is_number = arg_type(lua, index) == LUA_TNUMBER;
    *length = is_number ? numeral_format(arg_fixed(lua, index, 0), scratch) : 0;
    return is_number ? scratch : NULL;
}

// Replaces the first argument with what tostr() makes of it. A __tostring may leave any kind of
// value.
void arg_convert_to_text(lua_State *lua);

// NULL for anything but a string.
static inline const char *arg_string(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : NULL;
}

void push_new_text(lua_State *lua, const char *text, size_t length);

// These push one result, and return 1.
static inline int push_fixed(lua_State *lua, fixed value)
{
    lua_private_push_number(lua, fixed_to_double(value));
    return 1;
}

static inline int push_int(lua_State *lua, int32_t value)
{
    lua_private_push_number(lua, (int16_t)value);
    return 1;
}

static inline int push_bool(lua_State *lua, bool value)
{
    lua_private_push_boolean(lua, value);
    return 1;
}

// Carts take strings apart a character at a time, so those are kept and not hashed again.
static inline int push_text(lua_State *lua, const char *text, size_t length)
{
    const struct lua_value *kept =
        length == 1 ? &lua_table_array(runtime_of(lua)->characters)[(uint8_t)*text] : NULL;
    if (kept && !lua_value_is_nil(kept))
        lua_private_push(lua, kept);
    else
        push_new_text(lua, text, length);
    return 1;
}

// `return api_drew(lua, n)` ends a built-in that drew and has n results. It interrupts the cart
// if the frame's CPU is spent.
static inline int api_drew(lua_State *lua, int result_count)
{
    return cpu_is_due(runtime_of(lua)) ? cpu_give_way(lua, result_count) : result_count;
}

// `return api_flip(lua, k)` ends the frame; in the next, k (which may be NULL) carries on with the
// stack as it was.
int api_flip(lua_State *lua, lua_CFunction continuation);

// `return api_stop(lua)` stops the cart, and `return api_restart(lua)` starts the inserted one.
int api_stop(lua_State *lua);
int api_restart(lua_State *lua);

// Raises a runtime error at the cart's current line.
int api_error(lua_State *lua, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The parts of stat() that belong to other families: the number of results pushed, or -1.
int api_input_stat(lua_State *lua, int32_t which);
int api_sound_stat(lua_State *lua, int32_t which);
int api_cpu_stat(lua_State *lua, int32_t which);

#endif
