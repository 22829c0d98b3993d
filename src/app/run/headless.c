#include "app/run/headless.h"

#include <signal.h>
#include <stdlib.h>

#include "app/run/end_signals.h"
#include "app/run/run.h"

static int play(const struct options *options, struct log *log)
{
    struct run run;
    const int status = run_open(&run, options, log);
    if (status != EXIT_SUCCESS)
        return status;
    end_signals_catch();
    const struct controls untouched = {0};
    while (!end_signal() && run_step(&run, &untouched, false))
        continue;
    return run_close(&run);
}

int headless_play(const struct options *options)
{
    struct log log;
    log_open(&log, false); // which holds nothing back, and so cannot fail
    const int status = play(options, &log);
    log_close(&log);
    if (end_signal())
        raise(end_signal());
    return status;
}
