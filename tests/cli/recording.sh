# --record, and its replay by --input.
. "$TP8_SOURCE/tests/cli/common"

# replays CART OPTION...: records a run, and expects the same frames and words from the file alone.
replays() {
    game=$1
    shift
    run 0 --record run.txt --dump first "$@" "$game" <stdin
    mv out first.out
    run 0 --input run.txt --dump second "$game" </dev/null
    cmp first second || fail "$game: the replay's frames differ"
    cmp first.out out || fail "$game: the replay prints otherwise"
    ! grep -v 'cstore to' err || fail "$game: the replay complains"
}
printf 'a"#%%\n\377' >stdin

# A recording that tp8 0.1 made of a player at a terminal. Later versions
# must go on playing it, so it is never to be made again.
cp "$TP8_SOURCE"/tests/data/version_1/*.* .
run 0 --input recording.txt witness.p8
cmp out printed.txt || fail "the version 1 recording plays otherwise"
! grep -v 'cstore to' err || fail "the version 1 recording is complained of"
absent "$XDG_DATA_HOME"
replays witness.p8 --input recording.txt

# Version 1 had other lengths for lists with holes, and another order of keys.
run 0 --input tables.txt tables.p8
cmp out tables_printed.txt || fail "the version 1 recording of tables plays otherwise"
run 0 --frames 1 tables.p8
head -n 4 out | cmp - tables_now.txt || fail "a new run has version 1's tables"

# Version 1 had other rules for foreach, one-line ifs, a final return and metamethods' CPU time.
run 0 --input language.txt language.p8
printed '1 2 next line 0x0000.0073'

# As an editor might save it.
{ printf '\357\273\277# a bug report\r\n' && sed 's/$/ \r/' recording.txt; } >edited.txt
run 0 --input edited.txt witness.p8
cmp out printed.txt || fail "the edited recording plays otherwise"

printf '%s\n' '5 r' '20 ox' '31 -' '40 p' '41 -' '45 d' '46 -' '48 d' '49 -' '50 x' '51 -' >moves
cart files.p8 'n=serial(0x804,0x6000,9) m=serial(0x806,0x6100,9)' \
    'printh(stat(6)..n..m..serial(0x807,0,3)..#ls())' \
    'function _draw() pset(rnd(128),t()*9,btn()) end'
replays files.p8 --frames 70 --input moves -p 'some thing' -i moves -o sent
cart slow.p8 'function _update60() for i=1,30000 do x=sqrt(i) end end' \
    'function _draw() cls() sfx(0) print(t()..stat(7)) end'
replays slow.p8 --frames 20 --real-cpu

cart game.p8 'function _draw() cls(1) print(t()) end'
"$TP8" --headless --frames 40 --record /dev/stdout game.p8 | cat >piped.txt
run 0 --frames 40 --record run.txt game.p8
cmp piped.txt run.txt || fail "a pipe gets another recording than a file"
run 1 --frames 40 --record /dev/full game.p8
said 'No space'
run 2 --kiosk --record kiosk.txt game.p8
absent kiosk.txt

cart game.p8 'function _draw() cls(1) print(t()) end -- the same picture'
run 0 --input run.txt game.p8
said 'the cart has changed'
cart game.p8 'function _draw() cls(t()>1.1 and 2 or 1) print(t()) end'
run 1 --input run.txt game.p8
said 'by frame 39 the replay has gone astray'

cart fails.p8 'function _update() assert(not btn(1),"the bug") end'
run 1 --input moves --record run.txt fails.p8
run 1 --input run.txt fails.p8
said 'the bug'

# The tape fills at last, and what fitted still replays.
cart greedy.p8 'function _draw() serial(0x804,0x6000,0x7fff) end'
run 1 --frames 200 --record run.txt greedy.p8 </dev/zero
said 'recorded only up to frame 170'
run 0 --input run.txt greedy.p8 </dev/null

refuses() {
    printf '%s\n' "$1" "$2" >bad.txt
    run 2 --input bad.txt game.p8
    said "$3"
}
refuses 'tp8 recording 3' '0 x' 'of version 3'
refuses 'tp8 recording 1' '0 held 8 x' 'bad.txt:2: expected a frame, then held PLAYER BUTTONS'
refuses 'tp8 recording 1' '0 typed "%f"' 'bad.txt:2:'
refuses 'tp8 recording 1' '0 typed "123456789012345678901234567890123"' 'bad.txt:2:'
refuses '0 x' '1 seed 5' 'must begin "tp8 recording 2"'
