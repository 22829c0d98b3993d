// Plays $TP8 in a pseudo-terminal, as a job of a minimal shell, with libvterm as the terminal.
// Tests wait for something to become true, never for a time.
#ifndef TP8_TESTS_SUPPORT_STAGE_H
#define TP8_TESTS_SUPPORT_STAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

#include "support/screen.h"

struct scene {
    const char *code;           // the cart's Lua; NULL for no cart
    const char *const *options; // ending in NULL; may itself be NULL
    const char *type;           // TERM, if not xterm-256color
    const char *locale;         // LC_ALL, if not C.UTF-8
    const char *variable;       // one more for the environment, as NAME=VALUE
    int32_t columns, rows;      // if not 128x64
    bool stdout_on_terminal;    // otherwise it is collected in `printed`
    const char *input;          // what comes through a pipe on stdin, in place of the terminal
    bool mute;                  // the terminal's answers are held back
};

// Bytes collected so far, with a terminator.
struct transcript {
    char *text;
    size_t length;
    size_t seen; // how far stage_await_text() has got
};

struct stage {
    struct screen screen;
    struct transcript sent, printed, answers;
    bool mute;
    bool stalled; // the terminal reads nothing

    pid_t shell, job;
    int master, slave, stdout_fd, status_fd;
    struct termios first_modes;
    bool has_status, ended;
    int status;
    char folder[32];
};

struct stage *stage_start(struct scene scene);
void stage_finish(struct stage *stage);

// With all that is in it.
void stage_remove_folder(const char *path);

// Runs the terminal until `condition` holds, and fails the test if it has not in half a minute.
#define STAGE_AWAIT(stage, condition)                       \
    for (int64_t limit = stage_time_limit(); !(condition);) \
    stage_run(stage, limit, #condition)

int64_t stage_time_limit(void);
void stage_run(struct stage *stage, int64_t limit, const char *awaited);

// Waits for `text` to turn up after what was last awaited in that transcript.
void stage_await_text(struct stage *stage, struct transcript *transcript, const char *text);

// Waits for the job to end or stop, and returns its status as waitpid() gives it.
int stage_await_status(struct stage *stage);

void stage_type(struct stage *stage, const char *bytes);
void stage_resize(struct stage *stage, int32_t columns, int32_t rows);
void stage_hang_up(struct stage *stage);

bool stage_shows_text(const struct stage *stage, const char *text);

// Fails unless every mode is as it was at first, and nothing is left for the shell to read.
void stage_assert_restored(struct stage *stage);

#endif
