// All that a run has to say: the cart's printh() on stdout, and tp8's notices on stderr. While a
// picture is on the terminal, whatever would be written over it is held back until the log closes.
#ifndef TP8_HOST_LOG_H
#define TP8_HOST_LOG_H

#include <stdio.h>

#include "runtime/runtime.h"

enum { LOG_NOTICE_LIMIT = 32, LOG_HELD_LIMIT = 256 << 10 };

struct log_entry {
    struct message notice;
    bool awaits_showing; // it is a warning that has not been on the screen yet
    bool is_of_this_run;
};

struct log {
    FILE *output; // stdout, or a stream into `held`
    char *held;
    size_t held_size;
    bool output_is_terminal, holds_notices;

    struct log_entry notices[LOG_NOTICE_LIMIT];
    size_t notice_count;
    bool has_failure;
    struct problem failure; // why the last cart failed
    char *traceback;        // of that failure, as UTF-8 that is safe to show; or NULL
};

// The log must not move while it is open. False for want of memory.
bool log_open(struct log *log, bool terminal_is_taken);

// Prints all that was held back, and then the failure, so restore the terminal first.
void log_close(struct log *log);

// The cart's output: a line from printh(), and bytes from serial(), which only a terminal gets
// converted. Flush it after each frame.
void log_printh(struct log *log, const char *p8scii, size_t length);
void log_bytes(struct log *log, const char *bytes, size_t count);
void log_flush(struct log *log);

// The end of the cart's output, if that is being held back; or NULL.
const char *log_held_output(struct log *log);

// Notices for stderr. Each is given once, however often the cart provokes it.
void log_problem(struct log *log, const struct problem *problem);
void log_note(struct log *log, const char *format, ...) __attribute__((format(printf, 2, 3)));

// A warning is a notice that the user could act on, and so is shown during play as well.
void log_warn(struct log *log, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The oldest warning that has not been taken yet, or NULL.
const char *log_take_warning(struct log *log);

// Forgets the last failure, and lets warnings be shown again.
void log_begin_run(struct log *log);

void log_set_failure(struct log *log, const struct problem *problem);
void log_set_runtime_error(struct log *log, const struct runtime_error *error);

#endif
