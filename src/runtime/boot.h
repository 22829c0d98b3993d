// Starts a cart: makes a fresh Lua state with only PICO-8's globals, and compiles and loads the
// code.
#ifndef TP8_RUNTIME_BOOT_H
#define TP8_RUNTIME_BOOT_H

#include "runtime/state.h"

// Leaves the chunk on runtime->thread, ready to resume; or reports a failure.
void boot(struct runtime *runtime);

// Pushes the value that a chunk's upvalue of that name starts with; see compiler.h.
void boot_push_upvalue(lua_State *lua, const char *name);

#endif
