#include "runtime/loop_globals.h"

#include <string.h>

#include "compiler/compiler.h"
#include "runtime/api/api.h"
#include "runtime/failure.h"

static const struct {
    const char *name;
    lua_CFunction built_in; // NULL if the global starts as nil
} globals[LOOP_GLOBAL_COUNT] = {
    [GLOBAL_MAINLOOP] = {"_mainloop", NULL},
    [GLOBAL_UPDATE_BUTTONS] = {"_update_buttons", api_update_buttons},
    [GLOBAL_FLIP] = {"flip", api_end_frame},
};

void loop_globals_find(struct runtime *runtime)
{
    const char *name;
    for (int i = 1; (name = lua_getupvalue(runtime->lua, ANCHOR_CHUNK, i)); i++) {
        lua_pop(runtime->lua, 1);
        for (size_t global = 0; global < LOOP_GLOBAL_COUNT; global++)
            if (strcmp(upvalue_name(name), globals[global].name) == 0)
                runtime->progress.loop_upvalues[global] = i;
    }
}

static void push_global(lua_State *lua, enum loop_global global)
{
    const struct runtime *runtime = runtime_of(lua);
    if (runtime->progress.loop_upvalues[global]) {
        lua_getupvalue(runtime->lua, ANCHOR_CHUNK, runtime->progress.loop_upvalues[global]);
        lua_xmove(runtime->lua, lua, 1);
    } else {
        lua_pushglobaltable(lua);
        lua_pushstring(lua, globals[global].name);
        lua_rawget(lua, -2);
    }
}

// Takes an enum loop_global, and returns its value if the cart has changed it.
static int get_if_changed(lua_State *lua)
{
    const enum loop_global global = (enum loop_global)arg_int(lua, 1, 0);
    const lua_CFunction built_in = globals[global].built_in;
    push_global(lua, global);
    if (built_in ? lua_tocfunction(lua, -1) == built_in : lua_isnil(lua, -1))
        return 0;
    if (!lua_isfunction(lua, -1) && !lua_istable(lua, -1))
        return api_error(lua, "the game loop cannot call global '%s' (a %s value)",
                         globals[global].name, luaL_typename(lua, -1));
    return 1;
}

bool loop_globals_choose(struct runtime *runtime, enum loop_global global)
{
    lua_State *thread = runtime->thread;
    if (runtime->machine.version_1_rules)
        return false;
    lua_pushcfunction(thread, get_if_changed);
    push_int(thread, (int32_t)global);
    const bool has_failed = lua_pcall(thread, 1, 1, 0) != LUA_OK;
    if (has_failed)
        failure_report(runtime, 0, lua_tostring(thread, -1));
    if (has_failed || lua_isnil(thread, -1)) {
        lua_pop(thread, 1);
        return false;
    }
    lua_copy(thread, -1, 1);
    lua_settop(thread, 1);
    return true;
}
