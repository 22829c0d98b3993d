# Zips of carts and of exports.
. "$TP8_SOURCE/tests/cli/common"
. "$TP8_SOURCE/tests/support/exports.sh"
command -v zip >/dev/null || exit 77

cart one.p8 'printh"one"'
zip -q one.zip one.p8
"$TP8" --headless one.zip >out 2>err || { grep libzip err && exit 77; }
printed one

plays() {
    run 0 --frames 9 --record run.txt "$1"
    printed "$2"
    run 0 --input run.txt "$1"
    printed "$2"
}
refused() {
    run 1 "$2"
    said "$1"
}

# One game, exported for several systems, among files that are no carts.
three_carts
mkdir -p all/web all/linux all/windows all/__MACOSX
script title.p8 level.p8 data.p8 >all/web/game.js
page game.js >all/web/index.html
pod title.p8 level.p8 data.p8 | tee all/linux/data.pod >all/windows/data.pod
run 0 --frames 1 --screenshot all/linux/icon.png one.p8
echo junk >all/__MACOSX/._title.p8
zip -qr all.zip all
zip -qrj web.zip all/web
plays all.zip "$story"
plays web.zip "$story"
run 0 --frames 9 - <all.zip
printed "$story"

# Carts that load one another in a ring start with the one that the zip is named after.
zip -qr title.zip roms
plays title.zip "$story"
cp title.zip ring.zip
refused 'several games; name one, as in ring.zip/roms/' ring.zip

# Otherwise the first is the one that no other loads. Nothing outside the zip is within reach.
cart game/start.p8 '#include lib/Code.lua' 'printh(ls()[1]..ls()[2]..#ls"parts")' \
    'reload(0,0,1,"../../one.p8") printh(load"../../one.p8" and "out" or "in") load("parts/a"..2)'
cart game/parts/a2.p8 'printh"a2" load"#b"'
cart game/b-3.p8 'printh"b"'
mkdir game/lib
echo 'printh"lib"' >game/lib/code.lua
zip -qr parts.zip game
rm -r game
plays parts.zip 'lib b-3.p8lib/1 in a2 b'
"$TP8" --check parts.zip >out 2>err || fail "--check refuses the zip"
[ "$(grep -c tokens out)" -eq 3 ] || fail "--check misses a cart"
cart leak.p8 '#include ../one.p8'
zip -q leak.zip leak.p8
refused 'no such file in the archive' leak.zip

cart two.p8 'printh"two"' 'x=nil+1'
zip -q both.zip one.p8 two.p8
refused 'several games; name one, as in both.zip/one.p8' both.zip
plays both.zip/one.p8 one
refused 'both.zip/two.p8:5: attempt' both.zip/two.p8
run 1 - <both.zip
said 'save it as a file'

zip -q none.zip all/linux/icon.png
refused 'no PICO-8 cart' none.zip
head -c 100 all.zip >cut.zip
refused 'cut short' cut.zip
zip -q0 - one.p8 | LC_ALL=C sed 's/printh/PRINTH/' >changed.zip
refused 'damaged' changed.zip
zip -q -P secret locked.zip one.p8
refused 'cannot unpack one.p8' locked.zip

truncate -s $((64 * 1024 * 1024 - $(wc -c <one.p8))) large.txt
zip -q1 large.zip one.p8 large.txt
plays large.zip one
echo >extra.txt
zip -q large.zip extra.txt
refused 'limit of 64 MiB' large.zip
mkdir many
(cd many && seq 9999 | xargs touch)
zip -qrD many.zip one.p8 many
plays many.zip one
zip -q many.zip extra.txt
refused 'limit of 10000 files' many.zip
absent "$XDG_DATA_HOME"
