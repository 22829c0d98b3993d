// What a run has to say: the cart's printh() on stdout, and tp8's notices on stderr. While a
// picture has the terminal, whatever would land on it is held back until the journal closes.
#ifndef TP8_PLAYER_JOURNAL_H
#define TP8_PLAYER_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "runtime/runtime.h"

enum { JOURNAL_NOTICE_LIMIT = 32, JOURNAL_HELD_LIMIT = 256 << 10 };

struct journal_entry {
    struct message notice;
    bool awaits_showing; // on the screen
    bool is_of_this_run;
};

struct journal {
    FILE *log; // stdout, or a stream into `held`
    char *held;
    size_t held_size;
    bool log_is_terminal, holds_notices;
    struct journal_entry notices[JOURNAL_NOTICE_LIMIT];
    size_t notice_count;
    bool has_failure;
    struct problem failure; // why the last cart failed
    char *traceback;        // of that failure, in harmless UTF-8; or NULL
};

// The journal must not move while it is open. False for want of memory.
bool journal_open(struct journal *journal, bool terminal_is_taken);

// Prints all that was held back, and then the failure, so restore the terminal first.
void journal_close(struct journal *journal);

void journal_log(struct journal *journal, const char *p8scii, size_t length);

// Bytes go out as they are, unless to a terminal.
void journal_log_raw(struct journal *journal, const char *bytes, size_t count);

// The latest of the log, if it is being held back; or NULL.
const char *journal_held_log(struct journal *journal);

// Call it after each frame.
void journal_flush(struct journal *journal);

// Each notice is given once, however often the cart provokes it. These two only go to stderr.
void journal_notice(struct journal *journal, const struct problem *problem);
void journal_mention(struct journal *journal, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// A warning: something that the user could act on, and so is shown during play as well.
void journal_say(struct journal *journal, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// The oldest warning that has not been taken yet, or NULL.
const char *journal_take_warning(struct journal *journal);

// Forgets the last failure, and lets warnings be shown again.
void journal_begin_run(struct journal *journal);

void journal_set_failure(struct journal *journal, const struct problem *problem);
void journal_set_runtime_error(struct journal *journal, const struct runtime_error *error);

#endif
