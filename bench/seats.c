// seats TP8 CART SECONDS: shares the cart with 7 more players and 50 spectators, each a tp8 in an
// 80x24 pseudo-terminal that answers at once. The players press keys. Prints, for each kind of
// seat, the fewest pictures a second that any was sent, and the mean share of a core and peak
// memory.
#include <err.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { PLAYERS = 8, SEATS = PLAYERS + 50, KEY_INTERVAL = 200 * MILLISECOND };

struct bench {
    struct pollfd terminals[SEATS];
    pid_t children[SEATS];
    micros started_at[SEATS];
    int64_t pictures[SEATS];
    size_t count;
};

static void type(const struct bench *bench, size_t seat, const char *keys)
{
    if (write(bench->terminals[seat].fd, keys, strlen(keys)) < 0)
        err(EXIT_FAILURE, "seat %zu", seat);
}

static void start(struct bench *bench, const char *tp8, const char *option, const char *cart)
{
    const size_t seat = bench->count++;
    bench->terminals[seat].events = POLLIN;
    bench->started_at[seat] = clock_now();
    bench->children[seat] =
        forkpty(&bench->terminals[seat].fd, NULL, NULL, &(struct winsize){24, 80, 0, 0});
    if (bench->children[seat] == 0)
        _exit(execl(tp8, tp8, "--mute", option, "bench", cart, (char *)NULL));
}

// Each picture ends with a request for a cursor report.
static void answer_for(struct bench *bench, micros duration)
{
    for (const micros end = clock_now() + duration; clock_now() < end;) {
        poll(bench->terminals, bench->count, 1);
        for (size_t seat = 0; seat < bench->count; seat++) {
            char bytes[1 << 16];
            const ssize_t size = bench->terminals[seat].revents & POLLIN
                                     ? read(bench->terminals[seat].fd, bytes, sizeof bytes)
                                     : 0;
            for (const char *at = bytes;
                 size > 0 && (at = memmem(at, (size_t)(bytes + size - at), "\33[6n", 4)); at++) {
                type(bench, seat, "\33[1;1R");
                bench->pictures[seat]++;
            }
        }
    }
}

static void finish(struct bench *bench, const char *kind, size_t first, size_t end, int32_t seconds,
                   const int64_t *pictures)
{
    double cpu = 0, memory = 0;
    int64_t fewest = INT64_MAX;
    for (size_t seat = first; seat < end; seat++) {
        struct rusage usage;
        type(bench, seat, "\21");
        while (wait4(bench->children[seat], NULL, WNOHANG, &usage) == 0)
            answer_for(bench, MILLISECOND);
        const micros used = (micros)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * SECOND +
                            usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
        cpu += 100.0 * (double)used / (double)(clock_now() - bench->started_at[seat]);
        memory += (double)usage.ru_maxrss / 1024;
        fewest = pictures[seat] < fewest ? pictures[seat] : fewest;
        bench->terminals[seat].fd = -1;
    }
    printf("%-10s %5.1f pictures a second, %5.1f%% of a core, %5.1f MB\n", kind,
           (double)fewest / seconds, cpu / (double)(end - first), memory / (double)(end - first));
}

int main(int argc, char **argv)
{
    if (argc != 4)
        errx(EXIT_FAILURE, "usage: seats TP8 CART SECONDS");
    const int32_t seconds = (int32_t)strtol(argv[3], NULL, 10);
    struct bench bench = {0};
    start(&bench, argv[1], "--share", argv[2]);
    answer_for(&bench, SECOND);
    while (bench.count < SEATS) {
        start(&bench, argv[1], bench.count < PLAYERS ? "--join" : "--spectate", NULL);
        answer_for(&bench, 10 * (micros)MILLISECOND);
    }
    answer_for(&bench, SECOND);
    memset(bench.pictures, 0, sizeof bench.pictures);
    for (int32_t turn = 0; turn < seconds * (SECOND / KEY_INTERVAL); turn++) {
        for (size_t seat = 0; seat < PLAYERS; seat++)
            type(&bench, seat,
                 (const char *[]){"\33[C", "z", "\33[D", "x"}[((size_t)turn + seat) % 4]);
        answer_for(&bench, KEY_INTERVAL);
    }
    const struct bench measured = bench;
    finish(&bench, "spectator", PLAYERS, SEATS, seconds, measured.pictures);
    finish(&bench, "guest", 1, PLAYERS, seconds, measured.pictures);
    finish(&bench, "host", 0, 1, seconds, measured.pictures);
    return EXIT_SUCCESS;
}
