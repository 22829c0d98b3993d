#include "runtime/weak_tables.h"

#include <string.h>

#include "base/fixed.h"

// Observed: a collection takes PICO-8 a frame more for about this much memory in use.
enum { KIB_PER_FRAME = 128 };

static const char mode[] = "__mode";

// This finds a cart that gives a metatable its mode after setting it.
void weak_tables_check_code(struct runtime *runtime)
{
    runtime->progress.may_have_weak_tables =
        memmem(runtime->cart->code, runtime->cart->code_length, mode, sizeof mode - 1);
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
        progress->flips_to_collection-- > 0)
        return;
    lua_gc(runtime->lua, LUA_GCCOLLECT, 0);
    progress->flips_to_collection = fixed_to_int(runtime_memory_kib(runtime)) / KIB_PER_FRAME;
}
