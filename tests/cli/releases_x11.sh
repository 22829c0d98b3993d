#!/bin/sh
# Presses real keys in xterm, which reports no releases, so that they must come from the X display.
. "$TP8_SOURCE/tests/support/real_keys.sh"
need xterm

start_display
wrong_display=$DISPLAY
start_display

in_xterm() {
    xterm -class "$1" -e sh -c "$2" 2>/dev/null &
    started="$started $!"
}

# diagnose EXPECTED PREFIX [OPTION]
diagnose() {
    rm -f report
    in_xterm Diagnose "$2 \"\$TP8\" --mute --diagnose ${3:-} >partial; mv partial report"
    await test -e report
    grep -q "$1" report || fail "with '$2 ${3:-}', expected '$1' in: $(cat report)"
}
diagnose "true releases from X display $DISPLAY" ''
diagnose 'keys are guessed' SSH_CONNECTION=somewhere
diagnose 'Gamepads   none over SSH' SSH_CONNECTION=somewhere
diagnose 'keys are guessed' WAYLAND_DISPLAY=wayland-0
diagnose 'keys are guessed' '' --kiosk
diagnose 'Gamepads   none over SSH or under --kiosk' '' --kiosk

# A guess lets go of Left when Right is pressed, so both are held only once the display is open.
has_releases() {
    xdotool keydown Left keydown Right sleep 0.1 keyup Left keyup Right
    grep -qx 3 buttons
}
in_xterm Game 'sh play'
await focus Game
await has_releases
await holds 0
hold_x_and_steer

# What is typed in another window does not reach the cart.
before=$(paste -sd' ' buttons)
in_xterm Other 'cat >typed'
await focus Other
xdotool key z Up Return
await test -s typed
await focus Game
press keydown Down 8
press keyup Down 0
saw "$before 8 0"
xdotool key ctrl+q

# With the wrong display no key sticks, and the keys pressed there do nothing.
: >buttons
in_xterm Lost "DISPLAY=$wrong_display sh play"
await focus Lost
await holds 0
DISPLAY=$wrong_display xdotool key z
for key in Left:1 Up:4; do
    xdotool key ${key%:*}
    await grep -qx ${key#*:} buttons
    await holds 0
done
saw '0 1 0 4 0'
xdotool key ctrl+q
wait $!
