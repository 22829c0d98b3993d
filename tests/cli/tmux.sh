#!/bin/sh
# Plays a cart in a tmux of its own: picture, keys, resizing, Ctrl-Z, and the state it leaves.
. "$TP8_SOURCE/tests/support/remote.sh"
need tmux

ask() { tmux -u -S "$scratch/socket" -f /dev/null "$@"; }
clean_up() { ask kill-server 2>/dev/null; }
shows() { ask capture-pane -e -p | grep -qF -- "$1"; }
is() { [ "$(ask display-message -p "#{$1}")" = "$2" ]; }

unset TMUX
export HOME="$scratch" LC_ALL=C.UTF-8 PS1='ready>' ENV=
ask new-session -d -x 128 -y 64 -c "$scratch" sh -i || fail "tmux did not start"
await shows 'ready>'
ask send-keys '"$TP8" --mute cart.p8' Enter
await shows "$red"
ask send-keys Right
await shows "$green"

ask resize-window -x 80 -y 24
await shows 'this is 80x24'
await shows "$green"

ask send-keys C-z
await shows Stopped
is alternate_on 0 || fail "Ctrl-Z left the alternate screen on"
# In the background it must stop itself again, which the shell reports when asked for its jobs.
ask send-keys 'printf "\\33[H\\33[J"; bg; echo "continued$?"' Enter
await shows continued0
stopped_again() {
    ask send-keys jobs Enter
    shows Stopped
}
await stopped_again
is alternate_on 0 || fail "it took the screen from the background"
ask send-keys fg Enter
await shows "$green"

ask send-keys C-q
await is pane_current_command sh
# An answer left unread would spoil this line.
ask send-keys 'echo "status $?"' Enter
await shows 'status 0'
is alternate_on 0 && is cursor_flag 1 && is wrap_flag 1 || fail "the pane's modes were not restored"
