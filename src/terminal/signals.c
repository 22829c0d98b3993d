// The handlers, and the mutable globals that they need.
#include "terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/nonblocking_pipe.h"
#include "os/signal_defaults.h"
#include "os/wait.h"

// macOS wants a stack of 128 KiB.
enum { CRASH_STACK_SIZE = 128 * 1024, LAST_ANSWERS_TIME = 200 * MILLISECOND };

static int news_pipe[2] = {-1, -1};
static _Atomic(const struct rescue *) armed_rescue;
static struct sigaction former_actions[NSIG];
static bool caught[NSIG];
static volatile sig_atomic_t asked_to_end;

void rescue_modes(const struct rescue *rescue)
{
    tcsetattr(rescue->fd, TCSANOW, &rescue->modes);
    fcntl(rescue->fd, F_SETFL, rescue->flags);
}

void rescue_run(const struct rescue *rescue)
{
    tcflush(rescue->fd, TCOFLUSH); // makes room, should the terminal be stalled
    if (write(rescue->fd, rescue->bytes, strlen(rescue->bytes)) > 0)
        wait_for_fds(NULL, 0, LAST_ANSWERS_TIME); // or they would be typed into the shell
    tcflush(rescue->fd, TCIFLUSH);
    rescue_modes(rescue);
}

static void run_armed_rescue(void)
{
    const struct rescue *rescue = atomic_exchange(&armed_rescue, NULL);
    if (rescue)
        rescue_run(rescue);
}

static void on_crash(int number)
{
    run_armed_rescue();
    sigaction(number, &former_actions[number], NULL);
    raise(number);
}

static bool ends_process(int number)
{
    return number != SIGWINCH && number != SIGCONT && number != SIGTSTP;
}

// A pipe, so that a signal that comes just before a poll still ends it.
static void on_news(int number)
{
    int interrupted = errno;
    asked_to_end |= ends_process(number);
    unsigned char byte = (unsigned char)number;
    if (write(news_pipe[1], &byte, 1) < 0)
        errno = interrupted;
}

static void catch_signal(int number)
{
    // A signal to end must interrupt a write to a full pipe. The others must not.
    struct sigaction action = {.sa_handler = on_news,
                               .sa_flags = ends_process(number) ? 0 : SA_RESTART};
    if (sigaction(number, NULL, &former_actions[number]) < 0)
        return;
    switch (number) {
    case SIGTTIN:
    case SIGTTOU: return;
    case SIGABRT:
    case SIGBUS:
    case SIGFPE:
    case SIGILL:
    case SIGSEGV:
    case SIGSYS:
    case SIGTRAP:
        action = (struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
        break;
    case SIGWINCH:
    case SIGCONT: break;
    default:
        // A signal that is ignored, or that a profiler handles, is left alone.
        if (former_actions[number].sa_handler != SIG_DFL || signal_is_ignored_by_default(number))
            return;
    }
    caught[number] = sigaction(number, &action, NULL) == 0;
}

// A stack that has overflowed cannot run a handler.
static void provide_crash_stack(void)
{
    static char memory[CRASH_STACK_SIZE];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = sizeof memory}, NULL);
}

int signals_catch(void)
{
    if (!nonblocking_pipe(news_pipe))
        return -1;
    atexit(run_armed_rescue);
    provide_crash_stack();
    for (int number = 1; number < NSIG; number++)
        catch_signal(number);
    return news_pipe[0];
}

void signals_release(void)
{
    for (int number = 1; number < NSIG; number++) {
        if (caught[number])
            sigaction(number, &former_actions[number], NULL);
        caught[number] = false;
    }
    close(news_pipe[0]);
    close(news_pipe[1]);
}

struct signal_news signals_take_news(void)
{
    struct signal_news news = {0};
    unsigned char number = 0;
    while (read(news_pipe[0], &number, 1) == 1) {
        if (number == SIGWINCH)
            news.resized = true;
        else if (number == SIGTSTP)
            news.suspended = true;
        else if (number == SIGCONT)
            news.continued = true;
        else if (!news.ended_by)
            news.ended_by = number;
    }
    return news;
}

bool signals_have_asked_to_end(void)
{
    return asked_to_end;
}

void signals_set_rescue(const struct rescue *rescue)
{
    atomic_store(&armed_rescue, rescue);
}

void signals_suspend(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &former_actions[SIGTSTP], &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
