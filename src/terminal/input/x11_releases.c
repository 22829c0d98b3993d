#include "terminal/input/x11_releases.h"

#include <string.h>

enum {
    DISPLAY_LAG = 250 * MILLISECOND,  // the most by which the display's report may be the later
    TERMINAL_LAG = 500 * MILLISECOND, // and the terminal's: a lone ESC alone takes 300 ms
};

static void release(struct x11_releases *x11, uint8_t code)
{
    if (x11->keys[code].is_held)
        x11->emit(x11->context, &(struct key){.code = code, .motion = MOTION_UP});
    x11->keys[code].is_held = false;
}

static void hold(struct x11_releases *x11, struct key key)
{
    // A terminal tells of Shift only along with another key.
    for (uint8_t shift = K_LEFT_SHIFT; key.modifiers & MOD_SHIFT && shift <= K_RIGHT_SHIFT; shift++)
        if (x11->keys[shift].is_down)
            hold(x11, (struct key){.code = shift});
    key.motion = MOTION_DOWN;
    x11->keys[key.code].is_held = true;
    x11->emit(x11->context, &key);
}

bool x11_releases_from_terminal(struct x11_releases *x11, const struct key *key, micros now)
{
    struct paired_key *paired = &x11->keys[key->code];
    const bool is_recent = paired->changed_at && now < paired->changed_at + TERMINAL_LAG;
    if (paired->is_down || (is_recent && paired->unpaired_presses)) {
        x11->is_trusted = true;
        if (paired->unpaired_presses)
            paired->unpaired_presses--;
        hold(x11, *key);
        if (!paired->is_down)
            release(x11, key->code);
        return true;
    }
    paired->awaiting = *key;
    paired->was_guessed = !x11->is_trusted;
    if (!paired->awaited_until)
        paired->awaited_until = now + DISPLAY_LAG;
    // Just after a release it may be a last repeat, so it waits for the display to report a press.
    if (x11->is_trusted && !is_recent)
        hold(x11, *key);
    return x11->is_trusted;
}

void x11_releases_from_display(struct x11_releases *x11, uint8_t code, bool is_down, micros now)
{
    struct paired_key *paired = &x11->keys[code];
    if (is_down == paired->is_down)
        return;
    if (is_down && now >= paired->changed_at + TERMINAL_LAG)
        paired->unpaired_presses = 0; // they went to other windows
    paired->is_down = is_down;
    paired->changed_at = now;
    if (!is_down) {
        release(x11, code);
    } else if (now < paired->awaited_until) {
        if (paired->was_guessed)
            x11->keep_down(x11->context, &paired->awaiting);
        else if (!paired->is_held)
            hold(x11, paired->awaiting);
        x11->is_trusted = paired->is_held = true;
        paired->awaited_until = 0;
    } else if (paired->unpaired_presses < UINT8_MAX) {
        paired->unpaired_presses++;
    }
}

void x11_releases_expire(struct x11_releases *x11, micros now)
{
    for (size_t code = 0; code < K_COUNT; code++) {
        struct paired_key *paired = &x11->keys[code];
        if (!paired->awaited_until || now < paired->awaited_until)
            continue;
        paired->awaited_until = 0;
        if (paired->is_held && !paired->is_down) {
            release(x11, (uint8_t)code);
            x11->is_trusted = false;
        }
    }
}

void x11_releases_reset(struct x11_releases *x11)
{
    for (size_t code = 0; code < K_COUNT; code++)
        release(x11, (uint8_t)code);
    memset(x11->keys, 0, sizeof x11->keys);
    x11->is_trusted = false;
}
