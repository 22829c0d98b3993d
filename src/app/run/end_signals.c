#include "app/run/end_signals.h"

#include <signal.h>
#include <stddef.h>

#include "os/quit_check.h"

static volatile sig_atomic_t caught_signal;

static void note_signal(int number)
{
    caught_signal = number;
}

static bool has_caught_signal(void *context)
{
    (void)context;
    return caught_signal;
}

void end_signals_catch(void)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction inherited;
        if (sigaction(numbers[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
    quit_check_install(has_caught_signal, NULL);
}

int end_signal(void)
{
    return (int)caught_signal;
}
