# For the tests that press real keys, on X servers of their own. It gives them keys.p8, which writes
# each change of player 1's buttons to the file `buttons`, when it is played by the script `play`.
. "$TP8_SOURCE/tests/support/remote.sh"
need Xvfb
need xdotool

started=
clean_up() {
    kill $started 2>/dev/null
    wait
}
unset TMUX SSH_CONNECTION SSH_TTY XAUTHORITY
export HOME="$scratch" XDG_DATA_HOME="$scratch/data" XDG_CONFIG_HOME="$scratch/config" LC_ALL=C.UTF-8
cd "$scratch"

cat >keys.p8 <<'END'
pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
function _update()
 if (btn()&63!=last) last=btn()&63 printh(last)
end
function _draw() cls() end
END
echo 'echo $$ >pid; exec "$TP8" --mute "$@" keys.p8 >buttons' >play
: >buttons

# Sets DISPLAY to a new server.
start_display() {
    : >number
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 800x600x24 3>number 2>/dev/null &
    started="$started $!"
    await test -s number
    export DISPLAY=":$(cat number)"
}

focus() { xdotool search --onlyvisible --class "$1" windowfocus --sync 2>/dev/null; }
holds() { [ "$(tail -n 1 buttons)" = "$1" ]; }
saw() { [ "$(paste -sd' ' buttons)" = "$1" ] || fail "the cart saw: $(paste -sd' ' buttons), not $1"; }

# press keydown|keyup KEY BUTTONS
press() {
    xdotool "$1" "$2"
    await holds "$3"
}

# No guess gives these: two opposite arrows at once, and the release of a key that is not the last.
hold_x_and_steer() {
    before=$(paste -sd' ' buttons)
    press keydown x 32
    press keydown Left 33
    press keydown Right 35
    press keyup Left 34
    press keyup Right 32
    press keyup x 0
    saw "$before 32 33 35 34 32 0"
}
