#include "app/play/ui.h"

#include <signal.h>
#include <stdlib.h>

#include "app/play/help.h"
#include "app/play/text_page.h"
#include "app/run/sharing.h"

int ui_run(const struct options *options, int (*body)(struct ui *ui))
{
    struct ui ui = {.options = options};
    if (!log_open(&ui.log, true)) {
        perror("tp8");
        return EXIT_FAILURE;
    }
    const int status = body(&ui);
    ui_release_terminal(&ui);
    log_close(&ui.log);
    if (ui.ended_by && ui.ended_by != SIGHUP) // a dropped connection is an ordinary way to leave
        raise(ui.ended_by);
    return status;
}

bool ui_take_terminal(struct ui *ui)
{
    if (!ui->terminal)
        ui->terminal = terminal_open(&ui->options->terminal);
    return ui->terminal != NULL;
}

void ui_release_terminal(struct ui *ui)
{
    if (ui->terminal && terminal_is_idle(ui->terminal))
        log_note(&ui->log, IDLE_MESSAGE);
    if (ui->terminal)
        ui->ended_by = terminal_close(ui->terminal);
    ui->terminal = NULL;
}

enum command ui_wait(struct ui *ui, micros deadline)
{
    if (ui->quit_is_pending) {
        ui->quit_is_pending = false;
        return COMMAND_QUIT;
    }
    for (const char *warning; (warning = log_take_warning(&ui->log));)
        terminal_warn(ui->terminal, warning);
    while (ui->watch || ui->held_run) {
        const micros next_poll = earlier(ui->watch ? watch_poll(ui->watch, clock_now()) : NEVER,
                                         ui->held_run ? sharing_hold(ui->held_run) : NEVER);
        if (ui->watch && ui->watch->has_changed)
            return COMMAND_QUIT;
        if (deadline <= next_poll)
            break;
        const enum command command = terminal_wait(ui->terminal, next_poll);
        if (command != COMMAND_NONE || (deadline == NEVER && terminal_has_activity(ui->terminal)))
            return command;
    }
    return terminal_wait(ui->terminal, deadline);
}

struct key_list ui_hint(const struct ui *ui, enum command command, const char *before,
                        const char *after)
{
    return key_hint(terminal_bindings(ui->terminal), command, before, after);
}

static void show(struct ui *ui, const struct document *document)
{
    ui->quit_is_pending = !text_page_show(ui, document);
}

static void show_help(struct ui *ui)
{
    const int32_t width = terminal_open_page(ui->terminal)->columns;
    char *text = help_text(terminal_bindings(ui->terminal), width, ui->options->host.kiosk);
    if (text)
        show(ui, &(struct document){"Keys", text, .closed_by = COMMAND_HELP});
    terminal_close_page(ui->terminal);
    free(text);
}

static void show_log(struct ui *ui)
{
    const char *log = log_held_output(&ui->log);
    if (!log)
        log = "It is going to standard output.";
    show(ui, &(struct document){"printh", log[0] ? log : "The cart has printed nothing.",
                                .closed_by = COMMAND_LOG, .starts_at_end = true});
}

void ui_run_command(struct ui *ui, enum command command)
{
    status_line_restart(&ui->status);
    if (command == COMMAND_SUSPEND && !ui->options->host.kiosk)
        terminal_suspend(ui->terminal);
    else if (command == COMMAND_HELP)
        show_help(ui);
    else if (command == COMMAND_STATUS)
        status_line_next_view(&ui->status, ui->terminal, !ui->options->host.kiosk);
    else if (command == COMMAND_LOG)
        show_log(ui);
}
