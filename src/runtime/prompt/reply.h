// Writes text and Lua's values into the prompt's reply.
#ifndef TP8_RUNTIME_PROMPT_REPLY_H
#define TP8_RUNTIME_PROMPT_REPLY_H

#include <lua.h>

#include "runtime/prompt/prompt.h"

void reply_clear(struct reply *reply);
void reply_add(struct reply *reply, const char *text);

// Adds the string at `index` without quotes.
void reply_add_string(struct reply *reply, lua_State *lua, int index);

// Adds a value as it would be written in code, in about `room` characters at most. No metamethod is
// called, so it shows what is really there.
void reply_add_value(struct reply *reply, lua_State *lua, int index, size_t room);

// Whether the value at `index` is a string that could follow a dot.
bool is_identifier(lua_State *lua, int index);

#endif
