#include "runtime/watchdog.h"

#include <errno.h>
#include <stdint.h>

// The host's slow calls are excused or not followed, so a thread that has ignored its hook for this
// many ticks is inside Lua, where it holds nothing but the arena.
enum { GRACE_TICKS = 3 * 1000 / WATCHDOG_TICK_MS };
enum { GRACE_TICKS_WHEN_GIVEN_UP = 500 / WATCHDOG_TICK_MS };

// It is ignored by default, so that catching it takes nothing from the user.
enum { TICK_SIGNAL = SIGURG };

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

static bool host_gives_up(const struct host *host)
{
    const int interrupted = errno;
    const bool gives_up = host->gives_up && host->gives_up(host->context);
    errno = interrupted;
    return gives_up;
}

static void on_tick(int number, siginfo_t *info, void *context)
{
    (void)number, (void)context;
    struct watchdog *watchdog = info->si_value.sival_ptr;
    if (info->si_code != SI_TIMER || !pthread_equal(watchdog->owner, pthread_self()) ||
        !watchdog->guarding || watchdog->excused)
        return;
    watchdog->ticks += watchdog->ticks < SIG_ATOMIC_MAX;
    const int last_chance = watchdog->patience + GRACE_TICKS - GRACE_TICKS_WHEN_GIVEN_UP;
    if (watchdog->ticks < last_chance && host_gives_up(watchdog->host))
        watchdog->ticks = last_chance;
    if (watchdog->thread && watchdog->ticks > watchdog->patience + GRACE_TICKS)
        siglongjmp(watchdog->escape, 1);
    hook_if_expired(watchdog);
}

bool watchdog_open(struct watchdog *watchdog, const struct host *host)
{
    *watchdog =
        (struct watchdog){.owner = pthread_self(), .host = host, .patience = WATCHDOG_PATIENCE};
    const struct sigaction action = {.sa_sigaction = on_tick,
                                     .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL,
                             .sigev_signo = TICK_SIGNAL,
                             .sigev_value.sival_ptr = watchdog};
    const struct timespec tick = {.tv_nsec = WATCHDOG_TICK_MS * 1000000L};
    return sigaction(TICK_SIGNAL, &action, NULL) == 0 &&
           timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &watchdog->timer) == 0 &&
           timer_settime(watchdog->timer, 0, &(struct itimerspec){tick, tick}, NULL) == 0;
}

void watchdog_close(struct watchdog *watchdog)
{
    timer_delete(watchdog->timer);
}

bool watchdog_guard(struct watchdog *watchdog, void (*work)(void *context), void *context)
{
    watchdog->ticks = 0;
    watchdog->guarding = true;
    if (sigsetjmp(watchdog->escape, false) == 0)
        work(context);
    watchdog->guarding = false;
    watchdog->thread = NULL;
    return !watchdog_has_expired(watchdog);
}

void watchdog_follow(struct watchdog *watchdog, lua_State *thread)
{
    watchdog->thread = thread;
    hook_if_expired(watchdog);
}
