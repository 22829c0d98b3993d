#include "runtime/watchdog.h"

#include <stdint.h>

#include "os/cpu_timer.h"
#include "os/quit_check.h"

// The host's slow calls are excused or not followed, so a thread that has ignored its hook for this
// many ticks is inside Lua, where it holds nothing but the arena.
enum { GRACE_TICKS = 3 * 1000 / WATCHDOG_TICK_MS };
enum { GRACE_TICKS_WHEN_GIVEN_UP = 500 / WATCHDOG_TICK_MS };

static struct watchdog *volatile guarding; // the one whose frame is running, for on_tick()

static void raise_error(lua_State *lua, lua_Debug *event)
{
    (void)event;
    lua_pushliteral(lua, WATCHDOG_CAUSE);
    lua_error(lua);
}

// Lua allows this in a signal handler.
static void hook_if_expired(struct watchdog *watchdog)
{
    lua_State *thread = watchdog->thread;
    if (thread && watchdog_has_expired(watchdog))
        lua_sethook(thread, raise_error, LUA_MASKCALL | LUA_MASKCOUNT, 1);
}

static void on_tick(void)
{
    struct watchdog *watchdog = guarding;
    if (!watchdog || watchdog->excused)
        return;
    watchdog->ticks += watchdog->ticks < SIG_ATOMIC_MAX;
    const int last_chance = watchdog->patience + GRACE_TICKS - GRACE_TICKS_WHEN_GIVEN_UP;
    if (watchdog->ticks < last_chance && quit_check_poll())
        watchdog->ticks = last_chance;
    if (watchdog->thread && watchdog->ticks > watchdog->patience + GRACE_TICKS)
        siglongjmp(watchdog->escape, 1);
    hook_if_expired(watchdog);
}

void watchdog_open(struct watchdog *watchdog)
{
    *watchdog = (struct watchdog){.patience = WATCHDOG_PATIENCE};
    cpu_timer_start(WATCHDOG_TICK_MS, on_tick);
}

void watchdog_close(void)
{
    cpu_timer_stop();
}

bool watchdog_guard(struct watchdog *watchdog, void (*work)(void *context), void *context)
{
    watchdog->ticks = 0;
    guarding = watchdog;
    if (sigsetjmp(watchdog->escape, false) == 0)
        work(context);
    guarding = NULL;
    watchdog->thread = NULL;
    return !watchdog_has_expired(watchdog);
}

void watchdog_follow(struct watchdog *watchdog, lua_State *thread)
{
    watchdog->thread = thread;
    hook_if_expired(watchdog);
}
