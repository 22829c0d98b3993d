#include "runtime/watchdog.h"

#include "os/cpu_timer.h"
#include "os/quit_check.h"

// The host's slow calls run suspended or with no thread set. So a thread that has not reached its
// hook after this many ticks is inside Lua, which holds nothing but the heap and can be abandoned.
enum { GRACE_TICKS = 3 * 1000 / WATCHDOG_TICK_MS };
enum { GRACE_TICKS_WHEN_QUITTING = 500 / WATCHDOG_TICK_MS };

static struct watchdog *volatile guarding; // the watchdog whose frame is running, for on_tick()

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
    if (!watchdog || watchdog->suspended)
        return;
    watchdog->ticks += watchdog->ticks < SIG_ATOMIC_MAX;
    const int ticks_when_quitting = watchdog->tick_limit + GRACE_TICKS - GRACE_TICKS_WHEN_QUITTING;
    if (watchdog->ticks < ticks_when_quitting && quit_check_poll())
        watchdog->ticks = ticks_when_quitting;
    if (watchdog->thread && watchdog->ticks > watchdog->tick_limit + GRACE_TICKS)
        siglongjmp(watchdog->escape, 1);
    hook_if_expired(watchdog);
}

void watchdog_open(struct watchdog *watchdog)
{
    *watchdog = (struct watchdog){.tick_limit = WATCHDOG_TICK_LIMIT};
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
    return !watchdog_has_expired(watchdog) && !quit_check_has_fired();
}

void watchdog_set_thread(struct watchdog *watchdog, lua_State *thread)
{
    watchdog->thread = thread;
    hook_if_expired(watchdog);
}
