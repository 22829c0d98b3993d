#!/bin/sh
# Plays a zip in tmux: choosing a game, its saves, and its runs, also once the zip has moved.
. "$TP8_SOURCE/tests/support/remote.sh"
need tmux
need zip

ask() { tmux -u -S "$scratch/socket" -f /dev/null "$@"; }
clean_up() { ask kill-server 2>/dev/null; }
shows() { ask capture-pane -p | grep -qF -- "$1"; }
counted() { [ "$(paste -sd' ' home/files/count/runs.p8l 2>/dev/null)" = "$1" ]; }
quit() {
    ask send-keys C-q
    await shows "ended $1 0"
}
start() { ask send-keys "\"\$TP8\" --mute --home home $2; echo ended $1 \$?" Enter; }

cd "$scratch" || exit
mkdir games moved
printf '%s\n' 'pico-8 cartridge' '__lua__' '-- counter' \
    'cartdata"zip" dset(0,dget(0)+1) reload(0,0,1,"saves/slot") poke(0,@0+1) cstore(0,0,1,"saves/slot")' \
    'function _update() if(t()>.5 and not said) said=true printh(dget(0)..":"..@0,"runs")' \
    'end' >count.p8
printf '%s\n' 'pico-8 cartridge' '__lua__' '-- another game' 'x=1' >other.p8
mkdir saves
printf "%s\n" "pico-8 cartridge" __lua__ >saves/slot.p8
zip -q games/both.zip count.p8 other.p8 saves/slot.p8
"$TP8" --check games/both.zip 2>&1 | grep libzip && exit 77

unset TMUX
export HOME="$scratch" LC_ALL=C.UTF-8 PS1='ready>' ENV=
ask new-session -d -x 80 -y 24 -c "$scratch" sh -i || fail "tmux did not start"
await shows 'ready>'
start first games
await shows both.zip
ask send-keys Enter
await shows 'another game'
ask send-keys Down Enter
await counted 1:1
ask send-keys C-q
await shows 'another game'
quit first

mv games/both.zip moved
start second moved/both.zip/count.p8
await counted '1:1 2:2'
quit second
grep -q 'moved/both.zip/count.p8$' home/recent.txt || fail "the game is not among the recent ones"
start third moved/both.zip
await shows resumes
quit third

# A game of two carts goes back across its load(), by a quick load, and resumes in the second.
printf '%s\n' 'pico-8 cartridge' '__lua__' 'function _draw() cls(8) if(btnp(1)) load"green"' \
    'end' >red.p8
printf '%s\n' 'pico-8 cartridge' '__lua__' 'function _draw() cls(11) end' >green.p8
zip -q colours.zip red.p8 green.p8
is_coloured() { ask capture-pane -e -p | grep -qF -- "$1"; }
start fourth colours.zip
await is_coloured "$red"
ask send-keys F2
await shows "Saved at"
ask send-keys Right
await is_coloured "$green"
quit fourth
start fifth '--resume colours.zip'
await is_coloured "$green"
ask send-keys F4
await is_coloured "$red"
quit fifth
