// Halts a cart for the few errors that no coroutine can catch. As on PICO-8, no Lua error is
// raised: the cart stops, and the message and a traceback are written over the picture.
#ifndef TP8_RUNTIME_HALT_H
#define TP8_RUNTIME_HALT_H

#include <stdbool.h>

#include <lua.h>

struct halt {
    const char *message; // PICO-8's words, for the screen
    const char *advice;  // for the user, who is told both texts, the file and the line
    bool names_built_in; // the traceback starts with the built-in, and not with its caller
};

// `return halt_cart(lua, halt)` ends a built-in.
int halt_cart(lua_State *lua, struct halt halt);

#endif
