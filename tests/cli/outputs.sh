# What a run writes: never over a cart or an input, and never in silence.
. "$TP8_SOURCE/tests/cli/common"

cart game.p8 '#include lib.txt' 'function _draw() end'
cart other.p8 'x=1'
echo 'y=1' >lib.txt
echo '0 4' >keys.input
echo bytes >serial.in
cp other.p8 renamed.bak
cp "$TP8_SOURCE/tests/fuzz/seeds/cart/rgba.p8.png" picture.png
ln -s game.p8 link
mkdir -p config/tp8
echo '# mine' >config/tp8/config.ini
guarded='game.p8 other.p8 lib.txt keys.input serial.in renamed.bak picture.png link config/tp8/config.ini'
cksum $guarded >before
for option in --record --gif --screenshot --dump --wav -o; do
    for file in $guarded; do
        run 2 --frames 1 --input keys.input -i serial.in $option "$file" game.p8
        said "$option would overwrite $file"
    done
    run 0 --frames 1 $option output game.p8
    run 0 --frames 1 $option output game.p8
    if "$TP8" $option game.p8 >out 2>err </dev/null; then fail "$option game.p8 was accepted"; fi
    said 'would overwrite game.p8, a cart'
done
run 2 --frames 1 -o serial.in game.p8 <serial.in
cksum $guarded | diff before - || fail "a guarded file has changed"

cart build.p8 'poke(0,0x21) cstore(0,0,1,"made.p8")'
run 0 build.p8
said 'made.p8 lasts only for this scripted run; --allow-writes'
absent made.p8
cart self.p8 'printh(@0) poke(0,@0+1) cstore(0,0,1)'
run 0 --allow-writes self.p8
run 0 --allow-writes self.p8
printed 1
cart lost.p8 'cstore(0,0,1,"nowhere/made.p8")'
run 1 --allow-writes lost.p8
said 'cannot cstore'

cart ignored.p8 'for i=1,2 do export"a.png" import"a.png" save"b" extcmd"folder" serial(0,0,1) end'
run 0 ignored.p8
for call in 'export()' 'import()' 'save()' 'extcmd("folder")' 'serial()'; do
    [ "$(grep -cF "$call" err)" -eq 1 ] || fail "expected one word of $call"
done
cart stops.p8 'stop("3 tests failed")'
run 0 stops.p8
said 'stops.p8:4: 3 tests failed'
