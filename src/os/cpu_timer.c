#include "os/cpu_timer.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/time.h>

static void (*tick_function)(void);
static pthread_t owner;
static int32_t start_count;

static void on_signal(int number)
{
    (void)number;
    const int interrupted = errno;
    if (pthread_equal(owner, pthread_self()))
        tick_function();
    errno = interrupted;
}

// setitimer() is used since macOS has no timer_create(). With these arguments it cannot fail.
void cpu_timer_start(int32_t interval_ms, void (*on_tick)(void))
{
    tick_function = on_tick;
    owner = pthread_self();
    start_count++;
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
    const struct timeval interval = {interval_ms / 1000, (suseconds_t)(interval_ms % 1000) * 1000};
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}

void cpu_timer_stop(void)
{
    if (--start_count == 0)
        setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
}

void cpu_timer_hold(bool is_held)
{
    sigset_t tick;
    sigemptyset(&tick);
    sigaddset(&tick, SIGPROF);
    pthread_sigmask(is_held ? SIG_BLOCK : SIG_UNBLOCK, &tick, NULL);
}
