#include "terminal/tmux_keys.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// The flags are set and not pushed, so that it does no harm to switch twice.
#define SWITCH_ON "\33Ptmux;\33\33[=31u\33\\"
#define SWITCH_OFF "\33Ptmux;\33\33[=0u\33\\"
#define ASK "\33Ptmux;\33\33[?u\33\\"
#define DIRECT_OFF "\33[=0u"
#define DIRECT_OFF_ON_ALTERNATE_SCREEN "\33[?1049h" DIRECT_OFF "\33[?1049l"

enum {
    SHORTEST_TAP = 40 * MILLISECOND,
    LONGEST_SILENCE = SECOND, // a key that is held has repeated by then
    GUARD_PATIENCE_MS = 500,
    DETACH_MS = 300, // for a client to leave the alternate screen and exit
};

// It writes straight to the client's terminal, since tmux passes nothing through from a pane that
// is out of sight. That terminal keeps flags for each screen, and a detach has left tmux's screen.
static int guard(int socket, const void *context)
{
    const struct tmux_client *client = context;
    const int tty = open(client->tty, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    const bool is_attached = tmux_await_focus_loss(client, socket);
    dprintf(tty, DIRECT_OFF);
    if (!is_attached)
        poll(NULL, 0, DETACH_MS);
    if (kill(client->pid, 0) != 0)
        dprintf(tty, DIRECT_OFF_ON_ALTERNATE_SCREEN);
    return EXIT_SUCCESS;
}

static void release(struct tmux_keys *keys, uint8_t code)
{
    if (keys->is_held[code])
        keys->emit(keys->context, &(struct key){.code = code, .motion = MOTION_UP});
    keys->is_held[code] = false;
}

// The answer goes to whichever pane is active, as if typed.
static void ask(struct tmux_keys *keys)
{
    keys->has_asked = true;
    tty_queue_text(keys->tty, ASK);
    tty_flush(keys->tty);
}

static bool is_usable(const struct tmux_client *client)
{
    return client->allows_passthrough && client->suits_kitty_keys;
}

void tmux_keys_set_client(struct tmux_keys *keys, const struct tmux_client *client)
{
    if (client->pid != keys->client.pid || !is_usable(client)) {
        tmux_keys_switch_off(keys);
        keys->is_supported = false;
    }
    keys->client = *client;
    if (!keys->is_supported && is_usable(client) && client->is_on_this_pane)
        ask(keys);
}

void tmux_keys_answer(struct tmux_keys *keys, int32_t flags, micros now)
{
    keys->is_supported = is_usable(&keys->client);
    keys->is_draining = false;
    if (flags && !keys->guard.pid) // the guard has overtaken what was passed through
        tty_queue_text(keys->tty, SWITCH_OFF);
    keys->is_on = flags && keys->guard.pid;
    if (now > keys->first_key_at + SHORTEST_TAP)
        release(keys, keys->first_key);
    if (keys->owes_prefix)
        tmux_await_prefixed_key();
    keys->owes_prefix = false;
}

void tmux_keys_switch_on(struct tmux_keys *keys)
{
    if (keys->is_supported && !keys->guard.pid)
        keys->guard = child_start(guard, &keys->client);
    if (keys->guard.pid) {
        tty_queue_text(keys->tty, SWITCH_ON);
        ask(keys);
    }
}

void tmux_keys_switch_off(struct tmux_keys *keys)
{
    child_stop(&keys->guard, GUARD_PATIENCE_MS);
    keys->is_on = false;
    for (size_t code = 0; code < K_COUNT; code++)
        release(keys, (uint8_t)code);
}

// tmux's own keys begin with these, and it must get them as it expects.
static bool may_be_for_tmux(const struct key *key)
{
    return key->motion != MOTION_UP &&
           (key->modifiers & (MOD_CTRL | MOD_ALT) || key->code == K_LEFT_CTRL ||
            key->code == K_RIGHT_CTRL || key->code == K_LEFT_ALT);
}

// Another terminal may have attached since the protocol was last on.
static bool start_with(struct tmux_keys *keys, const struct key *key, micros now)
{
    const struct outer_terminal outer = tmux_outer_terminal();
    tmux_keys_set_client(keys, &outer.client);
    if (!keys->is_supported)
        return false;
    tmux_keys_switch_on(keys);
    keys->first_key = key->code;
    keys->first_key_at = now;
    return true;
}

bool tmux_keys_from_terminal(struct tmux_keys *keys, const struct key *key, micros now)
{
    keys->last_key_at = now;
    if (may_be_for_tmux(key)) {
        tmux_keys_switch_off(keys);
        return false;
    }
    if (key->motion == MOTION_UP) {
        release(keys, key->code);
        return true;
    }
    if (!keys->is_supported) { // the pane may have been out of sight, or the question lost
        if (is_usable(&keys->client))
            ask(keys);
        return false;
    }
    if (keys->is_on) {
        keys->first_key = K_NONE;
    } else if (keys->guard.pid) { // tmux drops passthrough while it has a redraw to do
        tmux_keys_switch_on(keys);
        return false;
    } else if (!start_with(keys, key, now)) {
        return false;
    }
    struct key down = *key;
    down.motion = MOTION_DOWN; // tmux respells some presses as plain keys
    keys->is_held[key->code] = true;
    keys->emit(keys->context, &down);
    return true;
}

void tmux_keys_restore_prefix(struct tmux_keys *keys)
{
    tmux_keys_switch_off(keys);
    keys->owes_prefix = true; // not yet, or a second release would end the wait again
    ask(keys);
}

void tmux_keys_leave(struct tmux_keys *keys, micros now)
{
    tmux_keys_switch_off(keys);
    keys->is_draining = keys->is_supported && now < keys->last_key_at + LONGEST_SILENCE;
    if (keys->is_draining)
        ask(keys);
}

void tmux_keys_expire(struct tmux_keys *keys, micros now)
{
    if (now > keys->first_key_at + LONGEST_SILENCE)
        release(keys, keys->first_key);
}
