# Two players, a spectator and a remote game with sound, through a real sshd on loopback.
. "$TP8_SOURCE/tests/support/remote.sh"
. "$TP8_SOURCE/tests/support/sshd.sh"
need script
has_sound=$(grep 'define HAVE_PORTAUDIO_H' config.h)
[ -z "$has_sound" ] || need pulseaudio
cd "$scratch"
started=
clean_up() {
    kill $server $started 2>/dev/null
    pkill -f "^$scratch/server/tp8 " || :
    wait
}

# The "server" has its own home, and its tp8 is found as a user's shell would find it.
mkdir server client carts
ln -s "$TP8" server/tp8
cat >server/login <<END
export HOME='$scratch/server' XDG_DATA_HOME='$scratch/data' TP8_SOCKETS='$scratch' LC_ALL=C.UTF-8
export TP8_BBS=$TP8_BBS COLORTERM=truecolor XDG_CONFIG_HOME=/nonexistent
[ ! -t 0 ] || stty rows 64 cols 128
echo "Welcome, from a start-up file."
tp8() { . '$scratch/server/behaviour'; }
eval "\$SSH_ORIGINAL_COMMAND"
END
serve_as() { echo "$1" >server/behaviour; }
serve_as "exec '$scratch/server/tp8' \"\$@\""
start_sshd "ForceCommand sh '$scratch/server/login'"
printf '#!/bin/sh\necho $$ >"%s/ssh.pid"\nexec "%s" -F "%s/ssh_config" "$@"\n' "$scratch" \
    "$(command -v ssh)" "$scratch" >client/ssh
chmod +x client/ssh
unset DISPLAY TMUX PULSE_SERVER SSH_CONNECTION SSH_TTY
export PATH="$scratch/client:$PATH" HOME="$scratch/client" TERM=xterm-256color LC_ALL=C.UTF-8
export XDG_CONFIG_HOME="$scratch/client"
export COLORTERM=truecolor XDG_DATA_HOME="$scratch/client" XDG_RUNTIME_DIR="$scratch/client"
export DBUS_SESSION_BUS_ADDRESS="unix:path=$scratch/none" JACK_DEFAULT_SERVER="none-$$"
export ALSA_CONFIG_PATH="$scratch/alsa.conf"
echo "pcm.default { type pulse server \"unix:$scratch/pulse\" }" >alsa.conf

# seat NAME COMMAND: runs it in a terminal, which shows in NAME.out and is typed on through NAME.in.
seat() {
    mkfifo "$1.in"
    : >"$1.out"
    script -qfec "stty rows 64 cols 128; $2; echo ended with \$?" /dev/null <>"$1.in" >"$1.out" &
    started="$started $!"
}
shows() { grep -aqF -- "$2" "$1.out"; }
press() { printf "$2" >"$1.in"; }
quit() {
    press "$1" '\021'
    await shows "$1" 'ended with 0'
}

# It is red, green once player 2 has pressed Right, and blue once player 1 has pressed it too.
blue='2;41;173;255'
cat >'carts/it is $(two).p8' <<'END'
pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
cartdata'two' colour=8 poke(0x3200,33,0x0e) poke(0x3241,16,0,1) sfx(0)
function _update()
 if (btnp(1,1)) colour=11 dset(0,2)
 if (btnp(1,0) and colour==11) colour=12 dset(0,3)
end
function _draw() cls() circfill(64,64,60,colour) end
END
cp carts/it* carts/two.p8

seat host "ssh -t arcade tp8 --share duel '$scratch/carts/two.p8'"
await shows host "$red"
seat guest "ssh -t arcade tp8 --join duel"
await shows guest "$red"
seat watcher "'$TP8' --mute --spectate ssh://arcade/duel"
await shows watcher "$red"
press guest '\033OC'
await shows host "$green"
press host '\033OC'
for name in host guest watcher; do await shows $name "$blue"; done
for name in watcher guest host; do quit $name; done
rm -r data

if [ -n "$has_sound" ]; then
    pulseaudio -n --daemonize=no --exit-idle-time=-1 --realtime=no --high-priority=no --disable-shm \
        -L 'module-null-sink sink_name=sink rate=22050 channels=1 norewinds=1' \
        -L "module-native-protocol-unix socket=$scratch/pulse auth-anonymous=1" >pulse.log 2>&1 &
    started="$started $!"
    await test -S pulse
    parec -s "unix:$scratch/pulse" -d sink.monitor --raw --latency-msec=50 >heard &
    started="$started $!"
fi
has_heard() { [ -z "$has_sound" ] || [ "$(tr -d '\0' <heard | wc -c)" -gt 22050 ]; }

# The owner's second set of keys is player 2. The game outlasts its link, and saves on the server.
seat owner "'$TP8' 'ssh://arcade$scratch/carts/it is \$(two).p8'"
await shows owner "$red"
await has_heard
press owner f
await shows owner "$green"
kill -KILL "$(cat ssh.pid)"
await shows owner 'has dropped; reconnecting'
is_back() { sed -n '/reconnecting/,$p' owner.out | grep -aqF "$green"; }
await is_back
press owner '\033OC'
await shows owner "$blue"
quit owner
grep -q '^0003' data/tp8/cdata/two.p8d.txt || fail "the save is not on the server"
[ ! -e client/tp8/cdata ] || fail "the save is on the client"

# A kiosk serves the client through its ForceCommand, and only from its own folder.
serve_as "exec '$scratch/server/tp8' --kiosk '$scratch/carts'"
seat arcade "'$TP8' --mute ssh://arcade"
await shows arcade two.p8
press arcade '\r'
await shows arcade "$red"
press arcade '\021'
is_at_list() { sed -n "/$red/,\$p" arcade.out | grep -aq 'Enter opens'; }
await is_at_list
quit arcade
seat stray "'$TP8' ssh://arcade/../cart.p8"
await shows stray 'this server has no /../cart.p8'

serve_as 'exit 127'
seat missing "'$TP8' ssh://arcade/a.p8"
await shows missing 'arcade has no tp8; install it there'
serve_as 'echo tp8 protocol 99; cat >/dev/null'
seat newer "'$TP8' ssh://arcade/a.p8"
await shows newer 'another version of the protocol'
