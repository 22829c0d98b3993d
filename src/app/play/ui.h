// The user interface around the carts: the terminal and the log, which last from one cart to the
// next, and the commands that have nothing to do with any cart.
#ifndef TP8_APP_PLAY_UI_H
#define TP8_APP_PLAY_UI_H

#include "app/author/watch.h"
#include "app/options/options.h"
#include "app/play/prompt/line_editor.h"
#include "app/play/status_line.h"
#include "host/log.h"
#include "terminal/terminal.h"

#define IDLE_MESSAGE "you were idle for too long, so the server has let you go"

struct ui {
    const struct options *options;
    struct log log;
    struct terminal *terminal; // NULL until it is taken
    struct status_line status;
    struct watch *watch;       // NULL without --watch
    struct line_editor editor; // the prompt's, whose history outlasts a run
    bool starts_editable;      // under --watch, since the prompt could not replay a run
    struct run *held_run;      // a shared game whose seats ui_wait() is to serve, or NULL
    bool quit_is_pending;
    int ended_by; // the signal that had asked tp8 to end when the terminal was released, or 0
};

// Calls `body`, restores the terminal, prints the log, and returns body's exit status. If a
// signal has asked tp8 to end, it dies of it instead.
int ui_run(const struct options *options, int (*body)(struct ui *ui));

// On failure it says why on stderr.
bool ui_take_terminal(struct ui *ui);
void ui_release_terminal(struct ui *ui);

// As terminal_wait(). Quitting from the help or the log is reported here, and so, as
// COMMAND_QUIT, is a change to a watched file.
enum command ui_wait(struct ui *ui, micros deadline);

// As key_hint(), for the keys in use.
struct key_list ui_hint(const struct ui *ui, enum command command, const char *before,
                        const char *after);

// Carries out COMMAND_SUSPEND, _HELP, _STATUS or _LOG, and ignores any other.
void ui_run_command(struct ui *ui, enum command command);

#endif
