# HTML and binary exports.
. "$TP8_SOURCE/tests/cli/common"
. "$TP8_SOURCE/tests/support/exports.sh"

three_carts
mkdir -p web linux mac.app/Contents/MacOS
script title.p8 level.p8 data.p8 >web/game.js
page game.js >web/index.html
{ echo '<html><script>' && cat web/game.js; } >inline.html
tr -d '\n' <web/game.js | sed 's/`/"/g; s/;var /,/g' >minified.js
pod title.p8 level.p8 data.p8 | tee linux/data.pod >mac.app/Contents/MacOS/data.pod
for game in web/game.js web/index.html inline.html minified.js linux linux/ linux/data.pod mac.app; do
    run 0 --frames 9 --allow-writes --record run.txt "$game"
    printed "$story"
    run 0 --input run.txt "$game"
    printed "$story"
done
for game in web/game.js linux/data.pod; do
    run 0 --frames 9 - <$game
    printed "$story"
    "$TP8" --check $game >out 2>err || fail "--check refuses $game"
    [ "$(grep -c "^$game/[a-z]*.p8: .* tokens" out)" -eq 3 ] || fail "--check misses a cart"
    run 2 --frames 1 --dump $game web/index.html
    said 'would overwrite'
done
run 0 --frames 9 -p back web/game.js/level.p8
printed 'back:42 43:3 end'
run 1 web/game.js/other.p8
said 'no such cart'

# The oldest exports name no cart. An export's names may have folders, which it does not keep.
rom old.p8 0 'printh"old"'
script old.p8 | sed 1d >old.js
run 0 old.js
printed old
rom first.p8 0 'load"parts/old.p8"'
script first.p8 old.p8 | sed '1s,old,parts/old,' >folders.js
run 0 --frames 9 folders.js
printed old

# In LZ4: a zero, a repeat of 17151, the code and a zero, a repeat of 15604, and a last zero.
packed_pod() {
    { bytes 31 0 "$1" 0 $(yes 255 | head -n 67) 47 191 && printf 'printh"lz"' &&
        bytes 0 1 0 $(yes 255 | head -n 61) 30 16 0; } >block
    pod_header 1 && pod_file cFIL 32768 packed.p8 && number "$(wc -c <block)" && cat block
}
packed_pod 1 >packed.pod
run 0 packed.pod
printed lz

refused() {
    run 1 "$2"
    said "$1"
}
packed_pod 2 >bad.pod
refused 'bad.pod: this binary export is damaged' bad.pod
head -c 40000 linux/data.pod >bad.pod
refused 'cut short' bad.pod
pod >bad.pod
refused 'no PICO-8 cart' bad.pod
head -c 80000 web/game.js >bad.js
refused 'cart 2 stops after' bad.js
sed '9s/^0,/256,/' web/game.js >bad.js
refused 'cart 1 stops after' bad.js
echo 'var x=1' >other.js
refused 'not a PICO-8 export' other.js
page ../web/game.js >linux/index.html
refused 'not beside it' linux/index.html

pod_file CFIL 32768 old.p8 | cat - roms/old.p8 >entry
for count in 256 257; do
    { pod_header $count && yes entry | head -n $count | xargs cat; } >$count.pod
done
run 0 256.pod
refused 'limit of 256 carts' 257.pod
truncate -s 64M 256.pod
run 0 256.pod
truncate -s +1 256.pod
refused 'limit of 64 MiB' 256.pod
absent "$XDG_DATA_HOME"
