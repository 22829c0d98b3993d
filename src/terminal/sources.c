#include "terminal/sources.h"

#include <string.h>

#include "base/message.h"
#include "terminal/devices/x11_keys.h"
#include "terminal/dispatch.h"

enum { NOTICE_TIME = 3 * SECOND, OFFER_TIME = 10 * SECOND, TMUX_PATIENCE_MS = 1000 };
enum { X11_FD, GAMEPADS_FD, GUARD_FD, PASSTHROUGH_FD };

static bool has_protocol(const struct terminal *terminal)
{
    return terminal->sources.terminal_has_releases || terminal->detection.kitty_keyboard ||
           terminal->settings.keyboard == KEYBOARD_KITTY;
}

static bool seeks_releases(const struct terminal *terminal)
{
    return terminal->settings.keyboard == KEYBOARD_AUTO && !terminal->settings.uses_no_devices &&
           !has_protocol(terminal);
}

enum release_source sources_of_releases(const struct terminal *terminal)
{
    const struct sources *sources = &terminal->sources;
    if (has_protocol(terminal))
        return RELEASES_FROM_TERMINAL;
    if (sources->x11.is_trusted && !sources->tmux.guard.pid)
        return RELEASES_FROM_X11;
    return sources->tmux.is_supported ? RELEASES_THROUGH_TMUX : RELEASES_GUESSED;
}

static void tell_input(struct terminal *terminal)
{
    const bool are_known = sources_of_releases(terminal) != RELEASES_GUESSED;
    if (are_known && !terminal->input.reports_releases)
        holds_release_all(&terminal->input.holds);
    terminal->input.reports_releases = are_known;
}

void sources_update(struct terminal *terminal, micros now)
{
    x11_releases_expire(&terminal->sources.x11, now);
    tmux_keys_expire(&terminal->sources.tmux, now);
    tell_input(terminal);
}

static void emit(void *terminal, const struct key *key)
{
    dispatch_key(terminal, key, clock_now());
}

static void keep_down(void *terminal, const struct key *key)
{
    input_keep_down(&((struct terminal *)terminal)->input, key);
}

static void stop_x11(struct sources *sources)
{
    child_stop(&sources->x11_child, 0);
    x11_releases_reset(&sources->x11);
    sources->x11_is_open = false;
}

static void stop_devices(struct sources *sources)
{
    stop_x11(sources);
    gamepads_stop(&sources->gamepads);
    sources->devices = (struct user_devices){.has_gamepads = false};
}

static void start_devices(struct terminal *terminal)
{
    struct sources *sources = &terminal->sources;
    const struct user_devices devices = user_devices_find(terminal->detection.outer.client.pid);
    if (strcmp(devices.display.text, sources->devices.display.text) == 0 &&
        devices.has_gamepads == sources->devices.has_gamepads)
        return;
    stop_devices(sources);
    sources->devices = devices;
    if (devices.display.text[0] && seeks_releases(terminal))
        sources->x11_child = child_start(x11_keys_serve, &devices);
    if (devices.has_gamepads)
        sources->gamepads.child = child_start(sdl_gamepads_serve, NULL);
}

void sources_start(struct terminal *terminal)
{
    struct sources *sources = &terminal->sources;
    sources->x11.emit = sources->tmux.emit = emit;
    sources->x11.keep_down = keep_down;
    sources->x11.context = sources->tmux.context = terminal;
    sources->tmux.tty = terminal->tty;
    sources->are_started = true;
    if (!terminal->settings.uses_no_devices)
        start_devices(terminal);
    if (seeks_releases(terminal))
        tmux_keys_set_client(&sources->tmux, &terminal->detection.outer.client);
    tell_input(terminal);
}

void sources_stop(struct terminal *terminal)
{
    terminal->sources.are_started = false;
    stop_devices(&terminal->sources);
    tmux_keys_leave(&terminal->sources.tmux, clock_now());
}

void sources_close(struct terminal *terminal)
{
    child_stop(&terminal->sources.passthrough, TMUX_PATIENCE_MS);
}

bool sources_are_starting(const struct sources *sources)
{
    return (sources->tmux.has_asked && !sources->tmux.is_supported) ||
           (sources->x11_child.pid && !sources->x11_is_open) ||
           (sources->gamepads.child.pid && !sources->gamepads.has_reported);
}

void sources_await(const struct sources *sources, struct awaited_fd fds[SOURCE_FDS])
{
    const struct child *children[SOURCE_FDS] = {
        [X11_FD] = &sources->x11_child,
        [GAMEPADS_FD] = &sources->gamepads.child,
        [GUARD_FD] = &sources->tmux.guard,
        [PASSTHROUGH_FD] = &sources->passthrough,
    };
    for (size_t i = 0; i < SOURCE_FDS; i++)
        fds[i] = (struct awaited_fd){children[i]->socket, .readable = children[i]->pid != 0};
}

static void read_x11(struct sources *sources)
{
    for (struct x11_key key; child_receive(&sources->x11_child, &key, sizeof key);) {
        if (key.code != K_NONE) {
            x11_releases_from_display(&sources->x11, key.code, key.is_down, clock_now());
        } else {
            sources->x11_is_open = true;
            sources->x11.is_trusted = !sources->devices.is_wayland;
        }
    }
    if (!sources->x11_child.pid)
        stop_x11(sources);
}

static void read_gamepads(struct terminal *terminal)
{
    struct gamepads *pads = &terminal->sources.gamepads;
    const uint8_t was_plugged = pads->state.plugged;
    if (gamepads_read(pads) && !terminal->sources.lacks_focus && !terminal->page.is_open)
        terminal->has_activity = terminal->has_keystroke = true;
    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        if (!((was_plugged ^ pads->state.plugged) >> player & 1))
            continue;
        const struct message line =
            message_format("Player %d's gamepad is %s.", player + 1,
                           was_plugged >> player & 1 ? "unplugged" : "ready");
        terminal_notify(terminal, line.text, NOTICE_TIME, false);
    }
}

void sources_read(struct terminal *terminal, const struct awaited_fd fds[SOURCE_FDS])
{
    struct sources *sources = &terminal->sources;
    if (fds[X11_FD].readable)
        read_x11(sources);
    if (fds[GAMEPADS_FD].readable)
        read_gamepads(terminal);
    if (fds[GUARD_FD].readable) // it has ended
        tmux_keys_switch_off(&sources->tmux);
    if (fds[PASSTHROUGH_FD].readable && child_receive(&sources->passthrough, &(char){0}, 1))
        dispatch_refresh_window(terminal);
    tell_input(terminal);
}

bool sources_need_passthrough(const struct terminal *terminal)
{
    const struct outer_terminal *outer = &terminal->detection.outer;
    return seeks_releases(terminal) && outer->identity.traits & TRAIT_KITTY_KEYS &&
           outer->client.suits_kitty_keys && !outer->client.allows_passthrough;
}

void sources_allow_passthrough(struct terminal *terminal)
{
    const bool is_needed = sources_need_passthrough(terminal);
    if (is_needed) {
        sources_close(terminal);
        terminal->sources.passthrough = child_start(tmux_serve_passthrough, NULL);
    }
    terminal_notify(terminal,
                    is_needed ? "tmux allows passthrough in this pane until tp8 ends."
                              : "No setting of tmux would improve the keys here.",
                    NOTICE_TIME, true);
}

static void offer_passthrough(struct terminal *terminal)
{
    if (terminal->sources.has_offered_passthrough || terminal->page.is_open ||
        !sources_need_passthrough(terminal))
        return;
    terminal->sources.has_offered_passthrough = true;
    const struct key_list hint =
        key_hint(terminal->input.bindings, COMMAND_PASSTHROUGH, "tmux hides key releases. ",
                 " lets them through, for this pane only.");
    terminal_notify(terminal, hint.text, OFFER_TIME, hint.text[0] != '\0');
}

// The display is tried first, since it changes nothing. With Ctrl, a key may be sent as another.
static bool emit_with_release(struct terminal *terminal, const struct key *key, micros now)
{
    struct sources *sources = &terminal->sources;
    if (sources->x11_is_open && !sources->tmux.guard.pid && key->motion != MOTION_UP &&
        key->code != K_OTHER && !(key->modifiers & MOD_CTRL) &&
        x11_releases_from_terminal(&sources->x11, key, now))
        return true;
    return tmux_keys_from_terminal(&sources->tmux, key, now);
}

void sources_take_key(struct terminal *terminal, const struct key *key, micros now)
{
    struct sources *sources = &terminal->sources;
    sources->lacks_focus = false;
    sources->terminal_has_releases |=
        (key->motion == MOTION_DOWN || key->motion == MOTION_UP) && !sources->tmux.has_asked;
    if (has_protocol(terminal) || !sources->are_started) {
        dispatch_key(terminal, key, now);
    } else if (!emit_with_release(terminal, key, now) && key->motion != MOTION_UP) {
        if (sources_of_releases(terminal) == RELEASES_GUESSED)
            offer_passthrough(terminal);
        struct key plain = *key;
        plain.motion = MOTION_PLAIN;
        dispatch_key(terminal, &plain, now);
    }
    tell_input(terminal);
}

bool sources_take_flags(struct terminal *terminal, int32_t flags, micros now)
{
    struct sources *sources = &terminal->sources;
    if (!sources->tmux.has_asked)
        return false;
    const bool was_supported = sources->tmux.is_supported;
    tmux_keys_answer(&sources->tmux, flags, now);
    terminal->decoder.finds_cut_releases = true;
    if (!was_supported && sources->are_started && !sources->x11_child.pid)
        tmux_keys_switch_on(&sources->tmux);
    tell_input(terminal);
    return true;
}
