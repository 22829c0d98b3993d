// Why something failed, and in which file and line.
#ifndef TP8_BASE_PROBLEM_H
#define TP8_BASE_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/message.h"

struct problem {
    struct message file; // empty if no file is to blame
    int32_t line;        // from 1, or 0 if no line is to blame
    struct message cause;
};

// Both return false, so that a failing function can end with the call. `format` gives the cause.
bool problem_set(struct problem *problem, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool problem_set_at(struct problem *problem, const char *file, int32_t line, const char *format,
                    ...) __attribute__((format(printf, 4, 5)));

// "file:line: cause", without the parts that the problem lacks.
struct message problem_text(const struct problem *problem);

#endif
