// The slow path of each operator, for whatever compiled code does not do inline: metamethods,
// strings used as numbers, errors and rare results.
#ifndef TP8_RUNTIME_OPERATORS_H
#define TP8_RUNTIME_OPERATORS_H

#include <lua.h>

// The function for the chunk's upvalue of that name, or NULL if the name is not an operator's.
lua_CFunction operator_function(const char *name);

// Gives numbers and strings their metatables.
void operators_install(lua_State *lua);

#endif
