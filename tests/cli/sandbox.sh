# What a cart may read and write.
. "$TP8_SOURCE/tests/cli/common"

cart outside.p8 'printh("outside")' '__gfx__' '70'
cart game/below/inner.p8 'printh("inner")'
cart game-2/neighbour.p8 'printh("neighbour")'
echo 'printh("shared")' >shared.lua
echo 'printh("secret")' >secret.txt
ln -s ../outside.p8 game/link.p8
ln -s ../secret.txt game/disguised.lua
ln -s .. game/up
mkfifo game/pipe.p8

for name in ../outside.p8 "$scratch/outside.p8" link.p8 up/outside '..\\outside' \
    below/../../outside.p8 ../game-2/neighbour.p8 '#../outside'; do
    cart game/main.p8 "printh(reload(0,0,1,'$name')) printh((load('$name')))"
    run 0 game/main.p8
    printed '0 false'
    said -root_path
done
cart game/main.p8 'load("../outside")'
run 0 -root_path . game/main.p8
printed outside
cart game/main.p8 'load("/below/inner")'
run 0 game/main.p8
printed inner
cart game/main.p8 'load("pipe.p8")'
run 0 game/main.p8
said 'not an ordinary file'
cart game/main.p8 'printh(#ls("below")) printh((ls(".."))) printh((ls("up")))'
run 0 game/main.p8
printed '1 [nil] [nil]'

cart game/main.p8 '#include ../shared.lua' '#include ../outside.p8'
run 0 game/main.p8
printed 'shared outside'
run 1 --kiosk game/main.p8
said 'main.p8:4: cannot #include'
for name in ../secret.txt disguised.lua "$scratch/shared.lua"; do
    cart game/main.p8 "#include $name"
    run 1 game/main.p8
    said -root_path
done

for id in ../escape a/b . ''; do
    cart game/main.p8 "cartdata('$id')"
    run 0 game/main.p8
    said 'cart data id'
done

cart game/main.p8 'printh("a","log") printh("b♥","log")' 'printh(1,"x.txt") printh(2,"x.txt",true)' \
    "printh('c','./down/x.txt') printh('d','/abs.txt') printh('e','.profile')" \
    'extcmd("screen") extcmd("screen") cstore(0,0,1,"made.p8")'
run 0 --kiosk game/main.p8
absent data
run 0 game/main.p8
files=data/tp8/files/main
said "$files/log.p8l"
holds $files/log.p8l 'a b♥'
holds $files/x.txt 2
holds $files/__down_x.txt c
holds $files/_abs.txt d
holds $files/_profile e
grep -q PNG $files/main_1.png || fail "no second screenshot"
for file in game/down game/log.p8l game/made.p8 data/tp8/cstore; do absent $file; done

cart game/main.p8 'printh("a","../up.txt")' 'printh("a","later")'
run 0 game/main.p8
said 'game/main.p8:4: printh: bad log file name'
absent $files/later.p8l

cart game/flood.p8 's="x" for i=1,14 do s..=s end' 'for i=1,1100 do printh(s,"big") end'
run 1 game/flood.p8
said 'is full'
run 1 game/flood.p8
[ "$(wc -c <data/tp8/files/flood/big.p8l)" -le 16777216 ] || fail "the size limit is passed"
cart game/many.p8 'for i=1,300 do printh("","f"..i) end'
run 1 game/many.p8
[ "$(ls data/tp8/files/many | wc -l)" -eq 256 ] || fail "the limit on files is passed"

cart game/main.p8 'printh("a","below/out.lua") poke(0,0x21)' \
    'for name in all{"up/up.txt","disguised.lua",".profile","main.p8"} do' \
    ' printh("b",name) end' \
    'for name in all{"made.p8","below/inner.p8","link.p8","../up.p8"} do' \
    ' cstore(0,0,1,name) end'
cksum game/main.p8 outside.p8 secret.txt >before
run 1 --allow-writes game/main.p8
holds game/below/out.lua a
cksum game/main.p8 outside.p8 secret.txt | diff before - || fail "a guarded file has changed"
for file in up.txt up.p8 game/.profile; do absent $file; done
cart game/main.p8 'reload(0,0,1,"made.p8") reload(1,0,1,"below/inner.p8") printh(@0+@1)' \
    'load("below/inner.p8")'
run 0 game/main.p8
printed '66 inner'

cart "$(printf 'game/\033[2J.p8')" 'printh("\27]0;x\7\r\155") load("\27[2J\155x")' 'boom()'
run 1 game/?'[2J.p8'
if cat out err | LC_ALL=C grep -q "$(printf '[\033\007\r]')"; then fail "a control code got out"; fi
