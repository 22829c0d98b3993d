#include "player/headless.h"

#include <signal.h>

#include "os/quit_check.h"
#include "player/player.h"

static volatile sig_atomic_t caught_signal;

static void note_signal(int number)
{
    caught_signal = number;
}

// The first of these ends the run with its files complete; a second ends it at once.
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

static int play(const struct options *options, struct journal *journal)
{
    int status;
    struct player *player = player_open(options, journal, &status);
    if (!player)
        return status;
    catch_signals();
    quit_check_install(has_caught_signal, NULL);
    const struct controls untouched = {0};
    while (!caught_signal && player_step(player, &untouched) != PLAYER_DONE)
        continue;
    return player_close(player);
}

int headless_play(const struct options *options)
{
    struct journal journal;
    journal_open(&journal, false); // which holds nothing back, and so cannot fail
    const int status = play(options, &journal);
    journal_close(&journal);
    if (caught_signal)
        raise(caught_signal);
    return status;
}
