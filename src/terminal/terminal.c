#include "terminal/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/wait.h"
#include "terminal/dispatch.h"
#include "terminal/guessing.h"
#include "terminal/input/names.h"
#include "terminal/signals.h"
#include "terminal/tty/terminfo.h"

enum {
    PROBE_WAIT = 80 * MILLISECOND, // later answers still count, but cause a repaint
    QUEUE_TIMEOUT = 500 * MILLISECOND,
    LEAVE_TIMEOUT = 3 * SECOND,
    SOURCES_TIMEOUT = 2 * SECOND, // for --diagnose
    OFFER_TIME = 10 * SECOND,
};

static void read_tty(struct terminal *terminal)
{
    if (terminal->unread_length < MOST_UNREAD)
        terminal->unread_length +=
            tty_read(terminal->tty, terminal->unread + terminal->unread_length,
                     MOST_UNREAD - terminal->unread_length);
}

// Waits until `deadline` or until anything happens, and handles what has happened.
static void wait_and_dispatch(struct terminal *terminal, micros deadline)
{
    tty_flush(terminal->tty);
    if (terminal->unread_length > 0)
        deadline = 0;
    struct awaited_fd fds[3 + SOURCE_FDS] = {
        {tty_fd(terminal->tty), .readable = true, .writable = tty_queued(terminal->tty) > 0},
        {terminal->signal_fd, .readable = true},
        {terminal->wake_fd, .readable = terminal->wake_fd >= 0},
    };
    sources_await(&terminal->sources, fds + 3);
    deadline = earlier(deadline, decoder_deadline(&terminal->decoder));
    if (!wait_for_fds(fds, 3 + SOURCE_FDS, later(deadline - clock_now(), 0)) &&
        clock_now() < deadline)
        return;

    sources_read(terminal, fds + 3);
    terminal->is_woken |= fds[2].readable;
    if (fds[1].readable)
        dispatch_signals(terminal);
    if (fds[0].readable)
        read_tty(terminal);
    if (terminal->unread_length > 0)
        decoder_feed(&terminal->decoder, terminal->unread, terminal->unread_length, clock_now());
    else
        decoder_expire(&terminal->decoder, clock_now());
    terminal->unread_length = 0;
    tty_flush(terminal->tty);
}

static micros idle_at(const struct terminal *terminal)
{
    return terminal->settings.idle_limit ? terminal->active_at + terminal->settings.idle_limit
                                         : NEVER;
}

bool terminal_is_idle(const struct terminal *terminal)
{
    return terminal->is_idle;
}

bool terminal_is_ending(const struct terminal *terminal)
{
    return terminal->ended_by || terminal->is_idle || tty_gone(terminal->tty);
}

static bool must_quit(const struct terminal *terminal)
{
    return terminal->quitting || terminal_is_ending(terminal);
}

bool terminal_quit_is_pending(struct terminal *terminal)
{
    if (wait_for_fds(&(struct awaited_fd){tty_fd(terminal->tty), .readable = true}, 1, 0))
        read_tty(terminal);
    return signals_have_asked_to_end() || must_quit(terminal) || dispatch_would_quit(terminal);
}

static void await_probe(struct terminal *terminal, micros deadline)
{
    while (terminal->detection.reports_awaited && !must_quit(terminal) && clock_now() < deadline)
        wait_and_dispatch(terminal, deadline);
}

static void probe(struct terminal *terminal)
{
    micros now = clock_now();
    const char *strings = detection_string_probe(&terminal->detection);
    if (strings[0])
        tty_restore_palette_later(terminal->tty);
    tty_queue_text(terminal->tty, strings);
    tty_queue_text(terminal->tty, detection_probe);
    for (int32_t i = 0; i < PROBE_CURSOR_REPORTS; i++)
        pacer_send(&terminal->view.pacer, 0, now);
    await_probe(terminal, now + PROBE_WAIT);
}

static void enter(struct terminal *terminal)
{
    tty_enter(terminal->tty);
    terminal->entered = true;
}

static void prepare_view(struct screen_view *view, const struct terminal_settings *settings,
                         const struct binding *bindings)
{
    view->presentation =
        (struct presentation){settings->display, .hides_lettering = settings->hides_lettering};
    keys_spell_buttons(bindings, &view->presentation.charset);
    snprintf(view->zoom_hint, sizeof view->zoom_hint, "%s",
             key_hint(bindings, COMMAND_ZOOM, " ", " zooms in.").text);
}

struct terminal *terminal_open(const struct terminal_settings *settings)
{
    struct terminal *terminal = calloc(1, sizeof *terminal);
    if (!terminal || (terminal->signal_fd = signals_catch()) < 0) {
        perror("tp8");
        free(terminal);
        return NULL;
    }
    terminal->tty = tty_open(settings->keyboard);
    if (!terminal->tty) {
        signals_release();
        free(terminal);
        return NULL;
    }
    struct initial_hints hints = terminfo_hints();
    terminal->settings = *settings;
    terminal->wake_fd = -1;
    terminal->active_at = clock_now();
    terminal->detection = detection_start(&hints);
    terminal->detection.outer = tmux_outer_terminal();
    terminal->decoder =
        (struct input_decoder){dispatch_event, terminal, .key_strings = terminfo_key_strings()};
    terminal->view.tty = terminal->tty;
    terminal->page.view = &terminal->view;
    terminal->input.bindings = settings->bindings ? settings->bindings : default_bindings;
    prepare_view(&terminal->view, settings, terminal->input.bindings);

    enter(terminal);
    dispatch_update_view(terminal);
    probe(terminal);
    sources_start(terminal);
    return terminal;
}

// Waits for the answers still owed, which would otherwise be typed into the shell.
static void leave(struct terminal *terminal)
{
    struct pacer *pacer = &terminal->view.pacer;
    micros start = clock_now();
    terminal->entered = false;
    sources_stop(terminal);
    view_remove_picture(&terminal->view);
    tty_stop_reports(terminal->tty);
    view_request_report(&terminal->view, 0, start);
    while (!tty_gone(terminal->tty) &&
           (pacer->answers_owed > 0 || terminal->sources.tmux.is_draining ||
            tty_queued(terminal->tty))) {
        micros deadline = tty_queued(terminal->tty) ? start + QUEUE_TIMEOUT : 0;
        deadline = earlier(later(deadline, pacer_timeout_at(pacer)), start + LEAVE_TIMEOUT);
        if (clock_now() >= deadline)
            break;
        wait_and_dispatch(terminal, deadline);
    }
    tty_leave(terminal->tty);
}

int terminal_close(struct terminal *terminal)
{
    if (terminal->entered)
        leave(terminal);
    sources_close(terminal);
    int ended_by = terminal->ended_by;
    tty_close(terminal->tty);
    signals_release();
    free(terminal->offered_copy);
    free(terminal);
    return ended_by;
}

void terminal_suspend(struct terminal *terminal)
{
    leave(terminal);
    if (!must_quit(terminal))
        signals_suspend(tty_job_state(terminal->tty) == TTY_FOREGROUND);
    // `bg` continues us too, and so does `kill`, which must not have to wait for `fg`.
    for (;;) {
        dispatch_signals(terminal);
        if (must_quit(terminal))
            return;
        if (tty_job_state(terminal->tty) != TTY_BACKGROUND)
            break;
        raise(SIGSTOP);
    }
    input_release_all(&terminal->input);
    enter(terminal);
    dispatch_refresh_window(terminal);
}

enum command terminal_wait(struct terminal *terminal, micros deadline)
{
    // Answers that came while a slow frame was played are read first, or they would seem overdue.
    for (micros wake = 0; !must_quit(terminal);) {
        wait_and_dispatch(terminal, earlier(wake, idle_at(terminal)));
        terminal->is_idle |= clock_now() >= idle_at(terminal);
        const bool on_page = terminal->page.is_open;
        wake = earlier(deadline, on_page ? page_update(&terminal->page, clock_now())
                                         : view_update(&terminal->view, clock_now()));
        if (terminal->command_count > 0 || terminal->is_woken || clock_now() >= deadline ||
            ((deadline == NEVER || on_page) && terminal->has_activity))
            break;
    }
    if (!must_quit(terminal))
        return dispatch_take_command(terminal);
    terminal->quitting = false;
    terminal->command_count = 0;
    return COMMAND_QUIT;
}

void terminal_wake_on(struct terminal *terminal, int fd)
{
    terminal->wake_fd = fd;
    terminal->is_woken = false;
}

bool terminal_wants_text(const struct terminal *terminal)
{
    return view_is_too_small(&terminal->view);
}

bool terminal_has_activity(const struct terminal *terminal)
{
    return terminal->has_activity;
}

const struct binding *terminal_bindings(const struct terminal *terminal)
{
    return terminal->input.bindings;
}

struct page *terminal_open_page(struct terminal *terminal)
{
    input_release_all(&terminal->input);
    terminal->has_activity = terminal->wants_mouse = false;
    page_blank(&terminal->page);
    return &terminal->page;
}

void terminal_close_page(struct terminal *terminal)
{
    if (terminal->page.is_open)
        gamepads_sample(&terminal->sources.gamepads, NULL);
    page_close(&terminal->page);
}

void terminal_forget_cart(struct terminal *terminal)
{
    terminal_close_page(terminal);
    terminal->view.has_picture = terminal->view.presentation.is_zoomed = false;
    terminal->view.slow_link = (struct slow_link){0};
    terminal->view.notice.until = terminal->offer_ends = 0;
    terminal->view.warnings = (struct warnings){0};
    terminal->input.typed_count = 0;
    terminal->input.paste_complete = false;
}

void terminal_take_controls(struct terminal *terminal, struct controls *controls)
{
    struct sources *sources = &terminal->sources;
    sources_update(terminal, clock_now());
    input_sample(&terminal->input, controls, clock_now());
    gamepads_sample(&sources->gamepads, sources->lacks_focus ? NULL : controls);
    guessing_show(terminal, controls);
    terminal->has_activity = false;
}

struct lateness terminal_take_lateness(struct terminal *terminal)
{
    return lateness_read(&terminal->lateness, &terminal->view.pacer, clock_now());
}

void terminal_adapt_to_cart(struct terminal *terminal, const struct interest *interest)
{
    holds_observe(&terminal->input.holds, interest, clock_now());
    terminal->wants_mouse = interest->devkit;
    input_use_mouse_as_pad(&terminal->input, !interest->devkit && guessing_is_active(terminal));
    if (!tty_queued(terminal->tty))
        tty_set_mouse(terminal->tty, dispatch_mouse_mode(terminal));
}

void terminal_note_pause(struct terminal *terminal)
{
    terminal->input.holds.reads_keyboard_until = 0;
}

void terminal_show(struct terminal *terminal, const struct picture *picture,
                   const struct printed_text *printed)
{
    terminal->view.pacer.made_at = clock_now();
    lateness_count_picture(&terminal->lateness, terminal->view.pacer.made_at);
    view_set_picture(&terminal->view, picture, printed);
}

void terminal_finish_showing(struct terminal *terminal)
{
    struct screen_view *view = &terminal->view;
    micros deadline = clock_now() + LEAVE_TIMEOUT;
    for (;;) {
        micros next = view_update(view, clock_now());
        bool sent = !view->picture_stale && !tty_queued(terminal->tty);
        if (sent || must_quit(terminal) || clock_now() >= deadline)
            return;
        wait_and_dispatch(terminal, earlier(next, deadline));
    }
}

void terminal_notify(struct terminal *terminal, const char *text, micros duration, bool urgent)
{
    struct notice *notice = &terminal->view.notice;
    snprintf(notice->text, sizeof notice->text, "%s", text);
    notice->until = duration == NEVER ? NEVER : clock_now() + duration;
    notice->urgent = urgent;
}

void terminal_warn(struct terminal *terminal, const char *utf8)
{
    warnings_add(&terminal->view.warnings, utf8);
}

void terminal_set_status(struct terminal *terminal, const char *text)
{
    snprintf(terminal->view.status, sizeof terminal->view.status, "%s", text);
}

int64_t terminal_bytes_painted(const struct terminal *terminal)
{
    return terminal->view.bytes_painted;
}

void terminal_offer_copy(struct terminal *terminal, char *text)
{
    free(terminal->offered_copy);
    terminal->offered_copy = text;
    if (!detection_may_copy(&terminal->detection)) {
        terminal_notify(terminal,
                        "The cart offers text, but this terminal lets nothing set the clipboard.",
                        OFFER_TIME, true);
        return;
    }
    terminal->offer_ends = clock_now() + OFFER_TIME;
    const struct key_list hint =
        key_hint(terminal->input.bindings, COMMAND_COPY,
                 "The cart offers text for your clipboard. ", " accepts it.");
    terminal_notify(terminal, hint.text, OFFER_TIME, hint.text[0] != '\0');
}

struct diagnosis terminal_diagnosis(struct terminal *terminal)
{
    const struct pacer *pacer = &terminal->view.pacer;
    await_probe(terminal, pacer_timeout_at(pacer));
    const struct sources *sources = &terminal->sources;
    const micros deadline = clock_now() + SOURCES_TIMEOUT;
    while (sources_are_starting(sources) && !must_quit(terminal) && clock_now() < deadline)
        wait_and_dispatch(terminal, deadline);
    return (struct diagnosis){
        .releases = sources_of_releases(terminal),
        .needs_passthrough = sources_need_passthrough(terminal),
        .devices = sources->devices,
        .has_sdl = sources->gamepads.has_reported,
        .gamepad_count = __builtin_popcount(sources->gamepads.state.plugged),
        .detection = terminal->detection,
        .caps = terminal->view.caps,
        .round_trip = pacer->answered ? pacer->round_trip : NEVER,
        .cap = pacer->cap,
    };
}
