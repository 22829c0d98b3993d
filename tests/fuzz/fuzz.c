#include "fuzz/fuzz.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

// libFuzzer's own limit goes by the clock, which says little on a busy machine.
enum { LONGEST_CPU_SECONDS = 10 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void give_up(int number)
{
    (void)number;
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    signal(SIGVTALRM, give_up);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = LONGEST_CPU_SECONDS}, NULL);
    fuzz((struct sample){bytes, size});
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    return 0;
}

struct sample sample_take(struct sample *sample, size_t size)
{
    const struct sample part = {sample->bytes, size < sample->size ? size : sample->size};
    *sample = (struct sample){part.bytes + part.size, sample->size - part.size};
    return part;
}

void sample_fill(struct sample *sample, void *object, size_t size)
{
    const struct sample part = sample_take(sample, size);
    memcpy(object, part.bytes, part.size);
}

uint8_t sample_byte(struct sample *sample)
{
    uint8_t byte = 0;
    sample_fill(sample, &byte, 1);
    return byte;
}

struct file_contents sample_file(struct sample sample, const char *path)
{
    const struct file_contents file = {strdup(path), malloc(sample.size), sample.size};
    sample_fill(&sample, file.bytes, file.size);
    return file;
}

void require(bool holds, const char *claim)
{
    if (holds)
        return;
    fprintf(stderr, "not so: %s\n", claim);
    abort();
}

void require_printable(const struct problem *problem)
{
    const struct message message = problem_text(problem);
    require(problem->cause.text[0] != '\0', "a refusal gives its cause");
    for (const uint8_t *byte = (const uint8_t *)message.text; *byte; byte++) {
        const bool is_c0 = (*byte < ' ' && *byte != '\t' && *byte != '\n') || *byte == 0x7f;
        const bool is_c1 = *byte == 0xc2 && byte[1] < 0xa0;
        require(!is_c0 && !is_c1, "a message has no control character");
    }
}
