// Lists the cart's calls, locals and names for the prompt.
#include <string.h>

#include "runtime/api/api.h"
#include "runtime/failure.h"
#include "runtime/prompt/reply.h"
#include "runtime/prompt/variables.h"
#include "runtime/snapshot.h"

enum { LOCAL_ROOM = 60, CALL_SIZE = 512, DEEPEST_INHERITANCE = 8 };

// Even looking allocates, which would move later tables and so change the order of pairs(). The
// runtime is therefore put back afterwards. `body` gets `argument`.
static void inspect(struct runtime *runtime, lua_CFunction body, const char *argument,
                    struct reply *reply)
{
    reply_clear(reply);
    struct snapshot *before = prompt_is_possible(runtime) ? snapshot_take(runtime) : NULL;
    if (!before)
        return;
    runtime->reply = reply;
    lua_State *thread = prompt_new_thread(runtime, body);
    if (thread) {
        lua_pushlightuserdata(thread, &argument);
        lua_resume(thread, NULL, 1);
    }
    snapshot_restore(before, runtime);
    snapshot_free(before);
}

// Keeps a local's name and value on the stack, below the value that is being visited.
static bool stack_local(const struct variable_search *search, const char *name)
{
    luaL_checkstack(search->lua, LUA_MINSTACK, NULL);
    lua_pushstring(search->lua, name);
    lua_pushnil(search->lua);
    return false;
}

static void write_call(lua_State *lua, struct stack_call call)
{
    struct reply *reply = runtime_of(lua)->reply;
    char heading[CALL_SIZE] = "";
    failure_write_call(call.thread, call.level, heading, sizeof heading);
    reply_add(reply, heading);
    reply_add(reply, "\n");
    lua_settop(lua, 0);
    variables_search_locals(&(struct variable_search){lua, .visit = stack_local}, call);
    for (; lua_gettop(lua) > 0; lua_pop(lua, 2)) {
        reply_add(reply, "  ");
        reply_add_string(reply, lua, -1);
        reply_add(reply, " = ");
        reply_add_value(reply, lua, -2, LOCAL_ROOM);
        reply_add(reply, "\n");
    }
}

static int write_stack(lua_State *lua)
{
    const struct call_stack stack = call_stack_of(runtime_of(lua));
    reply_add(runtime_of(lua)->reply, stack.has_more ? "...\n" : "");
    for (size_t i = stack.count; i-- > 0;)
        write_call(lua, stack.calls[i]);
    return 0;
}

void prompt_write_stack(struct runtime *runtime, struct reply *reply)
{
    inspect(runtime, write_stack, NULL, reply);
}

static bool list_if_begins(const struct variable_search *search, const char *name)
{
    struct reply *reply = runtime_of(search->lua)->reply;
    const bool is_hidden = strncmp(name, "__", 2) == 0 && search->name[0] != '_';
    if (strncmp(name, search->name, strlen(search->name)) == 0 && !is_hidden) {
        reply_add(reply, name);
        reply_add(reply, "\n");
    }
    return false;
}

// Lists the keys of the table on top, and of those that it inherits from.
static void list_keys(const struct variable_search *search)
{
    lua_State *lua = search->lua;
    const int table = lua_gettop(lua);
    for (int depth = 0; depth < DEEPEST_INHERITANCE && lua_istable(lua, table); depth++) {
        for (lua_pushnil(lua); table_next(lua, table); lua_pop(lua, 1))
            if (is_identifier(lua, -2))
                list_if_begins(search, lua_tostring(lua, -2));
        if (!luaL_getmetafield(lua, table, "__index"))
            return;
        lua_replace(lua, table);
    }
}

// None of the cart's code may run here, so the globals lose any metatable, and fields are read raw.
static int list_names(lua_State *lua)
{
    const char *path = *(const char **)lua_touserdata(lua, 1);
    lua_pushglobaltable(lua);
    lua_pushnil(lua);
    lua_setmetatable(lua, -2);
    bool is_field = false;
    for (size_t length; path[length = strcspn(path, ".:")]; path += length + 1, is_field = true) {
        const char *name = lua_pushlstring(lua, path, length);
        if (is_field)
            lua_rawget(lua, -2);
        else
            variables_get(lua, name);
        lua_replace(lua, 1);
        lua_settop(lua, 1);
        if (!lua_istable(lua, 1))
            return 0;
    }
    const struct variable_search search = {lua, list_if_begins, path};
    list_keys(&search);
    if (!is_field)
        variables_search_all(&search);
    return 0;
}

void prompt_list_names(struct runtime *runtime, const char *path, struct reply *reply)
{
    inspect(runtime, list_names, path, reply);
}
