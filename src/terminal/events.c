#include "terminal/events.h"

#include <string.h>

#include "base/base64.h"
#include "terminal/input/names.h"
#include "terminal/signals.h"

enum { NOTICE_TIME = 3 * SECOND };

// Where no answer crosses the link, it is taken to be this slow. A multiplexer spells our frames
// out again at greater length: tmux 3.3a, up to half as long again on busy carts.
enum { PRESUMED_KBIT = 1000, BYTES_PER_KBIT = 125, MULTIPLEXER_GROWTH_PERCENT = 160 };

static int64_t bandwidth_cap(const struct terminal *terminal)
{
    bool multiplexer = terminal->abilities.identity.traits & TRAIT_MULTIPLEXER;
    int64_t kbit = terminal->settings.bandwidth_kbit;
    if (kbit == BANDWIDTH_AUTO && !terminal->abilities.local &&
        (multiplexer || !terminal->view.pacer.answered))
        kbit = PRESUMED_KBIT;
    if (kbit <= 0)
        return 0;
    return kbit * BYTES_PER_KBIT * 100 / (multiplexer ? MULTIPLEXER_GROWTH_PERCENT : 100);
}

enum mouse_mode events_mouse_mode(const struct terminal *terminal)
{
    const struct canvas *canvas = &terminal->view.canvas;
    if (!terminal->wants_mouse)
        return MOUSE_UNREPORTED;
    bool in_pixels =
        terminal->abilities.pixel_mouse && canvas->cell_width_px && canvas->cell_height_px;
    return in_pixels ? MOUSE_IN_PIXELS : MOUSE_IN_CELLS;
}

void events_adapt(struct terminal *terminal)
{
    struct window window = tty_window(terminal->tty);
    struct canvas canvas = abilities_canvas(&terminal->abilities);
    canvas.columns = window.columns;
    canvas.rows = window.rows;
    if (window.cell_width_px && window.cell_height_px && !terminal->abilities.cell_width_px) {
        canvas.cell_width_px = window.cell_width_px;
        canvas.cell_height_px = window.cell_height_px;
    }
    if (terminal->settings.depth_given) {
        canvas.depth = terminal->settings.depth;
        canvas.sets_palette = false;
    }
    view_set_canvas(&terminal->view, &canvas);
    terminal->view.pacer.cap = bandwidth_cap(terminal);
    terminal->input.reports_releases |= terminal->abilities.kitty_keyboard;
}

bool events_probe_is_answered(const struct terminal *terminal)
{
    return terminal->abilities.cursor_reports == PROBE_CURSOR_REPORTS;
}

static void on_report(struct terminal *terminal, const struct report *report, micros now)
{
    bool routine = report->kind == REPORT_CURSOR && events_probe_is_answered(terminal);
    if (report->kind == REPORT_CURSOR)
        pacer_answer(&terminal->view.pacer, now);
    abilities_learn(&terminal->abilities, report);
    if (!routine)
        events_adapt(terminal);
}

// OSC 52 sets the clipboard, and travels through SSH like any other output.
static void copy_if_offered(struct terminal *terminal, micros now)
{
    if (!terminal->offered_copy || now >= terminal->offer_ends)
        return;
    enum { PIECE = 3 * 256 };
    char encoded[PIECE / 3 * 4];
    const char *text = terminal->offered_copy;
    tty_queue_text(terminal->tty, "\33]52;c;");
    for (size_t length = 0; (length = strnlen(text, PIECE)) > 0; text += length)
        tty_queue(terminal->tty, encoded, base64_encode(encoded, text, length));
    tty_queue_text(terminal->tty, "\33\\");
    terminal->offer_ends = now;
    terminal_notify(terminal, "Sent to the terminal, which may need leave to set the clipboard.",
                    NOTICE_TIME, false);
}

static enum command key_on_page(struct terminal *terminal, const struct key *key)
{
    if (key->motion == MOTION_UP)
        return COMMAND_NONE;
    page_add_key(&terminal->page, key);
    const struct binding *binding =
        binding_find(terminal->input.bindings, key->code, key->modifiers);
    return binding_is_aside(binding) ? binding->command : COMMAND_NONE;
}

// Several may come in one read. Quitting goes before them all.
static void queue_command(struct terminal *terminal, enum command command)
{
    if (command == COMMAND_QUIT)
        terminal->quitting = true;
    else if (command != COMMAND_NONE && terminal->command_count < MOST_COMMANDS)
        terminal->commands[terminal->command_count++] = command;
}

enum command events_take_command(struct terminal *terminal)
{
    if (terminal->command_count == 0)
        return COMMAND_NONE;
    const enum command command = terminal->commands[0];
    memmove(terminal->commands, terminal->commands + 1, --terminal->command_count * sizeof command);
    return command;
}

// These two matter only where the window is too small.
static void toggle(struct terminal *terminal, enum command command)
{
    struct view *view = &terminal->view;
    struct presentation *presentation = &view->presentation;
    const bool is_zoom = command == COMMAND_ZOOM;
    if (terminal->page.is_open && is_zoom)
        return;
    if (!terminal->page.is_open && !view_is_cramped(view)) {
        terminal_notify(terminal, "Every pixel is showing already.", NOTICE_TIME, false);
        return;
    }
    bool *setting = is_zoom ? &presentation->is_zoomed : &presentation->hides_lettering;
    *setting = !*setting;
    view->layout_stale = true;
    view->zoom.stays_until = 0;
    const char *state =
        is_zoom ? "Zoomed in. Shift and the arrows look around; " : "Lettering is off; ";
    const struct key_list hint = key_hint(terminal->input.bindings, command, state,
                                          is_zoom ? " zooms out." : " turns it on.");
    terminal_notify(terminal, hint.text, *setting ? NOTICE_TIME : 0, false);
}

// False unless it is an arrow with Shift, in a zoomed picture. The cart still hears of releases.
static bool pan(struct terminal *terminal, const struct key *key, micros now)
{
    struct view *view = &terminal->view;
    const struct point steps = {(key->code == K_RIGHT) - (key->code == K_LEFT),
                                (key->code == K_DOWN) - (key->code == K_UP)};
    if (!(steps.x || steps.y) || !(key->modifiers & MOD_SHIFT) || key->motion == MOTION_UP ||
        terminal->page.is_open || !view->presentation.is_zoomed || !view_is_cramped(view))
        return false;
    zoom_pan(&view->zoom, steps, now);
    view->picture_stale = true;
    return true;
}

bool terminal_take_keystroke(struct terminal *terminal)
{
    const bool struck = terminal->struck;
    terminal->struck = terminal->touched = false;
    return struck;
}

static void on_key(struct terminal *terminal, const struct key *key, micros now)
{
    if (pan(terminal, key, now))
        return;
    enum command command =
        terminal->page.is_open ? key_on_page(terminal, key) : input_key(&terminal->input, key, now);
    // A modifier alone may be the start of a command.
    terminal->struck |= command == COMMAND_NONE && !terminal->page.is_open &&
                        key->motion != MOTION_UP && key->code < K_LEFT_CTRL;
    if (command == COMMAND_REPAINT)
        events_refresh_window(terminal);
    else if (command == COMMAND_LETTERING || command == COMMAND_ZOOM)
        toggle(terminal, command);
    else if (command == COMMAND_COPY)
        copy_if_offered(terminal, now);
    else
        queue_command(terminal, command);
}

static void on_pointer(struct terminal *terminal, struct pointer pointer)
{
    view_locate(&terminal->view, &pointer, events_mouse_mode(terminal) == MOUSE_IN_PIXELS);
    terminal->struck |= pointer.button && pointer.down;
    input_pointer(&terminal->input, &pointer);
}

void events_route(void *context, const struct event *event)
{
    struct terminal *terminal = context;
    terminal->touched |= event->kind != EVENT_REPORT;
    switch (event->kind) {
    case EVENT_NONE: break;
    case EVENT_KEY: on_key(terminal, &event->key, clock_now()); break;
    case EVENT_POINTER: on_pointer(terminal, event->pointer); break;
    case EVENT_REPORT: on_report(terminal, &event->report, clock_now()); break;
    case EVENT_FOCUS_LOST: input_release_all(&terminal->input); break;
    case EVENT_PASTE_BEGIN: input_paste_begin(&terminal->input); break;
    case EVENT_PASTE_BYTE: input_paste_byte(&terminal->input, event->byte); break;
    case EVENT_PASTE_END:
        if (!input_paste_end(&terminal->input))
            terminal_notify(terminal, "Not pasted: a cart takes at most 32767 characters.",
                            NOTICE_TIME, true);
        break;
    }
}

struct preview {
    const struct input *input;
    bool quits;
};

static void preview_event(void *context, const struct event *event)
{
    struct preview *preview = context;
    preview->quits |= event->kind == EVENT_KEY &&
                      input_command(preview->input, &event->key, clock_now()) == COMMAND_QUIT;
}

bool events_include_quit(const struct terminal *terminal)
{
    struct preview preview = {.input = &terminal->input};
    struct decoder decoder = terminal->decoder;
    decoder.emit = preview_event;
    decoder.context = &preview;
    decoder_feed(&decoder, terminal->unread, terminal->unread_length, clock_now());
    return preview.quits;
}

// A terminal may have reflowed or cleared its screen, even if the size has come back the same.
void events_refresh_window(struct terminal *terminal)
{
    if (terminal->abilities.cell_width_px) // the font may have changed too
        tty_queue_text(terminal->tty, "\33[16t");
    if (terminal->abilities.identity.traits & TRAIT_TMUX) // another terminal may have attached
        terminal->abilities.outer = tmux_outer_terminal();
    terminal->view.layout_stale = true;
    terminal->touched |= terminal->page.is_open; // which must be written again for the new size
    events_adapt(terminal);
}

void events_take_signals(struct terminal *terminal)
{
    struct signal_news news = signals_take_news();
    if (!terminal->ended_by)
        terminal->ended_by = news.ended_by;
    if (!terminal->entered)
        return;
    if (news.continued)
        tty_resume_modes(terminal->tty);
    if (news.resized || news.continued)
        events_refresh_window(terminal);
    if (news.suspended)
        queue_command(terminal, COMMAND_SUSPEND);
}
