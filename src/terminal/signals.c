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

static int signal_pipe[2] = {-1, -1};
static _Atomic(const struct emergency_reset *) armed_reset;
static struct sigaction former_actions[NSIG];
static bool caught[NSIG];
static volatile sig_atomic_t asked_to_end;

void emergency_reset_modes(const struct emergency_reset *reset)
{
    tcsetattr(reset->fd, TCSANOW, &reset->modes);
    fcntl(reset->fd, F_SETFL, reset->flags);
}

void emergency_reset_run(const struct emergency_reset *reset)
{
    tcflush(reset->fd, TCOFLUSH); // makes room, should the terminal be stalled
    if (write(reset->fd, reset->bytes, strlen(reset->bytes)) > 0)
        wait_for_fds(NULL, 0, LAST_ANSWERS_TIME); // for answers that the shell must not get
    tcflush(reset->fd, TCIFLUSH);
    emergency_reset_modes(reset);
}

static void run_armed_reset(void)
{
    const struct emergency_reset *reset = atomic_exchange(&armed_reset, NULL);
    if (reset)
        emergency_reset_run(reset);
}

static void on_crash(int number)
{
    run_armed_reset();
    sigaction(number, &former_actions[number], NULL);
    raise(number);
}

static bool ends_process(int number)
{
    return number != SIGWINCH && number != SIGCONT && number != SIGTSTP;
}

// Writes to a pipe, so that a signal that comes just before a wait still ends the wait.
static void on_signal(int number)
{
    int interrupted = errno;
    asked_to_end |= ends_process(number);
    unsigned char byte = (unsigned char)number;
    if (write(signal_pipe[1], &byte, 1) < 0)
        errno = interrupted;
}

static void catch_signal(int number)
{
    // A signal to end must interrupt a write to a full pipe. The others must not.
    struct sigaction action = {.sa_handler = on_signal,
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
    if (!nonblocking_pipe(signal_pipe))
        return -1;
    atexit(run_armed_reset);
    provide_crash_stack();
    for (int number = 1; number < NSIG; number++)
        catch_signal(number);
    return signal_pipe[0];
}

void signals_release(void)
{
    for (int number = 1; number < NSIG; number++) {
        if (caught[number])
            sigaction(number, &former_actions[number], NULL);
        caught[number] = false;
    }
    close(signal_pipe[0]);
    close(signal_pipe[1]);
}

struct pending_signals signals_take_pending(void)
{
    struct pending_signals pending = {0};
    unsigned char number = 0;
    while (read(signal_pipe[0], &number, 1) == 1) {
        if (number == SIGWINCH)
            pending.resized = true;
        else if (number == SIGTSTP)
            pending.suspended = true;
        else if (number == SIGCONT)
            pending.continued = true;
        else if (!pending.ended_by)
            pending.ended_by = number;
    }
    return pending;
}

bool signals_have_asked_to_end(void)
{
    return asked_to_end;
}

void signals_arm_reset(const struct emergency_reset *reset)
{
    atomic_store(&armed_reset, reset);
}

void signals_suspend(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &former_actions[SIGTSTP], &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
