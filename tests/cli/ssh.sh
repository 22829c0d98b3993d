#!/bin/sh
# Plays a cart as the ForceCommand of an sshd of its own, on loopback with throwaway keys.
. "$TP8_SOURCE/tests/support/remote.sh"
. "$TP8_SOURCE/tests/support/sshd.sh"
client=
clean_up() { kill $server $client 2>/dev/null; }
received() { grep -aqF -- "$1" "$scratch/received"; }

start_sshd "ForceCommand stty rows 64 cols 128; echo \$\$ >'$scratch/pid'; LC_ALL=C.UTF-8 exec '$TP8' --kiosk '$scratch/cart.p8'"

# Keys are typed by writing to descriptor 3.
connect() {
    rm -f "$scratch/keys"
    mkfifo "$scratch/keys"
    : >"$scratch/received"
    TERM=xterm-256color ssh -tt -F "$scratch/ssh_config" arcade <"$scratch/keys" >"$scratch/received" &
    client=$!
    exec 3>"$scratch/keys"
    await received "$red"
}

connect
printf '\032\033OC' >&3 # a guest's Ctrl-Z does nothing
await received "$green"
received "$(printf '\033[?1049l')" && fail "Ctrl-Z left the game"
printf '\021' >&3
await is_gone $client
wait $client || fail "exit status $?"
received "$(printf '\033[?1049l')" || fail "the screen was not restored"

connect
is_gone "$(cat "$scratch/pid")" && fail "tp8 is not the process that is watched"
kill -KILL $client
await is_gone "$(cat "$scratch/pid")"
