# --export and --import, and export(), import() and save() in a cart.
. "$TP8_SOURCE/tests/cli/common"
same() { cmp "$1" "$2" || fail "$1 and $2 differ"; }
size() { [ "$(wc -c <"$1")" -eq "$2" ] || fail "$1 does not have $2 bytes"; }

echo 'printh("♥" .. sget(1, 0) .. mget(0, 0))' >lib.lua
cart game.p8 '-- a game' '#include lib.lua' __gfx__ 0A __map__ 07 __label__ 0v \
    __sfx__ 000200001805018050 __music__ '01 00424344' '02 00424344'
cp game.p8 original

# Each format of cart can be made from each other, and needs no included file.
mkdir apart
for from in game.p8 apart/game.p8.png apart/game.p8.rom; do
    for ending in p8.png p8.rom p8; do
        [ $from != apart/game.$ending ] || continue
        run 0 $from -export apart/game.$ending
        run 0 apart/game.$ending
        printed '♥107'
    done
done
run 0 game.p8 -export apart/game.p8.png
run 0 apart/game.p8.png --export code.lua -export '-t tiny.p8.rom' -export 'my game.p8'
holds code.lua "-- a game $(cat lib.lua)"
grep -q '^0v0*$' 'my game.p8' || fail "the label was lost"
run 0 tiny.p8.rom
printed '♥00'
run 0 - -export piped.p8 <'my game.p8'
same piped.p8 'my game.p8'

# Only the #include line changes, whatever else is odd about the file.
odd() { printf '%s\r\n' 'pico-8 cartridge' 'version 8' __lua__ 'x="⬅" ' "$1" __meta:a__ b __gfx__ "$2" ''; }
odd '#include lib.lua' 0A >odd.p8
run 0 odd -export flat.p8
odd "$(cat lib.lua)" 0A >expected
same flat.p8 expected

# Pictures go out and come back, and only the row that differs is written.
run 0 game -export sheet.png -export '-l label.png'
run 0 game --import sheet.png --import 'label.png -l'
same game.p8 original
run 0 odd.p8 --import '-x 1 sheet.png'
odd '#include lib.lua' "00a$(printf %0125d 0)" >expected
same odd.p8 expected
run 0 lib.lua --import sheet.png --import '-l label.png' --export art.p8
run 0 art.p8 -export '-l again.png'
same label.png again.png
run 0 art.p8 --import label.png
said '1 pixels were given the nearest'
run 1 apart/game.p8.png --import sheet.png
said 'only a .p8 file'
run 1 game.p8 --import apart/game.p8.png
said 'it is 160x205'
run 1 game.p8 --import lib.lua
said 'not a PNG'
cart red.p8 'cls(8)'
run 0 red.p8 --screenshot shot.png
run 0 red.p8 --import '-l shot.png'
[ "$(grep -c '^8\{128\}$' red.p8)" -eq 128 ] || fail "a screenshot did not become the label"

# A note of speed 2 lasts 366 samples. The music stops where it would repeat.
run 0 game.p8 -export song.wav -export '-sfx 0 one.wav' -export 'sfx%d.wav'
size song.wav $((44 + 2 * 32 * 366 * 2))
same one.wav sfx0.wav
[ "$(tail -c +45 one.wav | tr -d '\0' | wc -c)" -gt 1000 ] || fail "the sfx is silent"
[ "$(tail -c +45 sfx63.wav | tr -d '\0' | wc -c)" -eq 0 ] || fail "an empty sfx is not silent"
run 1 game.p8 -export '-music 5 none.wav'
said 'pattern 5 is empty'

# What cannot be made is refused, and leaves no file.
for request in '-f game.html' '-i 4 -s 2 game.bin other.p8'; do
    run 1 -x game.p8 -export "$request"
    said "PICO-8's own player"
done
run 1 game.p8 -export game.txt
said 'must end in'
{ head -c 17152 /dev/zero && printf 'x=[[\r]]' && head -c 15609 /dev/zero; } >return.p8.rom
run 1 return.p8.rom -export return.p8
said 'carriage return in line 1'
run 1 game.p8 -export game.map.png
run 1 game.p8 -export missing/game.p8
said 'No such file'
cart big.p8 "--$(awk 'BEGIN { for (i = 0; i < 30000; i++) printf "%c", 33 + int(rand() * 90) }')"
run 1 big.p8 -export big.p8.png
said "compressed bytes, and PICO-8's limit is 15616"
absent big.p8.png
run 1 --check big.p8
said 'too many compressed bytes'
cart big.p8 "x = {$(yes 1, | head -n 8190 | tr -d '\n')}"
run 1 big.p8 -export big.p8.rom
said '8193 tokens'

# Nothing is lost.
ln -s game.p8 link.p8
for name in game.p8 link.p8 lib.lua; do
    run 1 game.p8 -export $name
    said 'not written'
done
same game.p8 original
echo precious >notes.lua
(unset HOME XDG_DATA_HOME && run 1 game.p8 -export notes.lua)
holds notes.lua precious
run 0 game.p8 -export notes.lua
said 'the old notes.lua is kept as'
holds data/tp8/replaced/notes.lua-* precious

# A cart may do the same, but only when it is allowed, and only in its folder.
cp sheet.png apart/
cart apart/build.p8 'import"sheet.png" printh(sget(1,0)) cls(3) extcmd"label"' \
    'export"-l green.png" save"built.png" save"copy"'
run 0 apart/build.p8
printed 0
said 'export() does nothing without --allow-writes'
absent apart/green.png
run 0 --allow-writes --record run.txt apart/build.p8
printed 10
grep -q '^3\{128\}$' apart/copy.p8 || fail "save() lost the label"
run 0 apart/built.p8.png -export built.png -export '-l green.png'
same built.png sheet.png
same green.png apart/green.png
run 0 --input run.txt apart/build.p8
printed 10
sed '1s/2/1/' run.txt >old.txt
run 0 --allow-writes --input old.txt apart/build.p8
printed 0
cart self.p8 '#include lib.lua' 'import"sheet.png" save()'
run 0 --allow-writes self.p8
grep -q '^#include' self.p8 && grep -q '^0a0*$' self.p8 || fail "save() did not edit the cart"
for call in 'export"../out.png"' 'save"../out"' 'import"../sheet.png"' 'export"a.html"'; do
    cart apart/build.p8 "$call"
    run 1 --allow-writes apart/build.p8
    said "cannot ${call%%\"*}"
done
absent out.png
absent out.p8
