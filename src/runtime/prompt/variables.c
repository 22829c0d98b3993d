#include "runtime/prompt/variables.h"

#include <string.h>

#include "runtime/api/api.h"
#include "runtime/failure.h"

static int push_thread(lua_State *lua)
{
    lua_newthread(lua);
    return 1;
}

lua_State *prompt_new_thread(struct runtime *runtime, lua_CFunction body)
{
    lua_pushcfunction(runtime->lua, push_thread);
    if (lua_pcall(runtime->lua, 0, 1, 0) != LUA_OK)
        return NULL;
    lua_State *thread = lua_tothread(runtime->lua, -1);
    lua_pushcfunction(thread, body);
    return thread;
}

static void add_calls(struct call_stack *stack, lua_State *thread)
{
    struct failure_call call;
    for (int level = 0; !stack->has_more && failure_inspect(thread, level, &call); level++) {
        stack->has_more = call.line > 0 && stack->count == MOST_CALLS;
        if (call.line > 0 && !stack->has_more)
            stack->calls[stack->count++] = (struct stack_call){thread, level};
    }
}

struct call_stack call_stack_of(const struct runtime *runtime)
{
    struct call_stack stack = {0};
    lua_State *halted = lua_tothread(runtime->lua, ANCHOR_HALTED);
    if (halted && halted != runtime->thread)
        add_calls(&stack, halted);
    add_calls(&stack, runtime->thread);
    return stack;
}

// Visits the value on top, and pops it unless that ends the search.
static bool offer(const struct variable_search *search, const char *name)
{
    lua_State *lua = search->lua;
    if (lua_type(lua, -1) == LUA_TNUMBER) { // the optimiser may have left it unrounded or unwrapped
        push_fixed(lua, fixed_from_double(lua_tonumber(lua, -1)));
        lua_remove(lua, -2);
    }
    const bool is_compilers = name[0] == '(' || name[0] == '\0' || strcmp(name, "_ENV") == 0;
    if (!is_compilers && search->visit(search, name))
        return true;
    lua_pop(lua, 1);
    return false;
}

// Of two locals with one name, the later is met first.
bool variables_search_locals(const struct variable_search *search, struct stack_call call)
{
    lua_Debug found;
    if (!lua_getstack(call.thread, call.level, &found) || !lua_checkstack(call.thread, 1))
        return false;
    int count = 0;
    for (; lua_getlocal(call.thread, &found, count + 1); count++)
        lua_pop(call.thread, 1);
    for (int index = count; index > 0; index--) {
        const char *name = lua_getlocal(call.thread, &found, index);
        lua_xmove(call.thread, search->lua, 1);
        if (offer(search, name)) {
            lua_pushvalue(search->lua, -1);
            lua_xmove(search->lua, call.thread, 1);
            lua_setlocal(call.thread, &found, index);
            return true;
        }
    }
    return false;
}

// The function is on top, and is removed.
static bool search_upvalues(const struct variable_search *search)
{
    lua_State *lua = search->lua;
    const int function = lua_gettop(lua);
    bool has_ended = false;
    const char *name;
    for (int index = 1; !has_ended && (name = lua_getupvalue(lua, function, index)); index++) {
        has_ended = offer(search, upvalue_name(name));
        if (has_ended) {
            lua_pushvalue(lua, -1);
            lua_setupvalue(lua, function, index);
        }
    }
    lua_remove(lua, function);
    return has_ended;
}

static void push_chunk(lua_State *lua)
{
    lua_State *anchors = runtime_of(lua)->lua;
    lua_pushvalue(anchors, ANCHOR_CHUNK);
    lua_xmove(anchors, lua, 1);
}

// A function that was defined at the prompt sees no call's locals when the cart calls it.
static struct call_stack visible_calls(lua_State *lua)
{
    return runtime_of(lua)->reply ? call_stack_of(runtime_of(lua)) : (struct call_stack){0};
}

static bool search_call(const struct variable_search *search, struct stack_call call)
{
    lua_Debug found;
    if (variables_search_locals(search, call))
        return true;
    if (!lua_getstack(call.thread, call.level, &found) || !lua_checkstack(call.thread, 1))
        return false;
    lua_getinfo(call.thread, "f", &found);
    lua_xmove(call.thread, search->lua, 1);
    return search_upvalues(search);
}

// What comes before the table of globals, including the globals that are upvalues of the chunk.
static bool search_near(const struct variable_search *search)
{
    const struct call_stack stack = visible_calls(search->lua);
    if (stack.count > 0 && search_call(search, stack.calls[0]))
        return true;
    push_chunk(search->lua);
    return search_upvalues(search);
}

// As search_upvalues(), but it passes over any value that is not a function of the cart's.
static bool search_cart_function(const struct variable_search *search)
{
    lua_Debug function = {.source = ""};
    if (lua_isfunction(search->lua, -1)) {
        lua_pushvalue(search->lua, -1);
        lua_getinfo(search->lua, ">S", &function);
    }
    if (strcmp(function.source, "=" CHUNK_NAME) == 0)
        return search_upvalues(search);
    lua_pop(search->lua, 1);
    return false;
}

// Only the functions that use them still reach the locals of the cart's top level.
static bool search_captured(const struct variable_search *search)
{
    lua_State *lua = search->lua;
    push_chunk(lua);
    const int chunk = lua_gettop(lua), globals = chunk + 1;
    lua_pushglobaltable(lua);
    bool has_ended = false;
    for (int index = 1; !has_ended && lua_getupvalue(lua, chunk, index); index++)
        has_ended = search_cart_function(search);
    if (!has_ended)
        lua_pushnil(lua);
    while (!has_ended && table_next(lua, globals))
        has_ended = search_cart_function(search);
    if (has_ended)
        lua_replace(lua, chunk);
    lua_settop(lua, has_ended ? chunk : chunk - 1);
    return has_ended;
}

// What comes after the table of globals.
static bool search_far(const struct variable_search *search)
{
    const struct call_stack stack = visible_calls(search->lua);
    for (size_t i = 1; i < stack.count; i++)
        if (search_call(search, stack.calls[i]))
            return true;
    return search_captured(search);
}

bool variables_search_all(const struct variable_search *search)
{
    return search_near(search) || search_far(search);
}

static bool is_named(const struct variable_search *search, const char *name)
{
    return strcmp(name, search->name) == 0;
}

static bool push_global_if_set(lua_State *lua, const char *name)
{
    lua_getglobal(lua, name);
    if (!lua_isnil(lua, -1))
        return true;
    lua_pop(lua, 1);
    return false;
}

void variables_get(lua_State *lua, const char *name)
{
    const struct variable_search search = {lua, is_named, name};
    if (!search_near(&search) && !push_global_if_set(lua, name) && !search_far(&search))
        lua_pushnil(lua);
}

// The arguments of __index and __newindex.
enum { KEY = 2, VALUE };

static int read_variable(lua_State *lua)
{
    if (lua_type(lua, KEY) == LUA_TSTRING)
        variables_get(lua, lua_tostring(lua, KEY));
    return lua_type(lua, KEY) == LUA_TSTRING;
}

static bool replace_if_named(const struct variable_search *search, const char *name)
{
    if (is_named(search, name))
        lua_copy(search->lua, VALUE, -1);
    return is_named(search, name);
}

static int write_variable(lua_State *lua)
{
    luaL_checktype(lua, KEY, LUA_TSTRING);
    const struct variable_search search = {lua, replace_if_named, lua_tostring(lua, KEY)};
    if (search_near(&search) || (!push_global_if_set(lua, search.name) && search_far(&search)))
        return 0;
    lua_settop(lua, VALUE);
    lua_pushglobaltable(lua);
    lua_replace(lua, 1);
    table_set(lua, 1);
    return 0;
}

void variables_push_environment(lua_State *lua)
{
    static const luaL_Reg metamethods[] = {
        {"__index", read_variable}, {"__newindex", write_variable}, {NULL, NULL}};
    lua_newtable(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, metamethods, 0);
    lua_setmetatable(lua, -2);
}
