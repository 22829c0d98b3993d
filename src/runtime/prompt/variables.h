// Finds the cart's variables by name, wherever the compiler has put them. A name means, in this
// order: a variable of the function that the cart is stopped in, a global, a local of one of that
// function's callers, or a local that a global function uses.
#ifndef TP8_RUNTIME_PROMPT_VARIABLES_H
#define TP8_RUNTIME_PROMPT_VARIABLES_H

#include "runtime/state.h"

// Leaves a new thread above the anchors, with `body` on its stack. NULL for want of memory.
lua_State *prompt_new_thread(struct runtime *runtime, lua_CFunction body);

enum { MOST_CALLS = 16 };

// The calls of the cart's own functions that are under way, the innermost first.
struct call_stack {
    struct stack_call {
        lua_State *thread;
        int level;
    } calls[MOST_CALLS];
    size_t count;
    bool has_more;
};
struct call_stack call_stack_of(const struct runtime *runtime);

// `visit` is called with a variable's value on top of `lua`. If it returns true the search ends,
// and whatever is then on top is stored in the variable, and stays there.
struct variable_search {
    lua_State *lua;
    bool (*visit)(const struct variable_search *search, const char *name);
    const char *name; // for `visit`
};

// Each returns whether `visit` ended it.
bool variables_search_locals(const struct variable_search *search, struct stack_call call);
bool variables_search_all(const struct variable_search *search);

// Pushes the variable's value, or nil.
void variables_get(lua_State *lua, const char *name);

// Pushes an _ENV through which code reads and writes these variables.
void variables_push_environment(lua_State *lua);

#endif
