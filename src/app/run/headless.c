#include "app/run/headless.h"

#include <signal.h>
#include <stdlib.h>

#include "app/run/run.h"
#include "os/quit_check.h"

static volatile sig_atomic_t caught_signal;

static void note_signal(int number)
{
    caught_signal = number;
}

// The first of these signals ends the run with its files complete; a second ends it at once.
static void catch_signals(void)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction inherited;
        if (sigaction(numbers[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
}

static bool has_caught_signal(void *context)
{
    (void)context;
    return caught_signal;
}

static int play(const struct options *options, struct log *log)
{
    struct run run;
    const int status = run_open(&run, options, log);
    if (status != EXIT_SUCCESS)
        return status;
    catch_signals();
    quit_check_install(has_caught_signal, NULL);
    const struct controls untouched = {0};
    while (!caught_signal && run_step(&run, &untouched, false))
        continue;
    return run_close(&run);
}

int headless_play(const struct options *options)
{
    struct log log;
    log_open(&log, false); // which holds nothing back, and so cannot fail
    const int status = play(options, &log);
    log_close(&log);
    if (caught_signal)
        raise((int)caught_signal);
    return status;
}
