#include "terminal/dispatch.h"

#include <string.h>

#include "base/base64.h"
#include "terminal/guessing.h"
#include "terminal/input/names.h"
#include "terminal/signals.h"

enum { NOTICE_TIME = 3 * SECOND };

// A link that cannot be measured is taken to have this speed. A multiplexer encodes our frames
// again in more bytes: tmux 3.3a, in up to half as many again on busy carts.
enum { PRESUMED_KBIT = 1000, BYTES_PER_KBIT = 125, MULTIPLEXER_GROWTH_PERCENT = 160 };

static int64_t bandwidth_cap(const struct terminal *terminal)
{
    bool multiplexer = terminal->detection.identity.traits & TRAIT_MULTIPLEXER;
    int64_t kbit = terminal->settings.bandwidth_kbit;
    if (kbit == BANDWIDTH_AUTO && !terminal->detection.local &&
        (multiplexer || !terminal->view.pacer.answered))
        kbit = PRESUMED_KBIT;
    if (kbit <= 0)
        return 0;
    return kbit * BYTES_PER_KBIT * 100 / (multiplexer ? MULTIPLEXER_GROWTH_PERCENT : 100);
}

enum mouse_mode dispatch_mouse_mode(const struct terminal *terminal)
{
    const struct capabilities *caps = &terminal->view.caps;
    if (!terminal->wants_mouse)
        return terminal->input.mouse_is_pad ? MOUSE_CLICKS : MOUSE_UNREPORTED;
    bool in_pixels = terminal->detection.pixel_mouse && caps->cell_width_px && caps->cell_height_px;
    return in_pixels ? MOUSE_IN_PIXELS : MOUSE_IN_CELLS;
}

void dispatch_update_view(struct terminal *terminal)
{
    struct window window = tty_window(terminal->tty);
    struct capabilities caps = detection_capabilities(&terminal->detection);
    caps.columns = window.columns;
    caps.rows = window.rows;
    if (window.cell_width_px && window.cell_height_px && !terminal->detection.cell_width_px) {
        caps.cell_width_px = window.cell_width_px;
        caps.cell_height_px = window.cell_height_px;
    }
    if (terminal->settings.depth_given) {
        caps.depth = terminal->settings.depth;
        caps.sets_palette = false;
    }
    view_set_capabilities(&terminal->view, &caps);
    terminal->view.pacer.cap = bandwidth_cap(terminal);
}

static void on_report(struct terminal *terminal, const struct report *report, micros now)
{
    if (report->kind == REPORT_KITTY_KEYBOARD &&
        sources_take_flags(terminal, report->values[0], now))
        return;
    bool routine = report->kind == REPORT_CURSOR && !terminal->detection.reports_awaited;
    if (report->kind == REPORT_CURSOR)
        pacer_answer(&terminal->view.pacer, now);
    detection_learn(&terminal->detection, report);
    if (!routine)
        dispatch_update_view(terminal);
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
    page_add_event(&terminal->page, (struct event){EVENT_KEY, .key = *key});
    const struct binding *binding =
        binding_find(terminal->input.bindings, key->code, key->modifiers);
    return binding_always_works(binding) ? binding->command : COMMAND_NONE;
}

// Several commands may come in one read. Quitting goes before them all.
static void queue_command(struct terminal *terminal, enum command command)
{
    if (command == COMMAND_QUIT)
        terminal->quitting = true;
    else if (command != COMMAND_NONE && terminal->command_count < MOST_COMMANDS)
        terminal->commands[terminal->command_count++] = command;
}

enum command dispatch_take_command(struct terminal *terminal)
{
    if (terminal->command_count == 0)
        return COMMAND_NONE;
    const enum command command = terminal->commands[0];
    memmove(terminal->commands, terminal->commands + 1, --terminal->command_count * sizeof command);
    return command;
}

// Toggles zoom or lettering, which matter only where the window is too small.
static void toggle(struct terminal *terminal, enum command command)
{
    struct screen_view *view = &terminal->view;
    struct presentation *presentation = &view->presentation;
    const bool is_zoom = command == COMMAND_ZOOM;
    if (terminal->page.is_open && is_zoom)
        return;
    if (!terminal->page.is_open && !view_is_too_small(view)) {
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

// Pans a zoomed picture if the key is Shift with an arrow. Releases still go to the cart.
static bool pan(struct terminal *terminal, const struct key *key, micros now)
{
    struct screen_view *view = &terminal->view;
    const struct point steps = {(key->code == K_RIGHT) - (key->code == K_LEFT),
                                (key->code == K_DOWN) - (key->code == K_UP)};
    if (!(steps.x || steps.y) || !(key->modifiers & MOD_SHIFT) || key->motion == MOTION_UP ||
        terminal->page.is_open || !view->presentation.is_zoomed || !view_is_too_small(view))
        return false;
    zoom_pan(&view->zoom, steps, now);
    view->picture_stale = true;
    return true;
}

bool terminal_take_keystroke(struct terminal *terminal)
{
    const bool has_keystroke = terminal->has_keystroke;
    terminal->has_keystroke = terminal->has_activity = false;
    return has_keystroke;
}

void dispatch_key(struct terminal *terminal, const struct key *key, micros now)
{
    if (pan(terminal, key, now))
        return;
    enum command command =
        terminal->page.is_open ? key_on_page(terminal, key) : input_key(&terminal->input, key, now);
    // A modifier alone may be the start of a command.
    terminal->has_keystroke |= command == COMMAND_NONE && !terminal->page.is_open &&
                               key->motion != MOTION_UP && key->code < K_LEFT_CTRL;
    if (command == COMMAND_REPAINT)
        dispatch_refresh_window(terminal);
    else if (command == COMMAND_LETTERING || command == COMMAND_ZOOM)
        toggle(terminal, command);
    else if (command == COMMAND_STYLE)
        guessing_next_style(terminal);
    else if (command == COMMAND_COPY)
        copy_if_offered(terminal, now);
    else if (command == COMMAND_PASSTHROUGH)
        sources_allow_passthrough(terminal);
    else
        queue_command(terminal, command);
}

static void on_pointer(struct terminal *terminal, struct pointer pointer)
{
    if (terminal->page.is_open) {
        if (pointer.wheel || (pointer.button && pointer.down))
            page_add_event(&terminal->page, (struct event){EVENT_POINTER, .pointer = pointer});
        return;
    }
    view_locate(&terminal->view, &pointer, dispatch_mouse_mode(terminal) == MOUSE_IN_PIXELS);
    terminal->has_keystroke |= pointer.button && pointer.down;
    input_pointer(&terminal->input, &pointer);
}

void dispatch_event(void *context, const struct event *event)
{
    struct terminal *terminal = context;
    terminal->has_activity |= event->kind != EVENT_REPORT && event->kind != EVENT_FOCUS_GAINED;
    if (event->kind == EVENT_KEY || event->kind == EVENT_POINTER)
        lateness_note_input(&terminal->lateness, &terminal->view.pacer, clock_now());
    if (event->kind != EVENT_REPORT)
        terminal->active_at = clock_now();
    switch (event->kind) {
    case EVENT_NONE: break;
    case EVENT_KEY: sources_take_key(terminal, &event->key, clock_now()); break;
    case EVENT_POINTER: on_pointer(terminal, event->pointer); break;
    case EVENT_REPORT: on_report(terminal, &event->report, clock_now()); break;
    case EVENT_FOCUS_LOST:
        terminal->sources.lacks_focus = true;
        input_release_all(&terminal->input);
        break;
    case EVENT_FOCUS_GAINED: terminal->sources.lacks_focus = false; break;
    case EVENT_CUT_RELEASE: tmux_keys_restore_prefix(&terminal->sources.tmux); break;
    case EVENT_PASTE_BEGIN: input_paste_begin(&terminal->input); break;
    case EVENT_PASTE_BYTE: input_paste_byte(&terminal->input, event->byte); break;
    case EVENT_PASTE_END:
        if (!input_paste_end(&terminal->input))
            terminal_notify(terminal, "Not pasted: a cart takes at most 32767 characters.",
                            NOTICE_TIME, true);
        break;
    }
}

struct quit_search {
    const struct input *input;
    bool quits;
};

static void look_for_quit(void *context, const struct event *event)
{
    struct quit_search *search = context;
    search->quits |= event->kind == EVENT_KEY &&
                     input_command(search->input, &event->key, clock_now()) == COMMAND_QUIT;
}

bool dispatch_would_quit(const struct terminal *terminal)
{
    struct quit_search search = {.input = &terminal->input};
    struct input_decoder decoder = terminal->decoder;
    decoder.emit = look_for_quit;
    decoder.context = &search;
    decoder_feed(&decoder, terminal->unread, terminal->unread_length, clock_now());
    return search.quits;
}

// A terminal may have reflowed or cleared its screen, even if the size has come back the same.
void dispatch_refresh_window(struct terminal *terminal)
{
    if (terminal->detection.cell_width_px) // the font may have changed too
        tty_queue_text(terminal->tty, "\33[16t");
    if (terminal->detection.identity.traits & TRAIT_TMUX) // another terminal may have attached
        terminal->detection.outer = tmux_outer_terminal();
    if (terminal->entered)
        sources_start(terminal);
    terminal->view.layout_stale = true;
    terminal->has_activity |= terminal->page.is_open; // a page must be rewritten for the new size
    dispatch_update_view(terminal);
}

void dispatch_signals(struct terminal *terminal)
{
    struct pending_signals pending = signals_take_pending();
    if (!terminal->ended_by)
        terminal->ended_by = pending.ended_by;
    if (!terminal->entered)
        return;
    if (pending.continued)
        tty_resume_modes(terminal->tty);
    if (pending.resized || pending.continued)
        dispatch_refresh_window(terminal);
    if (pending.suspended)
        queue_command(terminal, COMMAND_SUSPEND);
}
