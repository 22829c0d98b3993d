# The game's sound reaches a real sound server, at its pitch and at the volume asked for; and
# where it should be silent it is, with nothing on stderr. The server is the test's own.
set -eu
for tool in pulseaudio parec script; do
    command -v $tool >/dev/null || { echo "$tool is missing"; exit 77; }
done
grep -q 'define HAVE_PORTAUDIO_H' config.h || { echo "built without PortAudio"; exit 77; }
ls /usr/lib*/alsa-lib/*pcm_pulse.so /usr/lib/*/alsa-lib/*pcm_pulse.so 2>/dev/null | grep -q . ||
    { echo "ALSA's pulse plug-in is missing"; exit 77; }

scratch=$(mktemp -d)
server='' recorder=''
trap 'kill $server $recorder 2>/dev/null || :; wait; rm -rf "$scratch"' EXIT
fail() {
    echo "$1"
    cat "$scratch/errors" "$scratch/server.log"
    exit 1
}

# Nothing here may find the user's own devices, servers or settings.
socket=unix:$scratch/socket
unset PULSE_SERVER SSH_CONNECTION SSH_TTY DISPLAY
export HOME="$scratch" XDG_RUNTIME_DIR="$scratch" XDG_CONFIG_HOME="$scratch" XDG_DATA_HOME="$scratch"
export DBUS_SESSION_BUS_ADDRESS="unix:path=$scratch/none" DBUS_SYSTEM_BUS_ADDRESS="unix:path=$scratch/none"
export JACK_DEFAULT_SERVER="none-$$" ALSA_CONFIG_PATH="$scratch/alsa.conf" TERM=xterm-256color
echo "pcm.default { type pulse server \"$socket\" }" >"$ALSA_CONFIG_PATH"
: >"$scratch/errors"

# A triangle wave of 440 Hz that peaks at 16128.
cat >"$scratch/tone.p8" <<'CART'
pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
poke(0x3200,33,0x0e) poke(0x3241,16,0,1) sfx(0)
function _draw() end
CART

# Types Ctrl-Q once a second of sound has come, which on a busy machine can take a while.
quit_when_heard() {
    for try in $(seq 300); do
        [ "$(tr -d '\0' <"$scratch/heard" | wc -c)" -lt 44100 ] || break
        sleep 0.1
    done
    printf '\021'
}

# play TYPIST OPTION...
play() {
    typist=$1
    shift
    $typist | script -qec "stty rows 64 cols 128; '$TP8' $* '$scratch/tone.p8' 2>'$scratch/errors'" \
        /dev/null >/dev/null || fail "tp8 $* failed"
    [ ! -s "$scratch/errors" ] || fail "tp8 $* wrote to stderr"
}

# Sets `peak`, and `period` to the commonest number of samples between rising zero crossings.
record() {
    parec -s "$socket" -d sink.monitor --raw --format=s16ne --rate=22050 --channels=1 \
        --latency-msec=50 >"$scratch/heard" &
    recorder=$!
    until [ -s "$scratch/heard" ]; do
        kill -0 $recorder || fail "cannot record"
        sleep 0.1
    done
    play "$@"
    kill $recorder
    wait $recorder || :
    recorder=''
    set -- $(od -An -v -td2 -w2 "$scratch/heard" | awk '
        $1 > peak { peak = $1 }
        $1 > 0 && last <= 0 { if (++seen[NR - rose] > seen[period]) period = NR - rose; rose = NR }
        { last = $1 }
        END { print peak + 0, period + 0 }')
    peak=$1 period=$2
    rm "$scratch/heard"
}

expect_tone() {
    [ "$period" -eq 50 ] && [ "$peak" -gt $(($1 * 9 / 10)) ] && [ "$peak" -lt $(($1 * 12 / 10)) ] ||
        fail "$2: heard a period of $period and a peak of $peak, not 50 and $1"
}

: >"$scratch/server.log"
play true --frames 15 # with no server yet

pulseaudio -n --daemonize=no --exit-idle-time=-1 --realtime=no --high-priority=no --disable-shm \
    -L 'module-null-sink sink_name=sink rate=22050 channels=1 norewinds=1' \
    -L "module-native-protocol-unix socket=$scratch/socket auth-anonymous=1" \
    >"$scratch/server.log" 2>&1 &
server=$!
until [ -S "$scratch/socket" ]; do
    kill -0 $server || fail "the server did not start"
    sleep 0.1
done

script -qec "'$TP8' --diagnose" /dev/null </dev/null | grep -aq 'Sound  *on the default device' ||
    fail "--diagnose did not find the device"
record quit_when_heard
expect_tone 16128 "by default"
record quit_when_heard -volume 64
expect_tone 4032 "at a quarter of PICO-8's scale"
record true --frames 30 --mute
[ "$peak" -eq 0 ] || fail "--mute was heard"

export SSH_CONNECTION='192.0.2.1 1 192.0.2.2 22'
record true --frames 30
[ "$peak" -eq 0 ] || fail "a run under SSH was heard"
export PULSE_SERVER="$socket"
record quit_when_heard --volume 50
expect_tone 8064 "under SSH with PULSE_SERVER, at half volume"
