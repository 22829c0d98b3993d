#include "os/quit_check.h"

#include <signal.h>

enum { TICKS_TO_WAIT = 3 }; // so that any ordinary frame is played to its end

static bool (*check)(void *context);
static void *check_context;
static volatile sig_atomic_t ticks_waited;

void quit_check_install(bool (*wants_quit)(void *context), void *context)
{
    check = wants_quit;
    check_context = context;
    ticks_waited = 0;
}

bool quit_check_poll(void)
{
    if (check && !quit_check_has_fired())
        ticks_waited = check(check_context) ? ticks_waited + 1 : 0;
    return quit_check_has_fired();
}

void quit_check_fire(void)
{
    ticks_waited = TICKS_TO_WAIT;
}

bool quit_check_has_fired(void)
{
    return ticks_waited == TICKS_TO_WAIT;
}
