# Which file a name means to load(), #include and ls().
. "$TP8_SOURCE/tests/cli/common"

for name in level-2.p8.png level-10.p8.png level_b-11.p8 Title.P8 both.p8 both.p8.png sub/one.p8 \
    sub/two.p8 'é è.p8' .hidden.p8; do
    cart "game/$name" "printh('$(echo "$name" | tr -cd '[:print:]')')"
done
echo 'printh("lib")' >game/Lib.lua

finds() {
    cart game/main.p8 "load('$1')"
    run 0 game/main.p8
    printed "$2"
}
finds '#level' level-10.p8.png
finds '#level-2' level-2.p8.png
finds '#both-3' both.p8
finds title Title.P8
finds both both.p8
finds both.p8.png both.p8.png
finds level-2.p8 level-2.p8.png
finds 'é è' ' .p8'
finds '#absent' ''
said 'has not been downloaded'

cart game/main.p8 'for i=1,200 do reload(0,0,1,"data"..i..".p8") end' \
    'poke(0,7) cstore(0,0,1,"kept.p8") reload(1,0,1,"kept.p8") printh(@1)'
run 0 game/main.p8
printed 7

cart game/sub/one.p8 'load("two")'
finds sub/one sub/two.p8

cart game/main.p8 '#include lib.lua' 'foreach(ls("sub"), printh) printh(ls()[1]) printh(#ls())'
run 0 game/main.p8
printed 'lib one.p8 two.p8 Title.P8 9'

# includes PRINTED BEFORE AFTER: an #include between those lines is expanded only if it is in code.
includes() {
    cart game/main.p8 "s = '' $2" '#include lib.lua' "$3" 'printh(#s)'
    run 0 game/main.p8
    printed "$1"
}
includes 17 's = [[' ']]'
includes 21 's = [=[ ]]' ']=]'
includes 'lib 0' '--[[ [[ ]]' ''
includes 'lib 0' '-- [[' ''
includes 'lib 0' '//[[' ''
includes 'lib 0' '---[[' ''
includes 'lib 3' 's = "\"[["' ''
includes 19 "t = '\\\\--' s = [[ " ']]'
cart game/main.p8 '--[[' '#include absent.lua' ']] printh("a\z' '' "#include b\\" '#include c")'
run 0 game/main.p8
printed 'a#include b #include c'
