#include "front/front.h"

#include <signal.h>
#include <stdlib.h>

#include "front/help.h"
#include "front/reader.h"

int front_run(const struct options *options, int (*body)(struct front *front))
{
    struct front front = {.options = options};
    if (!journal_open(&front.journal, true)) {
        perror("tp8");
        return EXIT_FAILURE;
    }
    const int status = body(&front);
    const int ended_by = front.terminal ? terminal_close(front.terminal) : 0;
    journal_close(&front.journal);
    if (ended_by && ended_by != SIGHUP) // a dropped connection is an ordinary way to leave
        raise(ended_by);
    return status;
}

bool front_take_terminal(struct front *front)
{
    if (!front->terminal)
        front->terminal = terminal_open(&front->options->terminal);
    return front->terminal != NULL;
}

enum command front_wait(struct front *front, micros deadline)
{
    if (front->quit_is_pending) {
        front->quit_is_pending = false;
        return COMMAND_QUIT;
    }
    for (const char *warning; (warning = journal_take_warning(&front->journal));)
        terminal_warn(front->terminal, warning);
    while (front->watch) {
        const micros next_look = watch_look(front->watch, clock_now());
        if (front->watch->has_changed)
            return COMMAND_QUIT;
        if (deadline <= next_look)
            break;
        const enum command command = terminal_wait(front->terminal, next_look);
        if (command != COMMAND_NONE || (deadline == NEVER && terminal_is_touched(front->terminal)))
            return command;
    }
    return terminal_wait(front->terminal, deadline);
}

struct key_list front_hint(const struct front *front, enum command command, const char *before,
                           const char *after)
{
    return key_hint(terminal_bindings(front->terminal), command, before, after);
}

static void show(struct front *front, const struct document *document)
{
    front->quit_is_pending = !reader_show(front, document);
}

static void show_help(struct front *front)
{
    const int32_t width = terminal_open_page(front->terminal)->columns;
    char *text = help_text(terminal_bindings(front->terminal), width, front->options->kiosk);
    if (text)
        show(front, &(struct document){"Keys", text, .closed_by = COMMAND_HELP});
    terminal_close_page(front->terminal);
    free(text);
}

static void show_log(struct front *front)
{
    const char *log = journal_held_log(&front->journal);
    if (!log)
        log = "It is going to standard output.";
    show(front, &(struct document){"printh", log[0] ? log : "The cart has printed nothing.",
                                   .closed_by = COMMAND_LOG, .starts_at_end = true});
}

void front_obey(struct front *front, enum command command)
{
    gauge_restart(&front->gauge);
    if (command == COMMAND_SUSPEND && !front->options->kiosk)
        terminal_suspend(front->terminal);
    else if (command == COMMAND_HELP)
        show_help(front);
    else if (command == COMMAND_STATUS)
        gauge_toggle(&front->gauge, front->terminal);
    else if (command == COMMAND_LOG)
        show_log(front);
}
