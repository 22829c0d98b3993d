// The built-ins for frames and time.
#include "runtime/api/api.h"

// Observed: inside __tostring, flip() does nothing.
int api_end_frame(lua_State *lua)
{
    return lua_private_can_yield(lua) ? api_flip(lua, NULL) : 0;
}

static int api_time(lua_State *lua)
{
    return push_fixed(lua, runtime_time(runtime_of(lua)));
}

static int api_set_fps(lua_State *lua)
{
    struct cart_progress *progress = &runtime_of(lua)->progress;
    progress->fps = progress->target_fps = arg_int(lua, 1, DEFAULT_FPS);
    return 0;
}

static int api_holdframe(lua_State *lua)
{
    runtime_of(lua)->progress.picture_held = true;
    return 0;
}

static int api_set_mainloop_exists(lua_State *lua)
{
    runtime_of(lua)->progress.claims_game_loop = arg_int(lua, 1, 0) == 2; // observed
    return 0;
}

const luaL_Reg api_frame[] = {
    {"flip", api_end_frame},
    {"__flip", api_end_frame},
    {"time", api_time},
    {"t", api_time},
    {"holdframe", api_holdframe},
    {"_set_fps", api_set_fps},
    {"_set_mainloop_exists", api_set_mainloop_exists},
    // PICO-8's own game loop calls these three for its meters, and so do carts that copy that loop.
    {"_startframe", api_do_nothing},
    {"_mark_cpu", api_do_nothing},
    {"_update_framerate", api_do_nothing},
    {NULL, NULL},
};
