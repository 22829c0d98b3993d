#include "runtime/api/api.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_SIZE = 256 };

bool arg_try_numeral(lua_State *lua, int index, fixed *value)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return false;
    size_t length;
    const char *text = lua_tolstring(lua, index, &length);
    return numeral_parse(text, length, value);
}

fixed arg_numeral(lua_State *lua, int index)
{
    fixed value;
    return arg_try_numeral(lua, index, &value) ? value : 0;
}

int32_t arg_required_int(lua_State *lua, int index)
{
    fixed value = 0;
    luaL_argcheck(lua, arg_try_fixed(lua, index, &value), index, "number expected");
    return fixed_to_int(value);
}

const char *arg_text(lua_State *lua, int index, char scratch[NUMERAL_SIZE], size_t *length)
{
    if (lua_type(lua, index) != LUA_TNUMBER)
        return lua_tolstring(lua, index, length);
    *length = numeral_format(fixed_from_double(lua_tonumber(lua, index)), scratch);
    return scratch;
}

int api_flip(lua_State *lua, lua_CFunction continuation)
{
    return runtime_request(lua, REQUEST_FLIP, 0, continuation);
}

int api_stop(lua_State *lua)
{
    return runtime_request(lua, REQUEST_STOP, 0, NULL);
}

int api_restart(lua_State *lua)
{
    return runtime_request(lua, REQUEST_RESTART, 0, NULL);
}

int api_error(lua_State *lua, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    lua_pushstring(lua, message);
    return lua_error(lua);
}
