#include "runtime/weak_tables.h"

#include <string.h>

#include "base/box.h"
#include "base/fixed.h"

// Observed: a collection takes PICO-8 a frame more for about this much memory in use.
enum { KIB_PER_FRAME = 128 };

// Observed: within a frame PICO-8 collects only when its memory is full.
enum { MEMORY_LIMIT_KIB = 2048 };

enum { LEAST_LIVE_KIB = 8 }; // the built-ins take more than this

static const char mode[] = "__mode";

// Looking at the code finds a cart that gives a metatable its mode after setting it.
void weak_tables_start(struct runtime *runtime)
{
    runtime->progress.may_have_weak_tables =
        memmem(runtime->cart->code, runtime->cart->code_length, mode, sizeof mode - 1);
    if (runtime->status == RUNTIME_RUNNING)
        weak_tables_collect(runtime);
}

void weak_tables_check_metatable(lua_State *lua, int index)
{
    lua_pushstring(lua, mode);
    lua_rawget(lua, index);
    runtime_of(lua)->progress.may_have_weak_tables |= !lua_isnil(lua, -1);
    lua_pop(lua, 1);
}

void weak_tables_collect(struct runtime *runtime)
{
    struct cart_progress *progress = &runtime->progress;
    if (!progress->may_have_weak_tables || runtime->machine.version_1_rules ||
        progress->flips_uncollected++ < progress->live_kib / KIB_PER_FRAME)
        return;
    // The pause is the percentage of what is live at which Lua starts its next collection.
    const int pause = 200 + 100 * MEMORY_LIMIT_KIB / greater(progress->live_kib, LEAST_LIVE_KIB);
    const int usual_pause = lua_gc(runtime->lua, LUA_GCSETPAUSE, pause);
    lua_gc(runtime->lua, LUA_GCCOLLECT, 0);
    lua_gc(runtime->lua, LUA_GCSETPAUSE, usual_pause);
    progress->live_kib = fixed_to_int(runtime_memory_kib(runtime));
    progress->flips_uncollected = 0;
}
