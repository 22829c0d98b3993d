#include "app/play/play.h"

#include <stdlib.h>

#include "app/play/error_page.h"
#include "app/play/guessing_files.h"
#include "app/play/play_loop.h"
#include "app/play/watch_warnings.h"
#include "host/cart_loader.h"
#include "host/recent_carts.h"
#include "os/quit_check.h"

// The terminal is not touched for a cart that cannot be read.
static int play_once(struct ui *ui, const struct options *options, const struct cart *source)
{
    log_begin_run(&ui->log);
    struct run run;
    int status = run_open(&run, options, &ui->log);
    if (status != EXIT_SUCCESS)
        return status;
    if (!ui_take_terminal(ui)) {
        run_close(&run);
        return EXIT_USAGE;
    }
    terminal_forget_cart(ui->terminal);
    watch_warn_of_limits(ui, source);
    status_line_restart(&ui->status);
    const struct guessing remembered = guessing_read(&options->host);
    if (!options->host.scripted)
        guessing_begin(ui->terminal, remembered);
    play_loop(ui, &run);
    guessing_write(&options->host, remembered, guessing_current(ui->terminal));
    recent_note(&options->host);
    status = run_close(&run);
    quit_check_install(NULL, NULL);
    return status;
}

static int play_and_show_error(struct ui *ui, const struct options *options)
{
    struct problem ignored; // the run will meet the same problem
    if (ui->watch)
        watch_add(ui->watch, options->host.cart_path);
    if (ui->watch && options->replay.input_path)
        watch_add(ui->watch, options->replay.input_path);
    struct cart *cart = cart_loader_read_source(&options->host, &ignored);
    int status = play_once(ui, options, cart);
    if (ui->log.has_failure && !ui_take_terminal(ui))
        status = EXIT_USAGE;
    else if (ui->log.has_failure)
        error_page_show(ui, cart);
    cart_free(cart);
    return status;
}

static int play_and_watch(struct ui *ui, const struct options *options)
{
    struct watch watch = {0};
    ui->watch = &watch;
    struct options watched = *options;
    watched.replay.is_watched = true;
    watched.host.listener = (struct file_listener){watch_add, watch_ignore_write, &watch};
    int status;
    for (bool again = true; again; watch_clear(&watch)) {
        status = play_and_show_error(ui, &watched);
        again = watch.has_changed && !terminal_is_ending(ui->terminal);
    }
    ui->watch = NULL;
    return status;
}

int play_cart(struct ui *ui, const struct options *options)
{
    if (options->watch && file_kind(options->host.cart_path) == S_IFREG)
        return play_and_watch(ui, options);
    return ui->terminal ? play_and_show_error(ui, options) : play_once(ui, options, NULL);
}
