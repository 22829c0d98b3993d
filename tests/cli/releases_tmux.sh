#!/bin/sh
# Presses real keys in kitty, with tp8 inside tmux and without a display, so that releases must come
# by passthrough. The rest of tmux has to work as it did.
. "$TP8_SOURCE/tests/support/real_keys.sh"
need kitty
need tmux

ask() { tmux -u -S "$scratch/socket" -f /dev/null "$@"; }
clean_up() {
    ask kill-server 2>/dev/null
    kill $started 2>/dev/null
}
is() { [ "$(ask display-message -p -t %0 "#{$1}")" = "$2" ]; }
shows() { ask capture-pane -p -t %0 | grep -qF -- "$1"; }
option_is() { [ "$(ask show -pqv -t %0 allow-passthrough)" = "$1" ]; }

# types_plainly FILE: the terminal has no protocol on, so a letter arrives as itself.
types_plainly() {
    : >"$1"
    xdotool key k Return
    sleep 0.1
    [ "$(cat "$1")" = k ]
}

# Holding both arrows shows that the protocol is on.
has_releases() {
    xdotool keydown Left sleep 0.1 keydown Right sleep 0.1 keyup Left keyup Right
    tail -n "+$lines" buttons | grep -qx 3
}
await_releases() {
    lines=$(($(wc -l <buttons) + 1))
    await has_releases
    await holds 0
}

ask new-session -d 'sh play; exec cat >>after' \; split-window -d 'cat >>other' || fail "no tmux"
await holds 0
start_display
# After a detach it reads lines on the alternate screen, which keeps its own flags.
cat >outer <<'END'
unset DISPLAY
while tmux -u -S socket attach; do
    sleep 1 # so that what tp8 sends after the detach does not find that screen ready
    printf '\033[?1049h'; sh -c 'echo $$ >reader; exec cat >>line'; printf '\033[?1049l'
done
END
LIBGL_ALWAYS_SOFTWARE=1 kitty --config NONE sh outer 2>/dev/null &
started="$started $!"
await focus kitty
await is session_attached 1

offers() {
    xdotool key ctrl+l Up
    shows Ctrl-O
}
await offers
option_is '' || fail "the option was set before the user agreed"
xdotool key ctrl+o
await option_is on
[ "$(ask show -gwv allow-passthrough)" = off ] || fail "the option was set for every pane"
await_releases
hold_x_and_steer

# The prefix key. Its Ctrl goes down too late to switch the protocol off.
ask set -g assume-paste-time 0
xdotool keydown --delay 0 Control_L b keyup --delay 0 b Control_L
waits_for_key() { is client_prefix 1 && sleep 0.2 && is client_prefix 1; }
await waits_for_key
xdotool key o
await is pane_active 0
await types_plainly other

# Another pane is chosen without a key, as by the mouse.
ask select-pane -t %0
await_releases
ask select-pane -t %1
await types_plainly other

ask select-pane -t %0
await_releases
ask detach-client
await test -s reader
await types_plainly line
kill "$(cat reader)"
await is session_attached 1

await_releases
kill -KILL "$(cat pid)"
await option_is ''
stty sane <"$(ask display-message -p -t %0 '#{pane_tty}')"
await types_plainly after
